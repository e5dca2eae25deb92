"""An SQLite database as files: opening it, syncing it, and emptying its write-ahead log."""

import os
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

if sys.platform == "darwin":
    import fcntl

LOG_BYTES = 4 * 1024 * 1024
"""A log is longer than this only while a checkpoint is due."""
# For every connection. fullfsync is for macOS. secure_delete: cleared is erased.
# `game.storage.database.files` makes the checkpoints.
PRAGMAS = (
    "PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON; PRAGMA secure_delete=ON; "
    f"PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={LOG_BYTES}"
)


ERRORS = (sqlite3.Error, UnicodeDecodeError)
"""Python raises the second in place of an error whose message quotes a damaged schema."""


def connect(file: Path, patience: float) -> sqlite3.Connection:
    """Never makes the file. Whatever is written through this connection is synced at once."""
    address = f"file:{quote(os.fsencode(file), safe='')}?mode=rw"
    connection = sqlite3.connect(
        address, timeout=patience, isolation_level=None, check_same_thread=False, uri=True
    )
    try:
        connection.executescript(f"{PRAGMAS}; PRAGMA synchronous=FULL")
    except Exception:
        connection.close()
        raise
    return connection


def empty_log(connection: sqlite3.Connection) -> bool:
    """Move the log into the database, under SQLite's write lock. False if others are in the way."""
    busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy


def beside(file: Path, ending: str) -> Path:
    """A file that SQLite keeps beside a database. Except on Windows, it follows links for that."""
    place = file if os.name == "nt" else os.path.realpath(file)
    return Path(f"{place}-{ending}")


def logs(file: Path) -> tuple[Path, Path]:
    """The write-ahead log, and the journal that a database without one leaves in a crash."""
    return beside(file, "wal"), beside(file, "journal")


def all_files(file: Path) -> tuple[Path, ...]:
    """The database, its logs, and the write-ahead log's index."""
    return file, *logs(file), beside(file, "shm")


def sync(file: Path) -> None:
    """Not for a database that is open, as closing a file drops the process's locks on it.

    SQLite keeps no lock on the log.
    """
    descriptor = os.open(file, os.O_RDWR)
    try:
        if sys.platform == "darwin":
            # There fsync stops at the drive's cache. Some file systems offer nothing better.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
                return
        getattr(os, "fdatasync", os.fsync)(descriptor)
    finally:
        os.close(descriptor)
