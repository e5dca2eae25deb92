"""When a session's row runs out. Only a change of the Saving setting brings that date nearer."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from game.storage.session import clock

UNSAVED_LIFE = timedelta(hours=22)
"""With Saving off. It is under a day, so that the row has been removed within one."""
RENEW_AFTER = timedelta(hours=1)


class Expiry(NamedTuple):
    date: datetime
    saving_is_off: bool

    @staticmethod
    def first(*, saving_is_off: bool) -> Expiry:
        """Counted from the site's last run, if the clock has jumped back since."""
        return Expiry(clock.latest() + _life(saving_is_off), saving_is_off)

    def has_passed(self) -> bool:
        """With Saving on, only a clock that is believed can end a session."""
        return self.date <= timezone.now() and (self.saving_is_off or not clock.in_doubt())

    def renewed(self) -> Expiry | None:
        """Counted from now, unless it has nearly that date already, or a later one."""
        date = timezone.now() + _life(self.saving_is_off)
        return self._replace(date=date) if date - self.date >= RENEW_AFTER else None

    def is_too_far_off(self) -> bool:
        """Either the clock is behind, or it was ahead when it gave this date."""
        return self.date - timezone.now() >= _life(self.saving_is_off) + RENEW_AFTER

    def clock_may_be_behind(self) -> bool:
        """The browser may share that clock, and would then date a new cookie wrongly."""
        return self.is_too_far_off() and clock.in_doubt()


def _life(saving_is_off: bool) -> timedelta:
    return UNSAVED_LIFE if saving_is_off else timedelta(seconds=settings.SESSION_COOKIE_AGE)
