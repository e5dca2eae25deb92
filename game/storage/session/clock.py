"""Whether the machine's date can be believed, as it decides which sessions are deleted.

A long gap since the site last ran may be a long absence or a wrong clock, and nothing in the
sessions tells which. So after one, no saved session expires until the site has run for a week.
Limiting what one sweep deletes would not do, as at home one session may be the whole table.
"""

from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from game.models import Clock
from game.storage.database.damage import Garbled
from game.storage.database.reading import guarded_read

LONG_GAP = timedelta(days=30)
DOUBT = timedelta(days=7)
"""The running time for which the date is doubted after a long gap."""

_NONE = timedelta()


def begin() -> None:
    """Make the clock's row. Call it before any request, whose date would hide a gap."""
    if not Clock.objects.exists():
        Clock.objects.bulk_create([_first_record(timezone.now())], ignore_conflicts=True)


@guarded_read()
def in_doubt() -> bool:
    """Whether there has been a long gap lately, even one that no sweep has recorded yet."""
    now = timezone.now()
    clock = Clock.objects.first() or _first_record(now)
    return bool(clock.doubt) or _has_jumped(clock, now)


@guarded_read()
def latest() -> datetime:
    """Now, unless the clock has jumped back since the site last ran."""
    now, clock = timezone.now(), Clock.objects.first()
    return max(now, clock.seen) if clock and _has_jumped(clock, now) else now


def record_run(now: datetime, running_for: timedelta) -> timedelta:
    """Record that the site runs, and has for so long. Returns the doubt that is left.

    Only time since the last record counts, whoever made it, so several workers count an hour once.
    """
    with transaction.atomic():
        clock = Clock.objects.select_for_update().first() or _first_record(now)
        if _has_jumped(clock, now):
            clock.seen, clock.doubt = now, DOUBT
        elif now > clock.seen:
            ran = min(now - clock.seen, running_for)
            clock.seen, clock.doubt = now, max(clock.doubt - ran, _NONE)
        # Two workers may both be the first.
        Clock.objects.bulk_create(
            [clock], update_conflicts=True, unique_fields=["id"], update_fields=["seen", "doubt"]
        )
    return clock.doubt


def _has_jumped(clock: Clock, now: datetime) -> bool:
    if None in (clock.seen, clock.doubt):
        raise Garbled
    return abs(now - clock.seen) > LONG_GAP


def _first_record(now: datetime) -> Clock:
    """The first release kept none, but the latest expiry date tells of the latest visit."""
    expires = Session.objects.aggregate(latest=Max("expire_date"))["latest"]
    seen = expires - timedelta(seconds=settings.SESSION_COOKIE_AGE) if expires else now
    return Clock(pk=1, seen=seen, doubt=_NONE)
