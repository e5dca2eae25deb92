"""The copy of all deals and tries that a device takes along when it leaves.

It is made a part at a time, so that no other player waits. Until it is handed over it belongs to
a spare session, which no browser can open and which soon expires.
"""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import AutoField
from django.utils import timezone

from game.models import Deal, Logbook, Try
from game.storage.database.damage import deleting
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import let_others_write, write_transaction
from game.storage.session.backend import SessionStore

ROWS_AT_ONCE = 2000

_SPARE_LIFE = timedelta(minutes=10)


@contextmanager
def prepared(session: SessionStore) -> Iterator[Callable[[Session, str], None]]:
    """Gives a function that takes the session's locked row, and the key that is to have a copy."""
    key, stamp, spare = str(session.row_key), session.get("rows"), secrets.token_hex(16)

    def give(row: Session, new_key: str) -> None:
        if SessionStore().decode(row.session_data).get("rows") == stamp:
            Logbook.objects.filter(session_id=spare).update(session_id=new_key)
        else:
            # Another device has changed an entry meanwhile.
            _copy(key, new_key)

    with write_transaction():
        # Like one with Saving off, it is swept away even while the clock is in doubt.
        text = SessionStore().encode({"_session_expiry": 0})
        Session.objects.create(
            pk=spare, session_data=text, expire_date=timezone.now() + _SPARE_LIFE
        )
    try:
        _copy(key, spare)
        yield give
    finally:
        with deleting(), write_transaction():
            Session.objects.filter(pk=spare).delete()


def _copy(old_key: str, new_key: str) -> None:
    with borrowed_connection():
        logbooks = list(Logbook.objects.filter(session_id=old_key))
    for logbook in logbooks:
        original, logbook.pk, logbook.session_id = logbook.pk, None, new_key
        with write_transaction():
            logbook.save()
        for model in (Deal, Try):
            with borrowed_connection():
                ids = sorted(model.objects.filter(logbook=original).values_list("pk", flat=True))
            for at in range(0, len(ids), ROWS_AT_ONCE):
                began = time.monotonic()
                _copy_rows(model, ids[at : at + ROWS_AT_ONCE], logbook.pk)
                let_others_write(time.monotonic() - began)


def _copy_rows(model: type[Deal | Try], ids: list[int], logbook_id: int) -> None:
    """In their order, and inside the database."""
    table, name = model._meta, connection.ops.quote_name
    fields = (each for each in table.concrete_fields if not isinstance(each, AutoField))
    columns = ", ".join(name(str(each.column)) for each in fields if each.name != "logbook")
    with write_transaction(), connection.cursor() as cursor:
        cursor.execute(
            f"""INSERT INTO {table.db_table} (logbook_id, {columns})
            SELECT %s, {columns} FROM {table.db_table}
            WHERE id IN ({", ".join(map(str, ids))}) ORDER BY id""",
            [logbook_id],
        )
