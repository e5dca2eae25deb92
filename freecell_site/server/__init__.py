"""The web server that `freecell` runs: a supervisor and its workers."""
