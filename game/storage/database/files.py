"""Keeps SQLite's files safe: one writer at a time, checkpoints, and a check that they exist.

Before 3.51.3, SQLite can corrupt its log when a checkpoint races a commit, and its automatic
checkpoints take no write lock. So they are off, and those made here hold that lock.
"""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing.util import Finalize
from pathlib import Path

from django.db import Error, OperationalError, connections
from django.db.backends.sqlite3.base import DatabaseWrapper

from game.storage.database import sqlite

# Moves wait while a log is being emptied, so that soon gives up on a long reader like a backup.
_SECONDS_TO_EMPTY = 1

_one_writer = threading.RLock()


def check() -> None:
    """Raises unless the files that are open are those that the next start would find."""
    _with_files(_Files.check)


@contextmanager
def write_lock() -> Iterator[None]:
    """Every write belongs inside. PostgreSQL needs none, and gets none."""
    database = connections["default"]
    if database.vendor != "sqlite":
        yield
        return
    if not database.in_atomic_block:
        _with_files(_Files.prepare_to_write)
    with _one_at_a_time(database.settings_dict["OPTIONS"]["timeout"]):
        yield


def sync() -> None:
    """What `synchronous=FULL` does at a commit, but without making other writers wait for it."""
    _with_files(_Files.sync)


def empty_log() -> None:
    _with_files(_Files.empty_log)


def finish() -> None:
    """Runs as a worker ends. If the log has been deleted, its moves would end with the process."""
    with suppress(Error):
        check()


class _Files:
    """Its connections stay open, so SQLite itself neither removes the log nor makes another."""

    def __init__(self, name: Path | str, patience: float) -> None:
        file, self._patience = Path(name), patience
        self._locker = sqlite.connect(file, patience)
        self._locker.execute("PRAGMA journal_mode=WAL").fetchall()
        self._copier = sqlite.connect(file, _SECONDS_TO_EMPTY)
        for each in (self._locker, self._copier):
            # Only reading opens the log.
            each.execute("PRAGMA schema_version").fetchall()
        self._log, index = sqlite.beside(file, "wal"), sqlite.beside(file, "shm")
        # As text, which takes half the time: a move looks at each of them three times.
        self._opened = {path: _identity(path) for path in map(str, (file, self._log, index))}
        self._rescued = False
        # Unlike `atexit`, this also runs in a forked worker.
        Finalize(None, finish, exitpriority=0)

    def check(self) -> None:
        """Open files can still be written to once they are deleted, but to no purpose."""
        for path, identity in self._opened.items():
            if _identity(path) != identity:
                self._rescue()
                raise OperationalError(
                    f"{Path(path).name} was deleted or replaced. Put it back, or restart."
                )
        self._rescued = False

    def sync(self) -> None:
        try:
            sqlite.sync(self._log)
        finally:
            self.check()

    def prepare_to_write(self) -> None:
        """Copy a long log into the database, after which the next commit starts it again."""
        self.check()
        if not self._log_is_long():
            return
        with _one_at_a_time(self._patience):
            if self._log_is_long():
                # This kind of checkpoint waits for no reader, but needs another to hold the lock.
                self._locker.execute("BEGIN IMMEDIATE")
                try:
                    self._copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                finally:
                    self._locker.rollback()

    def empty_log(self) -> bool:
        with _one_at_a_time(self._patience):
            return sqlite.empty_log(self._copier)

    def _log_is_long(self) -> bool:
        return self._log.stat().st_size > sqlite.LOG_BYTES

    def _rescue(self) -> None:
        """Unite the log with its own database: apart, it would be lost or would corrupt another.

        If there is a new log, another process has moved on from the database as it stands.
        """
        log = str(self._log)
        if not self._rescued and _identity(log) in (None, self._opened[log]):
            with suppress(sqlite3.Error):
                self._rescued = self.empty_log()


_open = cache(_Files)


def _with_files(step: Callable[[_Files], object]) -> None:
    """Nothing where there are no files. Whatever goes wrong with them is a database's error."""
    database = connections["default"]
    if not isinstance(database, DatabaseWrapper) or database.is_in_memory_db():
        return
    settings = database.settings_dict
    try:
        with database.wrap_database_errors:
            step(_open(settings["NAME"], settings["OPTIONS"]["timeout"]))
    except OSError as error:
        raise OperationalError(error.strerror) from error


@contextmanager
def _one_at_a_time(patience: float) -> Iterator[None]:
    # SQLite's writers wait by sleeping and retrying, so a worker's threads queue here instead.
    if not _one_writer.acquire(timeout=patience):
        raise OperationalError("database is locked")
    try:
        yield
    finally:
        _one_writer.release()


def _identity(path: str) -> tuple[int, int] | None:
    try:
        found = os.stat(path)  # noqa: PTH116
    except FileNotFoundError:
        return None
    return found.st_dev, found.st_ino
