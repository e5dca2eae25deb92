"""What a browser has of the daily deals. Every query here goes by the index `record_days`."""

from datetime import date, timedelta

from game.storage.player import Browser
from game.storage.records import Result

_FIRST_LOOK = 32
"""In days. Each further look is twice as long, so a run costs by its own length alone."""


def run_through(browser: Browser, day: date) -> int:
    """How many days in a row are won, this one among them.

    A win belongs to the day that was dealt, whenever it was played, so no time zone matters.
    """
    reach = timedelta(days=_FIRST_LOOK)
    while True:
        won = browser.records.days_won(day - reach, day + reach)
        if day not in won:
            return 0
        before, after = _beside(day, won, -1), _beside(day, won, 1)
        if max(before, after) < reach.days:
            return before + 1 + after
        reach *= 2


def standing_run(browser: Browser, today: date) -> int:
    """A run stands until a whole day has passed without its win."""
    return run_through(browser, today) or run_through(browser, today - timedelta(days=1))


def in_progress(browser: Browser, first: date, last: date) -> dict[date | None, str]:
    """For each such day, the ID of the shelved line to resume, or nothing if it is on the table."""
    begun = browser.records.rows.filter(result=Result.OPEN, day__range=(first, last))
    days = dict(begun.order_by("changed").values_list("game_id", "day"))
    lines = browser.shelved.latest_lines(list(days)) if days else {}
    on_table = browser.game.record_id if browser.game and browser.game.unfinished else ""
    found = {day: lines.get(name, "") for name, day in days.items()}
    return found | ({days[on_table]: ""} if on_table in days else {})


def _beside(day: date, won: set[date | None], way: int) -> int:
    days = 0
    while day + timedelta(days=way * (days + 1)) in won:
        days += 1
    return days
