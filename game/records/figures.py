"""The counts and the rates of a set of deals."""

from collections import Counter

from django.db.models import Count, Min

from game.models import WINS, Result
from game.storage.records import Records

UNHELPED = (Result.FIRST_TRY, Result.WON)


def rate(part: int, whole: int) -> int | None:
    """In percent. Rounding never hides a loss, nor a win."""
    if not whole:
        return None
    return min(max(round(100 * part / whole), int(part > 0)), 100 - (part < whole))


class Rates:
    def __init__(self, results: Counter[str]) -> None:
        """From how many deals have each `Result`."""
        self.deals = results.total()
        self.won, self.first_try = sum(results[each] for each in WINS), results[Result.FIRST_TRY]
        self.win_rate = rate(self.won, self.deals)
        self.first_try_rate = rate(self.first_try, self.deals)


class Figures(Rates):
    """Those of the overview."""

    def __init__(self, records: Records, table_address: str) -> None:
        deals = records.deals.exclude(result="")
        rows = list(deals.values_list("result").annotate(Count("pk"), Min("moves")))
        results = Counter({result: count for result, count, _ in rows})
        self.played, self.lost = results.total(), results[Result.LOST]
        self.open = results[Result.OPEN]
        self.unhelped = sum(results[each] for each in UNHELPED)
        fewest = (moves for result, _, moves in rows if result in UNHELPED)
        self.fewest_moves = min(fewest, default=None)
        # `Records.counted` would do, but to test each deal's address is to read each deal's row.
        on_table = deals.filter(address=table_address).values_list("result", flat=True)
        results[Result.OPEN] -= Result.OPEN in on_table
        super().__init__(results)
