"""For a request that is about to wait for something other than the database."""

from django.db import connection


def release_connection() -> None:
    """Hand it back to the pool; the next query takes another. SQLite's own costs nobody else."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()
