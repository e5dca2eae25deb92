"""What Records says of the streak: which deal breaks it, and whether it can be mended."""

from itertools import takewhile

from game.models import Deal, Result
from game.records.summary import Summary
from game.storage.player import Player
from game.storage.records import Records

_MOST_TO_WIN = 5


class Streak:
    def __init__(self, player: Player, records: Records) -> None:
        self.length = records.streak(player.table_address) if records.variant else player.streak
        *earlier, latest = records.streaks(player.table_address) or [0]
        self.best = max([*earlier, latest])
        self.is_longest = self.length > max(earlier, default=self.length)

        # The deal on the table is among these, since it is left as soon as another is resumed.
        deals = records.counted("").order_by("-begun", "-address")
        breaks = list(deals.exclude(result=Result.FIRST_TRY)[: _MOST_TO_WIN + 1])
        playing = (player.table_address, Result.OPEN)
        breaker = next((each for each in breaks if (each.address, each.result) != playing), None)
        self.on_table = breaks[0] if breaks and breaks[0] != breaker else None
        """The unfinished deal on the table, if it was begun since the break."""
        self.breaker = Summary(player.entry(breaker.address)) if breaker else None
        self.can_mend = bool(self.breaker and self.breaker.to_resume and _is_unspoilt(breaker))

        to_win = list(takewhile(_is_unspoilt, breaks[:_MOST_TO_WIN]))
        self.others_to_win, self.mended = len(to_win) - 1, 0
        """`mended` is the length, were the breaker and so many others won."""
        if self.can_mend and breaker in to_win:
            for last in breaks[len(to_win) :][:1]:
                deals = deals.filter(begun__gte=last.begun)
                deals = deals.exclude(begun=last.begun, address__lte=last.address)
            self.mended = deals.count()


def _is_unspoilt(deal: Deal | None) -> bool:
    """Whether it can still be won at the first try."""
    return bool(deal and deal.result == Result.OPEN and not (deal.helped or deal.retried))
