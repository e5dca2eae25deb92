"""What Records says of the clean streak: its length, and which game breaks it."""

from typing import NamedTuple

from game.history import Game
from game.storage.browser import Browser
from game.storage.records import Record, Result
from game.tally.streaks import Streaks


class CleanStreak(NamedTuple):
    length: int
    best: int
    is_longest: bool
    playing: Game | None
    """The game on the table, if it is the latest begun and so breaks nothing."""
    breaker: Record | None
    line: Game | None
    """The breaker, if it can be resumed."""
    to_win: int
    """The unfinished games that stand between it and a break that is final."""
    whole: int
    """The length, were they all won without help."""


def clean_streak(browser: Browser, streaks: Streaks) -> CleanStreak:
    table = browser.game
    playing = table if table and streaks.spares(table.record_id) else None
    spared = playing.record_id if playing else ""
    now = streaks.whole(spared)
    breaker = browser.records.find([now.breaker]).get(now.breaker) if now.breaker else None
    line = None
    if breaker and breaker.result == Result.OPEN:
        lines = browser.unfinished(record_id=breaker.game_id)
        line = next((each.game for each in lines if each.game), None)
    is_longest = now.streak > now.earlier > 0
    return CleanStreak(
        now.streak, now.best, is_longest, playing, breaker, line, *streaks.if_all_won()
    )
