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
from game.rules.variants import OFFERED, Variant
from game.storage.records import Records

MOST_OFFERED = 3
NEAR = 10
"""A lone win this soon after another is play in order, with a few deals passed over."""

_SPAN = 2 * LAST_NUMBER
"""A deal is read as `Variant.number * _SPAN + number`, as one is far quicker to read than two."""


class Numbered(NamedTuple):
    variant: Variant
    number: int

    @property
    def address(self) -> str:
        return addresses.deal_address(str(self.number), self.variant)


def _numbered(key: int) -> Numbered:
    return Numbered(OFFERED[key // _SPAN], key % _SPAN)


class NumberedWins:
    def __init__(self, records: Records, most: int | None = None) -> None:
        """All of them, or the `most` latest."""
        # A fair deal's ID begins with a letter.
        won = records.deals.filter(deal_id__lt="A").order_by("-changed", "-pk")
        won = won.exclude(result__in=("", Result.LOST, Result.OPEN))
        # As a plain field, or Django would pass each number through `int` again.
        number = Cast("deal_id", BigIntegerField())
        key = ExpressionWrapper(number + F("variant_number") * _SPAN, Field())
        self._latest_first: list[int] = list(won.values_list(key, flat=True)[:most])
        self._won = set(self._latest_first)
        days = records.tries.filter(state=State.WON, day__gte=daily.FIRST_DAY)
        self._dailies = set(days.values_list("address", flat=True)) if self._won else set()

    def latest(self) -> Numbered | None:
        """A daily deal is no choice of number."""
        deals = map(_numbered, self._latest_first)
        return next((deal for deal in deals if deal.address not in self._dailies), None)

    def places(self) -> list[Numbered]:
        """The latest, then the lowest of the same game, then others. A stray win gives none."""
        rising = sorted(self._latest_first)
        ends = [
            key
            for before, key in pairwise([-_SPAN, *rising])
            if key + 1 not in self._won and (key - before <= NEAR or key % _SPAN == 1)
        ]
        by_date = filter(set(ends).__contains__, self._latest_first)
        found = list(islice(self._after(by_date), MOST_OFFERED))
        if found:
            game = found[0].variant.number
            found.insert(1, next(self._after(key for key in ends if key // _SPAN == game)))
        return list(dict.fromkeys(found))[:MOST_OFFERED]

    def _after(self, ends: Iterable[int]) -> Iterator[Numbered]:
        for key in ends:
            last = _numbered(key)
            step = 2 if last.number + 1 in daily.known_lost(last.variant) else 1
            is_chosen = key - 1 in self._won or last.address not in self._dailies
            if is_chosen and key + step not in self._won and last.number < LAST_NUMBER:
                yield Numbered(last.variant, last.number + step)
