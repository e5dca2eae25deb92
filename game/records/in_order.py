"""Where to go on, for a player who wins the numbered deals in order."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from django.db.models import BigIntegerField, ExpressionWrapper, F, Field
from django.db.models.functions import Cast

from game.models import Result, State
from game.play import addresses
from game.rules import daily
from game.rules.deals import LAST_NUMBER
from game.storage.records import Records

MOST_OFFERED = 3
NEAR = 10
"""A lone win this soon after another is play in order, with a few deals passed over."""

_SPAN = 2 * LAST_NUMBER
"""A deal is read as `cells * _SPAN + number`, as one number is far quicker to read than two."""


class Numbered(NamedTuple):
    cells: int
    number: int

    @property
    def address(self) -> str:
        return addresses.deal_address(str(self.number), self.cells)


class NumberedWins:
    def __init__(self, records: Records, cells: int | None = None, most: int | None = None) -> None:
        """All of them, or the `most` latest."""
        # A fair deal's ID begins with a letter.
        won = records.deals.filter(deal_id__lt="A").order_by("-changed", "-pk")
        won = won.exclude(result__in=("", Result.LOST, Result.OPEN))
        won = won if cells is None else won.filter(cells=cells)
        # As a plain field, or Django would pass each number through `int` again.
        key = ExpressionWrapper(Cast("deal_id", BigIntegerField()) + F("cells") * _SPAN, Field())
        self._latest_first: list[int] = list(won.values_list(key, flat=True)[:most])
        self._won = set(self._latest_first)
        days = records.tries.filter(state=State.WON, day__gte=daily.FIRST_DAY)
        self._dailies = set(days.values_list("address", flat=True)) if self._won else set()

    def latest(self) -> Numbered | None:
        """A daily deal is no choice of number."""
        deals = (Numbered(*divmod(key, _SPAN)) for key in self._latest_first)
        return next((deal for deal in deals if deal.address not in self._dailies), None)

    def places(self) -> list[Numbered]:
        """The latest, then the lowest with as many cells, then others. A stray win gives none."""
        rising = sorted(self._latest_first)
        ends = [
            key
            for before, key in pairwise([-_SPAN, *rising])
            if key + 1 not in self._won and (key - before <= NEAR or key % _SPAN == 1)
        ]
        by_date = filter(set(ends).__contains__, self._latest_first)
        found = list(islice(self._after(by_date), MOST_OFFERED))
        if found:
            found.insert(1, next(self._after(k for k in ends if k // _SPAN == found[0].cells)))
        return list(dict.fromkeys(found))[:MOST_OFFERED]

    def _after(self, ends: Iterable[int]) -> Iterator[Numbered]:
        for key in ends:
            last = Numbered(*divmod(key, _SPAN))
            step = 2 if last.number + 1 in daily.UNWINNABLE else 1
            is_chosen = key - 1 in self._won or last.address not in self._dailies
            if is_chosen and key + step not in self._won and last.number < LAST_NUMBER:
                yield Numbered(last.cells, last.number + step)
