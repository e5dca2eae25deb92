"""What Records says of the clean streak: its length, and which game breaks it."""

from functools import cache
from typing import NamedTuple

from game.models import Record
from game.play.history import Game
from game.storage.player import Player
from game.storage.records import Result
from game.storage.tally.streaks import Streaks

_MOST_TO_WIN = 4
"""Each one's save is read, to see that it has had no help."""


class CleanStreak(NamedTuple):
    length: int
    best: int
    is_longest: bool
    playing: Game | None
    """The game on the table, if it is the latest begun and so breaks nothing."""
    breaker: Record | None
    branch: Game | None
    """The breaker, if it can be resumed."""
    to_win: int
    """The unfinished games that stand between it and a break that is final."""
    whole: int
    """The length, were they all won without help."""


def clean_streak(player: Player, streaks: Streaks) -> CleanStreak:
    table = player.game
    playing = table if table and streaks.spares(table.record_id) else None
    spared = playing.record_id if playing else ""
    now = streaks.whole(spared)
    breaker = player.records.find([now.breaker]).get(now.breaker) if now.breaker else None

    @cache
    def branch_of(record_id: str) -> Game | None:
        branches = player.unfinished(record_id=record_id)
        return next((each.game for each in branches if each.game), None)

    def can_mend(record_id: str) -> bool:
        branch = branch_of(record_id)
        return bool(branch and not branch.helped)

    branch = branch_of(breaker.game_id) if breaker and breaker.result == Result.OPEN else None
    is_longest = now.streak > now.earlier > 0
    to_win, whole = streaks.if_all_won(can_mend, _MOST_TO_WIN)
    return CleanStreak(now.streak, now.best, is_longest, playing, breaker, branch, to_win, whole)
