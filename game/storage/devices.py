"""Several browsers that share one session, and how they join and leave it.

A browser's cookie never changes, so a response that is lost cannot take a game with it. While the
browser is alone, the cookie is its session's key. Once it shares, the cookie is a `Device`'s token,
and the session has a key that no browser has seen.
"""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.utils import timezone

from game.models import Device, Invitation, Logbook
from game.storage import logbook_copies
from game.storage.database.damage import deleting
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import write_transaction
from game.storage.device_news import PARTED, News
from game.storage.saved_settings import SavedSettings
from game.storage.session.backend import REVOKED, Conflict, SessionStore, fingerprint_of

MOST_DEVICES = 8
IDLE = timedelta(days=30)
"""A device that has been away for so long gives up its place, should another need it."""


def count(key: str | None) -> int:
    with borrowed_connection():
        return (key and Device.objects.filter(session_id=key).count()) or 1


def count_in_use(key: str | None) -> int:
    with borrowed_connection():
        return Device.objects.filter(session_id=key, seen__gt=timezone.now() - IDLE).count()


def leave(session: SessionStore) -> None:
    """This browser stops sharing, and takes a full copy of the data."""
    with leaving(session) as leave_now:
        leave_now()


@contextmanager
def leaving(session: SessionStore) -> Iterator[Callable[[], None]]:
    """`leave`, for use inside a transaction. The slow part is done first, and outside it."""
    if not session.has_other_devices:
        yield lambda: None
        return
    with logbook_copies.prepared(session) as give_copy:

        def leave_now() -> None:
            with changing(session) as (row,):
                token = str(session.session_key)
                _create(token, _data_for_one_device(row, token, told=True), row)
                give_copy(row, token)
                Device.objects.filter(token=token).delete()
                _after_leaving(row)

        yield leave_now


def withdraw(session: SessionStore) -> None:
    """This browser stops sharing, and takes nothing."""
    with changing(session) as (row,):
        Device.objects.filter(token=session.session_key).delete()
        _after_leaving(row)


def cut_off_others(session: SessionStore) -> None:
    """The other devices keep nothing, as one of them may be in a stranger's hands."""
    with changing(session) as (row,):
        _revoke_others(row, session, News.CUT_OFF)
        # That device may know the key.
        Invitation.objects.filter(session=row).delete()
        _after_leaving(row, told=True)


def delete_for_all(session: SessionStore) -> None:
    with changing(session) as (row,):
        _revoke_others(row, session, News.CLEARED)
        row.delete()


def admit(row: Session, token: str, *, by_key: bool) -> str:
    """Add a device, and return the shared session's key. Call it only inside `changing`."""
    if not _tokens(row):
        first, data = row.session_key, _data(row)
        data |= SavedSettings.of(data).shared_by(fingerprint_of(first)).stored
        row = _move_to_key(row, secrets.token_hex(16), data)
        Device.objects.create(token=first, session=row)
    # A browser whose cookies were cleared never comes back, so the longest away make room.
    for idle in _tokens(row)[MOST_DEVICES - 1 :]:
        _revoke(row, idle, News.DISPLACED)
    data, others = _data(row), list(map(fingerprint_of, _tokens(row)))
    settings = SavedSettings.of(data, others[0]).only_for(others)
    if by_key:
        # It may be the same browser, with its cookies cleared.
        settings = settings.lent_to(fingerprint_of(token))
    _rewrite(row, data | settings.stored | {News.KEY_USED if by_key else News.JOINED: others})
    Device.objects.create(token=token, session=row)
    return row.session_key


@contextmanager
def changing(session: SessionStore, *others: str) -> Iterator[Sequence[Session]]:
    """A transaction that locks this session's row and others. The session reloads afterwards.

    Whatever changes who shares a row also changes its text, so a request under way starts again.
    """
    keys, token = [str(session.row_key), *others], session.session_key
    try:
        with deleting(), write_transaction():
            # In one order, or two joins could wait for each other.
            held = Session.objects.select_for_update().filter(pk__in=keys).order_by("pk")
            rows = {row.session_key: row for row in held}
            if len(rows) < len(keys) or token not in (keys[0], *_tokens(rows[keys[0]])):
                raise Conflict
            yield [rows[key] for key in keys]
    finally:
        session.forget_changes()


def _revoke_others(row: Session, session: SessionStore, how: News) -> None:
    for token in _tokens(row):
        if token != session.session_key:
            _revoke(row, token, how)


def _revoke(row: Session, token: str, how: News) -> None:
    Device.objects.filter(token=token).delete()
    _create(token, {REVOKED: how}, row)


def _after_leaving(row: Session, *, told: bool = False) -> None:
    """Tidy up after a device has gone. A short code that it had made would let it back in."""
    Invitation.objects.filter(session=row, lasting=False).delete()
    first, *others = tokens = _tokens(row)
    if others:
        data = _data(row)
        _rewrite(row, data | SavedSettings.of(data).only_for(map(fingerprint_of, tokens)).stored)
    else:
        Device.objects.filter(session=row).delete()
        _move_to_key(row, first, _data_for_one_device(row, first, told=told))


def _move_to_key(row: Session, key: str, data: dict[str, Any]) -> Session:
    """The session under a new key, with all the rows that belong to it."""
    moved = _create(key, data, row)
    for model in (Device, Invitation, Logbook):
        model.objects.filter(session_id=row.session_key).update(session_id=key)
    row.delete()
    return moved


def _create(key: str, data: dict[str, Any], like: Session) -> Session:
    return Session.objects.create(pk=key, session_data=_text(data), expire_date=like.expire_date)


def _rewrite(row: Session, data: dict[str, Any]) -> None:
    row.session_data = _text(data)
    row.save()


def _text(data: dict[str, Any]) -> str:
    return SessionStore().encode(data | {"rows": secrets.token_hex(4)})


def _data_for_one_device(row: Session, token: str, *, told: bool) -> dict[str, Any]:
    data = _data(row)
    data |= SavedSettings.of(data, fingerprint_of(token)).alone().stored
    return data if told else data | {PARTED: True}


def _data(row: Session) -> dict[str, Any]:
    data = SessionStore().decode(row.session_data)
    data.pop(PARTED, None)
    return data


def _tokens(row: Session) -> list[str]:
    """The one that was seen last comes first."""
    rows = Device.objects.filter(session=row).order_by("-seen")
    return list(rows.values_list("token", flat=True))
