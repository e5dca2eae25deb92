#!/usr/bin/env python
"""Django's commands, for development. Players use the `freecell` command."""

import os
import sys

from django.core.management import execute_from_command_line

from freecell_site import startup


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
    try:
        startup.prepare_data_dir()
        if sys.argv[1:2] == ["runserver"]:
            os.environ.setdefault("FREECELL_DEBUG", "on")
            startup.migrate()
    except startup.CannotStart as error:
        sys.exit(f"freecell: {error}")
    execute_from_command_line(sys.argv)


if __name__ == "__main__":
    main()
