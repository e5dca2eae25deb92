"""Reading: the checks with which a request begins, snapshots, and the pool's connections."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, connections, transaction

from game.storage.database import files
from game.storage.database.outages import CircuitBreaker

# Writing has its own, so that pages still open while only writing fails.
_breaker = CircuitBreaker()


@contextmanager
def guarded_read() -> Iterator[None]:
    """Fails at once during an outage, or if SQLite's files have been deleted or replaced."""
    with _breaker.attempt(), borrowed_connection():
        files.check()
        yield


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the database as it was at one moment. No writer waits for it."""
    if connection.in_atomic_block:
        yield
        return
    with guarded_read(), _without_the_write_lock(), transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield


@contextmanager
def borrowed_connection() -> Iterator[None]:
    """Gives a pooled connection back at once, as the request may go on to wait for the solver."""
    try:
        yield
    finally:
        if "pool" in connection.settings_dict["OPTIONS"] and not connection.in_atomic_block:
            connection.close()


@contextmanager
def _without_the_write_lock() -> Iterator[None]:
    """On SQLite, our transactions usually take it as they begin. PostgreSQL ignores the mode."""
    connection.ensure_connection()
    database: Any = connections["default"]
    usual = getattr(database, "transaction_mode", None)
    database.transaction_mode = "DEFERRED"
    try:
        yield
    finally:
        database.transaction_mode = usual
