"""The subcommands of `freecell`. `cli.py` chooses among them."""
