"""What Records says of the clean streak: its length, and which game breaks it."""

from functools import cache

from game.models import Result
from game.play.history import Game
from game.storage.player import Player
from game.storage.tally.streaks import Streaks

_MOST_TO_WIN = 4
"""Each one's save is read, to see that it has had no help."""


class CleanStreak:
    def __init__(self, player: Player, streaks: Streaks) -> None:
        @cache
        def branch_of(record_id: str) -> Game | None:
            branches = player.unfinished(record_id=record_id)
            return next((each.game for each in branches if each.game), None)

        def can_mend(record_id: str) -> bool:
            branch = branch_of(record_id)
            return bool(branch and not branch.helped)

        table = player.game
        self.playing = table if table and streaks.spares(table.record_id) else None
        """The game on the table, if it is the latest begun and so breaks nothing."""
        now = streaks.whole(self.playing.record_id if self.playing else "")
        self.length, self.best = now.streak, now.best
        self.is_longest = now.streak > now.earlier > 0
        self.breaker = player.records.find([now.breaker]).get(now.breaker) if now.breaker else None
        is_open = self.breaker and self.breaker.result == Result.OPEN
        self.branch = branch_of(now.breaker) if is_open else None
        """The breaker, if it can be resumed."""
        self.to_win, self.whole = streaks.if_all_won(can_mend, _MOST_TO_WIN)
        """The unfinished games since the last final break, and the length were they all won."""
