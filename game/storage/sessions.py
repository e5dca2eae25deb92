"""A session backend that writes a row only if it is unchanged since it was read.

Django's own backend lets the last writer win, which loses moves when requests overlap.
The two statements that every move runs are plain SQL, as the ORM would double their cost.
"""

import json
import logging
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import CreateError, UpdateError
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.models import Record, WinCounter
from game.storage.outages import OUTAGES, Gate, describe
from game.storage.writing import all_or_nothing, turn_to_write

# Under a day, so that the hourly sweep has removed the row within one.
UNSAVED_LIFE = timedelta(hours=22)
RENEW_AFTER = timedelta(hours=1)

# Apart from the gate for writing, so that pages still open while only that fails.
_reading = Gate()

logger = logging.getLogger(__name__)

_READ = """
    SELECT s.session_data, s.expire_date, w.wins FROM django_session s
    LEFT JOIN game_wincounter w ON w.session_id = s.session_key
    WHERE s.session_key = %s AND s.expire_date > %s
"""
_WRITE = "UPDATE django_session SET session_data = %s WHERE session_key = %s AND session_data = %s"
# The expiry date is indexed, so writing it with every move would double the pages written.
_WRITE_AND_RENEW = """
    UPDATE django_session SET expire_date = %s, session_data = %s
    WHERE session_key = %s AND session_data = %s
"""


class Conflict(UpdateError):
    """Another request changed or deleted the session after this one read it."""


class SessionStore(db.SessionStore):
    wins = 0
    """Read with the row, so that the two always agree."""
    unreadable = False
    _as_read: str | None = None
    _expires: datetime | None = None
    _first_key: str | None = None
    _cleared = False

    def encode(self, session_dict: dict[str, Any]) -> str:
        # Unsigned: the row never leaves the server, and a new secret key must not lose games.
        return json.dumps(session_dict, separators=(",", ":"))

    def decode(self, session_data: str | bytes) -> dict[str, Any]:
        try:
            data = json.loads(session_data)
        except (ValueError, RecursionError):
            data = None
        self.unreadable = not isinstance(data, dict)
        return data if isinstance(data, dict) else {}

    def load(self) -> dict[str, Any]:
        with _reading.attempt():
            try:
                row = self._read()
            except OUTAGES:
                if not _lost_connection():
                    raise
                # Cheaper than testing the kept connection before every request.
                connection.close()
                row = self._read()
        if row is None:
            self._session_key = None
            return {}
        text, expires, wins = row
        # SQLite gives the date without its zone.
        self._as_read, self._expires, self.wins = text, expires.replace(tzinfo=UTC), wins or 0
        return self.decode(text)

    def save(self, must_create: bool = False) -> None:
        if self.session_key is None:
            self.create()
            return
        text = self.encode(dict(self.items()) if not must_create else self._new_data())
        if must_create:
            with turn_to_write():
                super().save(must_create=True)
        elif text != self._as_read:
            self._write(text)
        self._as_read = text

    def meet(self, seed: str) -> None:
        """Have copies of one first request share a session, where each would make its own."""
        self._first_key = salted_hmac(__name__, seed, algorithm="sha256").hexdigest()[:32]
        self._session_key = self._first_key
        self.forget_changes()
        # Its cookie is sent again, as the answer that first brought it may have been lost.
        self.modified = bool(self.keys())

    def part(self) -> None:
        """Undo `meet`."""
        self._session_key = self._first_key = None
        self.forget_changes()

    def create(self) -> None:
        if not self._first_key:
            super().create()
            return
        self._session_key, self._first_key = self._first_key, None
        try:
            self.save(must_create=True)
        except CreateError:
            self._session_key = None
            raise Conflict from None

    def delete(self, session_key: str | None = None) -> None:
        row = Session.objects.filter(pk=session_key or self.session_key)
        with all_or_nothing():
            # A move locks the session before its records, and the other order would deadlock.
            list(row.select_for_update().values_list("pk"))
            row.delete()

    def flush(self) -> None:
        super().flush()
        self._cleared = True
        if connection.vendor == "sqlite" and not connection.in_atomic_block:
            # The write-ahead log still holds copies of the rows.
            with suppress(*OUTAGES), connection.cursor() as cursor:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def is_empty(self) -> bool:
        """Django then deletes the cookie, which a late answer must not do to a newer one."""
        return self._cleared

    def renew(self) -> None:
        """Start the session's life again. Only reading it would let it run out."""
        if not self.session_key or self._as_read is None or not self._new_expiry():
            return
        try:
            self._write(self._as_read)
        except Conflict:
            # Whichever request changed the row has renewed it.
            return
        except OUTAGES as error:
            # The page can be read all the same, and the next visit tries again.
            logger.warning("A session was not renewed: %s", describe(error))
        else:
            self.modified = True

    def forget_changes(self) -> None:
        """Read the row afresh at the next use."""
        self.__dict__.pop("_session_cache", None)
        self.modified, self.unreadable, self.wins = False, False, 0

    def get_session_cookie_age(self) -> int:
        if self.get_expire_at_browser_close():
            return int(UNSAVED_LIFE.total_seconds())
        return super().get_session_cookie_age()

    def cycle_key(self) -> None:
        """Take the rows that belong to the session along to its new key."""
        data, old_key = dict(self.items()), self.session_key
        with transaction.atomic():
            self.create()
            for model in (WinCounter, Record):
                model.objects.filter(session_id=old_key).update(session_id=self.session_key)
            self.update(data)
            if old_key:
                self.delete(old_key)

    def _write(self, text: str) -> None:
        statement, values = _WRITE, [text, self.session_key, self._as_read]
        if expires := self._new_expiry():
            statement, values = _WRITE_AND_RENEW, [_for_sql(expires), *values]
        with turn_to_write(), connection.cursor() as cursor:
            cursor.execute(statement, values)
            written = cursor.rowcount
        if written != 1:
            raise Conflict
        self._expires = expires or self._expires

    def _new_expiry(self) -> datetime | None:
        """The date that the row should have, unless it has nearly that already."""
        expires = self.get_expiry_date()
        return None if self._expires and abs(expires - self._expires) < RENEW_AFTER else expires

    def _read(self) -> tuple[str, datetime, int | None] | None:
        with connection.cursor() as cursor:
            cursor.execute(_READ, [self.session_key, _for_sql(timezone.now())])
            row: tuple[str, datetime, int | None] | None = cursor.fetchone()
        return row

    def _new_data(self) -> dict[str, Any]:
        data: dict[str, Any] = self.__dict__.get("_session_cache", {})
        return data

    def _validate_session_key(self, key: str | None) -> bool:
        # A tampered cookie must not reach the database: PostgreSQL raises on a NUL.
        return key is not None and 8 <= len(key) <= 40 and key.isascii() and key.isalnum()


def _lost_connection() -> bool:
    """Whether this thread had a connection that has since died, as when the database restarts."""
    return bool(connection.connection) and not (
        connection.in_atomic_block or connection.is_usable()
    )


def _for_sql(moment: datetime) -> str | None:
    return connection.ops.adapt_datetimefield_value(moment)
