"""Tells a damaged SQLite database from a mistake in this program. No class of error does."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial

import django.db.backends.sqlite3.base  # noqa: F401 (its readers of dates are replaced below)
from django.db import DatabaseError, IntegrityError
from django.utils.dateparse import parse_date, parse_datetime

MESSAGE = "database disk image is malformed"


class Garbled(DatabaseError):
    """A row holds what was never written. SQLite checks only how a page is laid out."""


def is_damage(error: BaseException) -> bool:
    if isinstance(error, UnicodeDecodeError):
        # Python cannot decode this message when it quotes the damage.
        return error.object.startswith(b"malformed database schema")
    code = getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Garbled) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def deleting() -> Iterator[None]:
    """A session takes its rows along, so only a damaged index can leave one behind."""
    try:
        yield
    except IntegrityError as error:
        raise Garbled from error


def _read_date(parse: Callable[[str], date | None], stored: bytes) -> date:
    """Django's own would give None, for some later line to stumble on."""
    with suppress(ValueError):
        if moment := parse(stored.decode()):
            return moment
    raise Garbled


sqlite3.register_converter("date", partial(_read_date, parse_date))
sqlite3.register_converter("datetime", partial(_read_date, parse_datetime))
