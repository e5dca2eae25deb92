"""The way in for every write that a player waits for. It returns once the data is on disk."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from game.storage.database import files
from game.storage.database.outages import Gate
from game.storage.database.reading import borrowed_connection

_gate = Gate()


@contextmanager
def turn_to_write() -> Iterator[None]:
    with _gate.attempt(), borrowed_connection():
        with files.write_lock():
            yield
        if not connection.in_atomic_block:
            files.sync()


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """A transaction, for a session and the rows that must change with it."""
    with turn_to_write(), transaction.atomic():
        yield


def give_way(seconds: float) -> None:
    """Other workers poll for SQLite's lock, so it must be free for long enough to be seen."""
    if not connection.in_atomic_block:
        time.sleep(seconds)
