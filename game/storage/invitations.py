"""The codes by which another device joins. Only a hash of each is stored."""

import hashlib
from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple

from django.utils import timezone

from game import deals
from game.models import Invitation
from game.storage import devices
from game.storage.reading import borrowed_connection
from game.storage.sessions import Conflict, SessionStore
from game.storage.writing import all_or_nothing

LIFE = timedelta(minutes=10)
SYMBOLS = 10
"""That is 50 bits."""

_MOST_KEPT = 10
_LONGEST_TYPED = 300


class Reason(Enum):
    WRONG = auto()
    OLD = auto()
    USED = auto()
    SAVING_OFF = auto()
    TOO_MANY_DEVICES = auto()
    TOO_MANY_GAMES = auto()
    NEWER = auto()


class CannotJoin(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.name)
        self.reason = reason


class Offer(NamedTuple):
    code: str
    key: str
    """Of the session that made it."""
    used: bool


def make(session: SessionStore) -> str:
    if devices.count(session.row_key) >= devices.MOST_DEVICES:
        raise CannotJoin(Reason.TOO_MANY_DEVICES)
    code = _spelled(deals.random_symbols(SYMBOLS))
    with all_or_nothing():
        if not session.hold():
            raise Conflict
        earlier = Invitation.objects.filter(session_id=session.row_key)
        earlier.filter(pk__in=earlier.order_by("-made")[_MOST_KEPT - 1 :]).delete()
        Invitation.objects.create(
            digest=_digest(code), session_id=str(session.row_key), made=timezone.now()
        )
    return code


def find(typed: str) -> Offer:
    """For a code as a person types it, or its whole address. Raises `CannotJoin`."""
    last_part = typed[:_LONGEST_TYPED].strip().rstrip("/.").rpartition("/")[2]
    code = _spelled(deals.read_symbols(last_part))
    with borrowed_connection():
        rows = Invitation.objects.filter(digest=_digest(code))
        row = rows.values_list("session", "made", "used").first()
    if row is None:
        raise CannotJoin(Reason.WRONG)
    key, made, used = row
    # Either way, so that a clock which has been put back does not lengthen its life for long.
    if abs(timezone.now() - made) > LIFE:
        raise CannotJoin(Reason.USED if used else Reason.OLD)
    return Offer(code, key, used)


def use(offer: Offer) -> None:
    """In the transaction that joins. Raises `Conflict` if another was first."""
    unused = Invitation.objects.filter(digest=_digest(offer.code), session_id=offer.key, used=False)
    if not unused.update(used=True):
        raise Conflict


def _spelled(symbols: str) -> str:
    return f"{symbols[: SYMBOLS // 2]}-{symbols[SYMBOLS // 2 :]}"


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()
