"""The way in for the read with which a request begins."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from game.storage import files
from game.storage.outages import Gate

# Apart from the gate for writing, so that pages still open while only that fails.
_gate = Gate()


@contextmanager
def turn_to_read() -> Iterator[None]:
    with _gate.attempt(), borrowed_connection():
        files.check()
        yield


@contextmanager
def borrowed_connection() -> Iterator[None]:
    """Gives a pooled connection back at once, as the request may go on to wait for the solver."""
    try:
        yield
    finally:
        if "pool" in connection.settings_dict["OPTIONS"] and not connection.in_atomic_block:
            connection.close()
