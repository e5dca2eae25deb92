"""A session backend that writes a row only if it is unchanged since it was read.

Django's own backend lets the last writer win, which loses moves when requests overlap.
The two statements that every move runs are plain SQL, as the ORM would double their cost.
"""

import hashlib
import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, timedelta
from typing import Any, NamedTuple

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import CreateError, UpdateError
from django.contrib.sessions.models import Session
from django.db import Error, connection
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.models import Device
from game.storage.database import files
from game.storage.database.damage import Garbled, deleting
from game.storage.database.outages import describe, is_database_fault
from game.storage.database.reading import guarded_read
from game.storage.database.writing import guarded_write, write_transaction
from game.storage.session import sweep
from game.storage.session.expiry import RENEW_AFTER, Expiry

REVOKED = "revoked"
"""All that a row holds once another device has taken its key's data away. The value says how."""
_KEY_SALT = "game.storage.sessions"
"""Every release must derive the same key, as a repeat of a first move may outlast an upgrade."""

logger = logging.getLogger(__name__)

_as_json = json.JSONEncoder(separators=(",", ":")).encode

# One statement, so that a browser which is joining or leaving is found in one place or the other.
_READ = """
    SELECT s.session_data, s.expire_date, s.session_key,
        b.joining, b.id, b.wins, b.streak, b.deals, b.tries
    FROM django_session s LEFT JOIN game_logbook b ON b.session_id = s.session_key
    WHERE s.session_key = COALESCE((SELECT session_id FROM game_device WHERE token = %s), %s)
"""
_WRITE = "UPDATE django_session SET session_data = %s WHERE session_key = %s AND session_data = %s"


class Conflict(UpdateError):
    """Another request changed or deleted the session after this one read it."""


class Revoked(NamedTuple):
    """A key that opens nothing any more. Its row stays until its browser has been told."""

    key: str
    how: str


class LogbookRow(NamedTuple):
    id: int = 0
    """0 until the player has a try to keep."""
    wins: int = 0
    streak: int = 0
    deals: int = 0
    tries: int = 0


class SessionStore(db.SessionStore):
    """`session_key` is what the cookie holds. Where devices share a row, that has another key."""

    logbook = LogbookRow()
    """Read with the session's row, so that the two always agree."""
    joining: Sequence[int] = ()
    """The IDs of any further logbooks, which a join has yet to merge."""
    unreadable = False
    """Whether the row holds something other than a JSON object."""
    revoked: Revoked | None = None
    _as_read: str | None = None
    _expiry: Expiry | None = None
    _derived_key: str | None = None
    _shared_key: str | None = None

    def __init__(self, session_key: str | None = None, *other_keys: str) -> None:
        """The first key that opens a session is the one that is used."""
        super().__init__(session_key)
        self._untried = list(other_keys)
        self.cleared_keys: set[str] = set()
        """The keys whose cookies the response should delete."""

    @property
    def saving_is_off(self) -> bool:
        return self.get_expire_at_browser_close()

    @property
    def row_key(self) -> str | None:
        """The key by which the player's rows are found. Asking for it loads the session."""
        self.keys()
        return self._shared_key or self.session_key

    @property
    def has_other_devices(self) -> bool:
        return self.row_key != self.session_key

    @property
    def device(self) -> str:
        """This browser's name among the devices that share the row. Empty if it is alone."""
        return fingerprint_of(self.session_key) if self.has_other_devices else ""

    def encode(self, session_dict: dict[str, Any]) -> str:
        # Unsigned: the row never leaves the server, and a new secret key must not lose games.
        return _as_json(session_dict)

    def decode(self, session_data: str | bytes) -> dict[str, Any]:
        try:
            data = json.loads(session_data)
        except (ValueError, RecursionError):
            data = None
        self.unreadable = not isinstance(data, dict)
        return data if isinstance(data, dict) else {}

    def load(self) -> dict[str, Any]:
        self._shared_key = None
        while self.session_key:
            if (data := self._open()) is not None:
                return data
            self._session_key = self._untried.pop(0) if self._untried else None
        self.unreadable = False
        return {}

    def exists(self, session_key: str) -> bool:
        with guarded_read():
            return super().exists(session_key)

    def save(self, must_create: bool = False) -> None:
        if self.session_key is None:
            self.create()
            return
        # Loading a session that has no row yet would drop its key.
        data = self.__dict__.get("_session_cache", {}) if must_create else dict(self.items())
        text = self.encode(data)
        if must_create:
            with guarded_write():
                super().save(must_create=True)
        elif text != self._as_read:
            if (expiry := self._standing_expiry()) and expiry.clock_may_be_behind():
                # That leaves the cookie as it is.
                self.modified = False
            self._write(text)
        self._as_read = text

    def save_unless_overtaken(self) -> bool:
        """For a change that can wait until a later request, if a move was saved meanwhile."""
        try:
            self.save()
        except Conflict:
            self.forget_changes()
            return False
        return True

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        row = super().create_model_instance(data)
        row.expire_date = Expiry.first(saving_is_off=self.saving_is_off).date
        return row

    def use_derived_key(self, seed: str) -> None:
        """Derive the key from the request, so that its repeats do not each make a session."""
        self._derived_key = salted_hmac(_KEY_SALT, seed, algorithm="sha256").hexdigest()[:32]
        self._session_key = self._derived_key
        self.forget_changes()
        # Its cookie is sent again, as the answer that first brought it may have been lost.
        self.modified = bool(self.keys())
        if self.revoked and self.revoked.key == self._derived_key:
            self.drop_derived_key()

    def drop_derived_key(self) -> None:
        self._session_key = self._derived_key = None
        self.forget_changes()

    def create(self) -> None:
        if not self._derived_key:
            super().create()
            return
        self._session_key, self._derived_key = self._derived_key, None
        try:
            self.save(must_create=True)
        except CreateError:
            self._session_key = None
            raise Conflict from None

    def delete(self, session_key: str | None = None) -> None:
        row = Session.objects.filter(pk=session_key or self.session_key)
        with deleting(), write_transaction():
            _lock(row)
            row.delete()

    def lock(self) -> bool:
        """Keep its other writers waiting until the transaction ends. False if it was cleared."""
        if _lock(Session.objects.filter(pk=self.row_key)):
            return True
        self.forget_changes()
        return False

    def flush(self) -> None:
        if self.session_key:
            self.cleared_keys.add(self.session_key)
        super().flush()
        # SQLite's log still holds copies of the rows. If it is busy, play soon overwrites them.
        with suppress(Error):
            files.empty_log()

    def forget_revoked(self) -> None:
        if self.revoked:
            self.delete(self.revoked.key)
            self.cleared_keys.add(self.revoked.key)

    @classmethod
    def clear_expired(cls) -> None:
        """For Django's `clearsessions`."""
        sweep.sweep(running_for=timedelta())

    def renew(self) -> None:
        """Start the session's life again. Only reading it would let it run out."""
        if not self.row_key or self._as_read is None:
            return
        expiry = self._standing_expiry()
        try:
            if self.has_other_devices:
                self._note_device_seen()
            if not expiry or expiry.renewed():
                self._write(self._as_read)
                self.modified = True
            elif expiry.is_too_far_off():
                # If it was the row's date that was wrong, that stays, but the cookie's runs out.
                self.modified |= not expiry.clock_may_be_behind()
            elif self.has_other_devices:
                # Another device has renewed the row, but only its own cookie.
                self.modified = True
        except Conflict:
            # Whichever request changed the row has renewed it.
            return
        except Error as error:
            if not is_database_fault(error):
                raise
            # The page can be read all the same, and the next visit tries again.
            logger.warning("A session was not renewed: %s", describe(error))

    def forget_changes(self) -> None:
        """Read the row afresh at the next use."""
        self.__dict__.pop("_session_cache", None)
        self.modified, self.unreadable = False, False
        self.logbook, self.joining = LogbookRow(), ()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A transaction in which no other request can save this session. It is read afresh."""
        with write_transaction():
            list(self.model.objects.select_for_update().filter(pk=self.row_key))
            self.forget_changes()
            yield

    def cycle_key(self) -> None:
        raise NotImplementedError("A new key would delete the player's records.")

    def _write(self, text: str) -> None:
        expiry = self._standing_expiry()
        new_expiry = expiry.renewed() if expiry else Expiry.first(saving_is_off=self.saving_is_off)
        with guarded_write(), connection.cursor() as cursor:
            # The expiry date is indexed, so writing it every time would double the pages written.
            if new_expiry:
                row = Session.objects.filter(pk=self.row_key, session_data=self._as_read)
                written = row.update(session_data=text, expire_date=new_expiry.date)
            else:
                cursor.execute(_WRITE, [text, self.row_key, self._as_read])
                written = cursor.rowcount
        if written != 1:
            raise Conflict
        self._expiry = new_expiry or expiry

    def _note_device_seen(self) -> None:
        """What counts is which was seen last, so the latest one writes only now and then."""
        now, devices = timezone.now(), Device.objects.filter(session_id=self.row_key)
        with guarded_read():
            lately = devices.filter(seen__gt=now - RENEW_AFTER).order_by("-seen").first()
        if not (lately and lately.token == self.session_key):
            with guarded_write():
                devices.filter(token=self.session_key).update(seen=now)

    def _standing_expiry(self) -> Expiry | None:
        """The row's, unless Saving has been turned on or off since it was read."""
        expiry = self._expiry
        return expiry if expiry and expiry.saving_is_off == self.saving_is_off else None

    def _open(self) -> dict[str, Any] | None:
        with guarded_read(), connection.cursor() as cursor:
            cursor.execute(_READ, [self.session_key] * 2)
            rows = cursor.fetchall()
        if not rows:
            return None
        text, expires, key, *_ = rows[0]
        if text is None or expires is None:
            raise Garbled
        data = self.decode(text)
        # SQLite gives the date without its zone.
        expiry = Expiry(expires.replace(tzinfo=UTC), saving_is_off=data.get("_session_expiry") == 0)
        if expiry.has_passed():
            return None
        if REVOKED in data:
            self.revoked = Revoked(key, data[REVOKED])
            return None
        self._as_read, self._expiry = text, expiry
        self._shared_key = key if key != self.session_key else None
        self.logbook, self.joining = LogbookRow(), ()
        for _, _, _, joining, *logbook in rows:
            if joining:
                self.joining = (*self.joining, logbook[0])
            elif logbook[0]:
                self.logbook = LogbookRow(*logbook)
        return data


def fingerprint_of(key: str | None) -> str:
    """A name for a key that is safe to show. It changes when the browser's data is cleared."""
    return hashlib.sha256(key.encode()).hexdigest()[:12] if key else ""


def _lock(row: QuerySet[Session]) -> bool:
    """A move locks the session before its records, and the other order would deadlock."""
    return bool(row.select_for_update().values_list("pk"))
