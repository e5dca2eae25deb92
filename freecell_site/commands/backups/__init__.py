"""`freecell backup` and `freecell restore`."""
