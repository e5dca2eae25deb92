"""The row that holds a player's running figures.

The database's own triggers blank it whenever a record changes, whoever changes it. A write made
here puts the new figures back in the same transaction. After any other, they are counted afresh.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from django.db import Error, transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.models import Record, Tally
from game.storage.database.outages import describe, is_database_fault
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import guarded_write
from game.storage.tally.entry import Entry, OutOfReach
from game.storage.tally.totals import Totals

logger = logging.getLogger(__name__)

_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
_AS_THEY_ARE = Entry._fields[3:]


def ticks(moment: datetime) -> int:
    return (moment - _EPOCH) // _TICK


def moment_at(count: int) -> datetime:
    return _EPOCH + count * _TICK


def read(key: str) -> Totals:
    """Always right. It creates no row, and a recount holds no lock."""
    with borrowed_connection():
        row = _row(key).values_list("totals", "changes").first()
        if row and (totals := Totals.from_text(row[0])):
            return totals
        totals = _recount(key)
    if row:
        _keep_unless_outdated(key, totals, changes=row[1])
    return totals


def stored(key: str) -> Totals | None:
    """None while they await a recount. Inside a transaction, which then holds the row."""
    text = _row(key).select_for_update().values_list("totals", flat=True).first()
    return Totals.from_text(text or "")


@contextmanager
def following(key: str, game_ids: Sequence[str], *, recount: bool = True) -> Iterator[None]:
    """Bring the figures in step with whatever is done inside to the records of these games.

    Without `recount`, a change that needs one leaves it to the next reader.
    """
    with transaction.atomic(savepoint=False):
        totals, rows = stored(key), _records(key).filter(game_id__in=game_ids)
        before = _entries(rows) if totals else []
        yield
        totals = totals and _brought_on(totals, before, _entries(rows))
        if totals := totals or (_recount(key) if recount else None):
            _row(key).update(totals=totals.as_text())


def _brought_on(totals: Totals, before: list[Entry], after: list[Entry]) -> Totals | None:
    old = {entry.game_id: entry for entry in before}
    try:
        for entry in sorted(after, key=lambda entry: entry.changed):
            totals.change(old.pop(entry.game_id, None), entry)
        for entry in old.values():
            totals.change(entry, None)
    except OutOfReach:
        return None
    totals.fold(ticks(timezone.now()))
    return totals


def _recount(key: str) -> Totals:
    return Totals.of(_entries(_records(key).order_by("changed", "pk")), ticks(timezone.now()))


def _keep_unless_outdated(key: str, totals: Totals, changes: int) -> None:
    try:
        with guarded_write():
            _row(key).filter(changes=changes).update(totals=totals.as_text())
    except Error as error:
        if not is_database_fault(error) or transaction.get_connection().in_atomic_block:
            raise
        # The page can be read all the same, and the next visit tries again.
        logger.warning("A browser's figures were not saved: %s", describe(error))


def _entries(rows: QuerySet[Record]) -> list[Entry]:
    # The first release kept no start, so the ending stands in for it.
    return [
        Entry(ticks(begun or changed), ticks(changed), bool(day), *rest)
        for begun, changed, day, *rest in rows.values_list("begun", "changed", "day", *_AS_THEY_ARE)
    ]


def _records(key: str) -> QuerySet[Record]:
    return Record.objects.filter(session_id=key)


def _row(key: str) -> QuerySet[Tally]:
    return Tally.objects.filter(session_id=key)
