"""Every write that a player waits for goes through here, and returns once it is on disk."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from game.storage.database import files
from game.storage.database.outages import CircuitBreaker
from game.storage.database.reading import borrowed_connection

_breaker = CircuitBreaker()


@contextmanager
def guarded_write() -> Iterator[None]:
    with _breaker.attempt(), borrowed_connection():
        with files.write_lock():
            yield
        if not connection.in_atomic_block:
            files.sync()


@contextmanager
def write_transaction() -> Iterator[None]:
    """A transaction, for a session and the rows that must change with it."""
    with guarded_write(), transaction.atomic():
        yield


def let_others_write(seconds: float) -> None:
    """Other workers poll for SQLite's lock, so it must be free for long enough to be seen."""
    if not connection.in_atomic_block:
        time.sleep(seconds)
