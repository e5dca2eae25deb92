"""Several browsers on one session, and their ways out of it.

A browser's cookie never changes. Alone, it is its session's key. In company it is a token, and
the session has a key that no browser has seen. So no answer, if lost, can take a game with it.
"""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.contrib.sessions.models import Session

from game.models import Device, Invitation
from game.storage.database.damage import deleting
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import all_or_nothing
from game.storage.device_news import JOINED, PARTED, News
from game.storage.saved_settings import SavedSettings
from game.storage.session import rows
from game.storage.session.backend import REVOKED, Conflict, SessionStore, fingerprint_of

MOST_DEVICES = 8


def count(key: str | None) -> int:
    with borrowed_connection():
        return (key and Device.objects.filter(session_id=key).count()) or 1


def leave(session: SessionStore) -> None:
    """With a full copy."""
    with changing(session) as (row,):
        token = str(session.session_key)
        _create(token, _data_alone(row, token, told=True), row)
        rows.copy(row.session_key, token)
        Device.objects.filter(token=token).delete()
        _regroup(row)


def withdraw(session: SessionStore) -> None:
    """With nothing."""
    with changing(session) as (row,):
        Device.objects.filter(token=session.session_key).delete()
        _regroup(row)


def cut_off_others(session: SessionStore) -> None:
    """They keep nothing, as one of them may be in a stranger's hands."""
    with changing(session) as (row,):
        _revoke_others(row, session, News.CUT_OFF)
        _regroup(row, told=True)


def delete_for_all(session: SessionStore) -> None:
    with changing(session) as (row,):
        _revoke_others(row, session, News.CLEARED)
        row.delete()


def admit(row: Session, token: str) -> str:
    """Gives the key of the session that is now shared. Only inside `changing`."""
    if not _tokens(row):
        first, data = row.session_key, _data(row)
        data |= SavedSettings.of(data).in_company(fingerprint_of(first)).stored
        row = _moved(row, secrets.token_hex(16), data)
        Device.objects.create(token=first, session=row)
    _rewrite(row, _data(row) | {JOINED: list(map(fingerprint_of, _tokens(row)))})
    Device.objects.create(token=token, session=row)
    return row.session_key


@contextmanager
def changing(session: SessionStore, *others: str) -> Iterator[Sequence[Session]]:
    """A transaction that holds this session's row and others. It must be read afresh afterwards.

    Whatever changes who shares a row also changes its text, so a request under way starts again.
    """
    keys, token = [str(session.row_key), *others], session.session_key
    try:
        with deleting(), all_or_nothing():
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
            Device.objects.filter(token=token).delete()
            _create(token, {REVOKED: how}, row)


def _regroup(row: Session, *, told: bool = False) -> None:
    """Those that remain. A code that was still good would let a device that has gone back in."""
    Invitation.objects.filter(session=row).delete()
    first, *others = tokens = _tokens(row)
    if others:
        data = _data(row)
        _rewrite(row, data | SavedSettings.of(data).only_for(map(fingerprint_of, tokens)).stored)
    else:
        Device.objects.filter(session=row).delete()
        _moved(row, first, _data_alone(row, first, told=told))


def _moved(row: Session, key: str, data: dict[str, Any]) -> Session:
    moved = _create(key, data, row)
    rows.move(row.session_key, key)
    row.delete()
    return moved


def _create(key: str, data: dict[str, Any], like: Session) -> Session:
    return Session.objects.create(pk=key, session_data=_text(data), expire_date=like.expire_date)


def _rewrite(row: Session, data: dict[str, Any]) -> None:
    row.session_data = _text(data)
    row.save()


def _text(data: dict[str, Any]) -> str:
    return SessionStore().encode(data | {"rows": secrets.token_hex(4)})


def _data_alone(row: Session, token: str, *, told: bool) -> dict[str, Any]:
    data = _data(row)
    data |= SavedSettings.of(data, fingerprint_of(token)).alone().stored
    return data if told else data | {PARTED: True}


def _data(row: Session) -> dict[str, Any]:
    data = SessionStore().decode(row.session_data)
    data.pop(PARTED, None)
    return data


def _tokens(row: Session) -> list[str]:
    return list(Device.objects.filter(session=row).values_list("token", flat=True))
