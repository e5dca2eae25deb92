"""The way in for every write that a player waits for. It returns once the data is on disk."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import OperationalError, connection, transaction

from game.storage.outages import Gate

_gate = Gate()
_one_writer = threading.RLock()


@contextmanager
def turn_to_write() -> Iterator[None]:
    with _gate.attempt():
        if connection.vendor != "sqlite":
            yield
            return
        # SQLite's writers wait by sleeping and retrying, so a worker's threads queue here instead.
        if not _one_writer.acquire(timeout=connection.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        try:
            yield
        finally:
            _one_writer.release()
        if not connection.in_atomic_block:
            _sync_log()


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """A transaction, for a session and the rows that must change with it."""
    with turn_to_write(), transaction.atomic():
        yield


def _sync_log() -> None:
    """What `synchronous=FULL` does at a commit, but without making other writers wait for it.

    SQLite keeps no lock on the log's file, so closing it here releases none.
    """
    try:
        with Path(f"{connection.settings_dict['NAME']}-wal").open("r+b", buffering=0) as log:
            getattr(os, "fdatasync", os.fsync)(log.fileno())
    except FileNotFoundError:
        # A database in memory has no log.
        pass
    except OSError as error:
        raise OperationalError(error.strerror) from error
