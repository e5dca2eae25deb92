"""The codes by which another device joins. Only a hash of each is stored."""

import hashlib
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from game.models import Invitation
from game.rules import deals
from game.storage import devices
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import write_transaction
from game.storage.session.backend import Conflict, SessionStore

LIFE = timedelta(minutes=10)
SYMBOLS = 10
"""That is 50 bits."""

MAKE_ANOTHER = "Make a new one in Settings on the other device."
USED = f"That code has been used, and each works only once. {MAKE_ANOTHER}"

_OLD = f"That code is more than ten minutes old. {MAKE_ANOTHER}"
_WRONG = "That code is not right, or has been cancelled or replaced. Check it, or make a new one."
_FULL = f"At most {devices.MOST_DEVICES} devices can share a game. One must leave first."
_LONGEST_TYPED = 300


class CannotJoin(Exception):
    """The message is fit to show to a player."""


class BadCode(CannotJoin):
    """The code is wrong, old or used."""


class Offer(NamedTuple):
    code: str
    key: str
    """Of the session that made it."""
    used: bool


def make(session: SessionStore) -> str:
    """Any earlier code stops working."""
    check_has_room(session.row_key)
    code = _spelled(deals.random_symbols(SYMBOLS))
    with write_transaction():
        if not session.lock():
            raise Conflict
        _codes_of(session).delete()
        Invitation.objects.create(
            digest=_digest(code), session_id=str(session.row_key), made=timezone.now()
        )
    return code


def check_has_room(key: str | None) -> None:
    if devices.count(key) >= devices.MOST_DEVICES:
        raise CannotJoin(_FULL)


def cancel(session: SessionStore) -> None:
    with write_transaction():
        # Locked, so that a join is either over or has yet to use the code.
        if session.row_key and not session.lock():
            raise Conflict
        _codes_of(session).filter(used=False).delete()


def is_live(session: SessionStore) -> bool:
    with borrowed_connection():
        unused = _codes_of(session).filter(used=False).values_list("made", flat=True)
        return any(map(_is_fresh, unused))


def find(typed: str) -> Offer:
    """For a code as a person types it, or its whole address. Raises `BadCode`."""
    last_part = typed[:_LONGEST_TYPED].strip().rstrip("/.").rpartition("/")[2]
    code = _spelled(deals.read_symbols(last_part))
    with borrowed_connection():
        rows = Invitation.objects.filter(digest=_digest(code))
        row = rows.values_list("session", "made", "used").first()
    if row is None:
        raise BadCode(_WRONG)
    key, made, used = row
    if not _is_fresh(made):
        raise BadCode(USED if used else _OLD)
    return Offer(code, key, used)


def use(offer: Offer) -> None:
    """In the transaction that joins. Raises `Conflict` if another was first."""
    unused = Invitation.objects.filter(digest=_digest(offer.code), session_id=offer.key, used=False)
    if not unused.update(used=True):
        raise Conflict


def _codes_of(session: SessionStore) -> QuerySet[Invitation]:
    codes = Invitation.objects
    return codes.filter(session_id=session.row_key) if session.row_key else codes.none()


def _is_fresh(made: datetime) -> bool:
    # Either way, so that a clock which has been put back does not lengthen its life for long.
    return abs(timezone.now() - made) <= LIFE


def _spelled(symbols: str) -> str:
    return f"{symbols[: SYMBOLS // 2]}-{symbols[SYMBOLS // 2 :]}"


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()
