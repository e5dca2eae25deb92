"""The two commands' arguments, and their one line of success or failure."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from freecell_site import environment, startup
from freecell_site.commands.backups import of_sqlite
from freecell_site.commands.backups.files import Refused
from game.storage.database import sqlite
from game.storage.database.outages import describe

_FAILURES = (Refused, ImproperlyConfigured, startup.CannotStart, OSError, *sqlite.ERRORS)


def main(argv: Sequence[str]) -> int:
    options = _parser().parse_args(argv)
    try:
        done = _run(options.command, options.file.expanduser().absolute())
    except _FAILURES as error:
        print(f"freecell: no {options.command} was made: {_cause(error)}.", file=sys.stderr)
        return 1
    # A name that the terminal cannot show must not make a success look like a failure.
    encoding = sys.stdout.encoding
    print(done.encode(encoding, "backslashreplace").decode(encoding))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="freecell")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, description in (
        ("backup", "Copy the database to FILE. The site may be running."),
        (
            "restore",
            "Replace the database with the backup in FILE. On SQLite the site may be running.",
        ),
    ):
        description += " A copy is kept of whatever is replaced."
        command = commands.add_parser(name, description=description)
        command.add_argument("file", metavar="FILE", type=Path)
    return parser


def _run(command: str, file: Path) -> str:
    database = environment.read().database["NAME"]
    if isinstance(database, Path):
        return (of_sqlite.backup if command == "backup" else of_sqlite.restore)(database, file)
    # It needs the postgres extra.
    from freecell_site.commands.backups import of_postgres

    url = os.environ["DATABASE_URL"]
    return (of_postgres.backup if command == "backup" else of_postgres.restore)(url, file)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return describe(error).removesuffix(".")
