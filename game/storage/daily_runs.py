"""Daily deals won in a row."""

from datetime import date, timedelta

from game.storage.player import Player

_FIRST_LOOK = 32
"""In days. Each further look is twice as long, so a run costs by its own length alone."""


def run_through(player: Player, day: date) -> int:
    """How many days in a row are won, this one among them.

    A win belongs to the day that was dealt, whenever it was played, so no time zone matters.
    """
    reach = timedelta(days=_FIRST_LOOK)
    while True:
        won = player.records.days_won(day - reach, day + reach)
        if day not in won:
            return 0
        before, after = _beside(day, won, -1), _beside(day, won, 1)
        if max(before, after) < reach.days:
            return before + 1 + after
        reach *= 2


def _beside(day: date, won: set[date | None], way: int) -> int:
    days = 0
    while day + timedelta(days=way * (days + 1)) in won:
        days += 1
    return days
