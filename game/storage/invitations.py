"""The codes by which a browser joins a player's data. Only a hash of each is stored.

A short code works once, for ten minutes. A key is a long one that works until it is replaced.
"""

import hashlib
import textwrap
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from game.language import Message, ngettext
from game.models import Invitation
from game.rules import deals
from game.storage import devices
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import write_transaction
from game.storage.session.backend import Conflict, SessionStore

LIFE = timedelta(minutes=10)
SHORT_SYMBOLS, KEY_SYMBOLS = 10, 25
"""That is 50 bits, and 125."""

USED = Message("That code has been used already. Make a new one on the other device.")

_OLD = Message("That code is more than ten minutes old. Make a new one on the other device.")
_WRONG = Message("That code is not right, or no longer works. Check it, or make a new one.")
_WRONG_KEY = Message(
    "That key is not right, or no longer works. Check it. "
    "A key stops working when you make a new one, or delete your games."
)
_GROUP = 5
_LONGEST_TYPED = 300


class CannotJoin(Exception):
    """The message is fit to show to a player."""


class BadCode(CannotJoin):
    """The code is wrong, old or used."""


class Offer(NamedTuple):
    code: str
    session_key: str
    """Of the session that it opens."""
    used: bool

    @property
    def lasting(self) -> bool:
        return is_a_key(self.code)


def is_a_key(code: str) -> bool:
    """By its length alone, so that a key with a slip in it is still spoken of as one."""
    return len(code) > (SHORT_SYMBOLS + KEY_SYMBOLS) // 2


def make(session: SessionStore, *, lasting: bool) -> str:
    """Any earlier one of its kind stops working."""
    if not lasting:
        check_has_room(session.row_key)
    code = _spelled(deals.random_symbols(KEY_SYMBOLS if lasting else SHORT_SYMBOLS))
    with write_transaction():
        if not session.lock():
            raise Conflict
        _codes_of(session).filter(lasting=lasting).delete()
        Invitation.objects.create(
            digest=_digest(code),
            session_id=str(session.row_key),
            made=timezone.now(),
            lasting=lasting,
        )
    return code


def check_has_room(session_key: str | None) -> None:
    """For a short code. A key always gets in, as it may be all that the player has left."""
    if devices.count_in_use(session_key) >= devices.MOST_DEVICES:
        raise CannotJoin(
            ngettext(
                "At most {count} device can be linked. Unlink one first, or use your key.",
                "At most {count} devices can be linked. Unlink one first, or use your key.",
                devices.MOST_DEVICES,
            )
        )


def cancel(session: SessionStore, *, key_too: bool = False) -> None:
    with write_transaction():
        # Locked, so that a join is either over or has yet to use the code.
        if session.row_key and not session.lock():
            raise Conflict
        _codes_of(session).filter(used=False, lasting__in={False, key_too}).delete()


def state(session: SessionStore) -> Literal["live", "used", "ended"]:
    """That of the latest short code."""
    with borrowed_connection():
        row = _codes_of(session).filter(lasting=False).first()
    if row and row.used:
        return "used"
    return "live" if row and _is_fresh(row.made) else "ended"


def key_made(session: SessionStore) -> datetime | None:
    with borrowed_connection():
        keys = _codes_of(session).filter(lasting=True)
        return max(keys.values_list("made", flat=True), default=None)


def find(typed: str) -> Offer:
    """For a code as a person types it, or its whole address. Raises `BadCode`."""
    last_part = typed[:_LONGEST_TYPED].strip().rstrip("/.").rpartition("/")[2]
    code = _spelled(deals.read_symbols(last_part))
    with borrowed_connection():
        row = Invitation.objects.filter(digest=_digest(code)).first()
    # A session that has run out opens for nobody, although its rows stay until the next sweep.
    if row is None or not SessionStore(row.session_id).row_key:
        raise BadCode(_WRONG_KEY() if is_a_key(code) else _WRONG())
    if not (row.lasting or _is_fresh(row.made)):
        raise BadCode(USED() if row.used else _OLD())
    return Offer(code, row.session_id, row.used)


def use(offer: Offer) -> None:
    """In the transaction that joins. Raises `Conflict` if it has just been used or replaced."""
    row = Invitation.objects.filter(digest=_digest(offer.code), session_id=offer.session_key)
    if not row.filter(used=False).update(used=not offer.lasting):
        raise Conflict


def _codes_of(session: SessionStore) -> QuerySet[Invitation]:
    codes = Invitation.objects
    return codes.filter(session_id=session.row_key) if session.row_key else codes.none()


def _is_fresh(made: datetime) -> bool:
    # Either way, so that a clock which has been put back does not lengthen its life for long.
    return abs(timezone.now() - made) <= LIFE


def _spelled(symbols: str) -> str:
    return "-".join(textwrap.wrap(symbols, _GROUP))


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()
