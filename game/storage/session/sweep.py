"""Removes expired sessions, and the rows that belong to them, with no need for cron."""

import logging
import threading
import time
from collections.abc import Iterator
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from game.storage.database import files
from game.storage.database.damage import deleting
from game.storage.database.outages import describe, is_database_fault
from game.storage.session import clock
from game.storage.session.expiry import UNSAVED_LIFE

# Running time is counted in whole rounds, so they are short enough for a laptop's use.
_EVERY = timedelta(minutes=10)
# A clock that is wrong at start-up has been set by then.
_SETTLING = timedelta(hours=1)
_BATCH = 200

logger = logging.getLogger(__name__)


def sweep(running_for: timedelta = timedelta.max) -> None:
    """Of the time since the last sweep, at most `running_for` counts as running."""
    now = timezone.now()
    with files.write_lock():
        doubt = clock.record_run(now, running_for)
    unsaved = Session.objects.filter(session_data__contains='"_session_expiry":0')
    expired = (unsaved if doubt else Session.objects).filter(expire_date__lt=now)
    for batch in _batches(expired):
        with deleting(), files.write_lock():
            batch.only("pk").delete()
    if doubt and clock.DOUBT - doubt >= _SETTLING:
        # These were dated by a clock that was ahead, and would stay for as long as it was wrong.
        for batch in _batches(unsaved.filter(expire_date__gt=now + UNSAVED_LIFE + _SETTLING)):
            with files.write_lock():
                batch.update(expire_date=now + UNSAVED_LIFE)


def sweep_in_background() -> None:
    threading.Thread(target=_sweep_for_ever, name="sweep", daemon=True).start()


def _batches(rows: QuerySet[Session]) -> Iterator[QuerySet[Session]]:
    """Until no row matches. Small batches keep each write lock too short for a player to notice."""
    while keys := list(rows.values_list("pk", flat=True)[:_BATCH]):
        yield rows.filter(pk__in=keys)


def _sweep_for_ever() -> None:
    running_for = timedelta()
    while True:
        try:
            sweep(running_for)
        except Exception as error:
            # Whatever it was, the next round must come.
            logger.warning(
                "Expired sessions were not removed: %s",
                describe(error),
                exc_info=not is_database_fault(error),
            )
        finally:
            connection.close()
        time.sleep(_EVERY.total_seconds())
        running_for = _EVERY
