"""Numbered deals that were won one after another, and where to go on."""

from __future__ import annotations

from typing import NamedTuple

from game.rules import daily
from game.rules.deals import LAST_NUMBER
from game.storage.tally.entry import Entry

MOST_SERIES = 40
"""The shortest are forgotten first."""
MOST_OFFERED = 3
NEAR = 10
"""A lone win this soon after another is play in order, with a few deals passed over."""


class Series(NamedTuple):
    """Every deal from `first` to `last` that can be won has been."""

    cells: int
    first: int
    last: int
    latest: int
    """When one was last won. A daily deal is no choice of number, and counts as 0."""

    @property
    def onward(self) -> int:
        return following(self.last)


def following(number: int) -> int:
    return number + 1 + (number + 1 in daily.UNWINNABLE)


def beyond(known: list[Series], number: int, cells: int) -> int:
    """The first deal from this one on that is in no series."""
    around = (each for each in known if each.cells == cells and each.first <= number <= each.last)
    return next((each.onward for each in around), number)


def with_win(known: list[Series], win: Entry) -> list[Series]:
    if not (win.deal_id.isascii() and win.deal_id.isdigit()):
        return known
    first = last = int(win.deal_id)
    latest, others = 0 if win.daily else win.changed, []
    for each in known:
        if each.cells == win.cells and each.first <= following(last) and first <= each.onward:
            first, last = min(first, each.first), max(last, each.last)
            latest = max(latest, each.latest)
        else:
            others.append(each)
    if len(others) >= MOST_SERIES:
        others.remove(min(others, key=lambda s: (s.last - s.first, s.first == 1, s.latest)))
    return sorted([*others, Series(win.cells, first, last, latest)])


def under_way(known: list[Series]) -> list[Series]:
    """The latest, then the lowest with as many cells, then others. A stray win is none."""
    chosen = [each for each in known if each.latest and each.last < LAST_NUMBER]
    found = [each for each in chosen if _is_in_order(each, chosen)]
    found.sort(key=lambda each: each.latest, reverse=True)
    lowest = [min(each for each in found if each.cells == found[0].cells)] if found else []
    return list(dict.fromkeys([*found[:1], *lowest, *found]))[:MOST_OFFERED]


def _is_in_order(series: Series, known: list[Series]) -> bool:
    if series.first == 1 or series.first < series.last:
        return True
    return any(s.cells == series.cells and 0 < series.first - s.last <= NEAR for s in known)
