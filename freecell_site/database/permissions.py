"""Keeps SQLite's files from the machine's other users, as they hold every player's cookie.

SQLite gives a new log, index or journal the permissions of its database. On Windows every file
takes those of its folder.
"""

import os
import sqlite3
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any

from freecell_site.database import replaced
from game.storage.database import sqlite


class PrivateConnection(sqlite3.Connection):
    """Makes a missing database itself, as SQLite would let everyone read it."""

    def __init__(self, database: Path | str, **options: Any) -> None:
        # Django names a database in memory by a string.
        if isinstance(database, Path):
            # One that exists is not opened: closing it would drop this process's locks on it.
            with suppress(OSError):
                Path(os.path.realpath(database)).touch(mode=0o600, exist_ok=False)
        super().__init__(database, **options)


def make_private(database: Path) -> list[Path]:
    """With its logs and the copies kept beside it. Gives those that others can still use."""
    if os.name == "nt":
        return []
    place = Path(os.path.realpath(database))
    files = [file for each in (place, *replaced.copies(place)) for file in sqlite.all_files(each)]
    for file in filter(_is_open_to_others, files):
        # It may be another user's, or on a disk that has no permissions.
        with suppress(OSError):
            file.chmod(file.stat().st_mode & stat.S_IRWXU)
    return list(filter(_is_open_to_others, files))


def _is_open_to_others(file: Path) -> bool:
    try:
        mode = file.lstat().st_mode
    except OSError:
        return False
    return stat.S_ISREG(mode) and bool(mode & (stat.S_IRWXG | stat.S_IRWXO))
