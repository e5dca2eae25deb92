"""The way in for the read with which a request begins."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, connections, transaction

from game.storage.database import files
from game.storage.database.outages import Gate

# Apart from the gate for writing, so that pages still open while only that fails.
_gate = Gate()


@contextmanager
def turn_to_read() -> Iterator[None]:
    with _gate.attempt(), borrowed_connection():
        files.check()
        yield


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the database as it was at one moment. No writer waits for it."""
    if connection.in_atomic_block:
        yield
        return
    with turn_to_read(), _without_the_write_lock(), transaction.atomic():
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
