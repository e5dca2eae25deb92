"""Streaks over games in order. Ended games are folded together, and unfinished ones stand apart.

So winning an old game joins the runs on its two sides, with no look at the games in them.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.storage.tally.entry import OutOfReach

MOST_OPEN = 256
"""More than a player can hold. Older unfinished games are folded in as breaks."""


class Stretch(NamedTuple):
    """Games that follow one another, between two moments."""

    first: int = 0
    last: int = 0
    breaker: str = ""
    """The ID of the latest game that breaks a streak, if any does."""
    head: int = 0
    """The run before the first break."""
    inner: int = 0
    """The longest run between two breaks."""
    streak: int = 0
    """The run since the last break."""
    open: bool = False
    """Whether it is one unfinished game."""

    @staticmethod
    def of(game_id: str, moment: int, *, counts: bool, open: bool = False) -> Stretch:
        if counts:
            return Stretch(moment, moment, streak=1)
        return Stretch(moment, moment, game_id, open=open)

    @property
    def earlier(self) -> int:
        """The longest run before the present one."""
        return max(self.head, self.inner)

    @property
    def best(self) -> int:
        return max(self.earlier, self.streak)


def joined(stretches: list[Stretch]) -> Stretch:
    breaker, head, inner, streak = "", 0, 0, 0
    for each in stretches:
        if not each.breaker:
            streak += each.streak
            continue
        if breaker:
            inner = max(inner, streak + each.head, each.inner)
        else:
            head, inner = streak + each.head, each.inner
        breaker, streak = each.breaker, each.streak
    first, last = (stretches[0].first, stretches[-1].last) if stretches else (0, 0)
    return Stretch(first, last, breaker, head, inner, streak)


class Streaks:
    def __init__(self, stretches: Iterable[Stretch] = ()) -> None:
        self.stretches = list(stretches)

    def spares(self, playing: str) -> bool:
        """The game being played breaks nothing, unless it was once left for a later one."""
        return any(last.open and last.breaker == playing for last in self.stretches[-1:])

    def whole(self, playing: str = "") -> Stretch:
        return joined(self.stretches[:-1] if self.spares(playing) else self.stretches)

    def if_all_won(self, can_mend: Callable[[str], bool], most: int) -> tuple[int, int]:
        """The unfinished games since the last break that is final, and the streak were all won."""
        unfinished = streak = 0
        for each in reversed(self.stretches):
            if each.open and (unfinished == most or not can_mend(each.breaker)):
                break
            unfinished, streak = unfinished + each.open, streak + each.open + each.streak
            if each.breaker and not each.open:
                break
        return unfinished, streak

    def add(self, game: Stretch) -> None:
        place = bisect_left(self.stretches, game.first, key=lambda each: each.last)
        if place < len(self.stretches) and self.stretches[place].first <= game.first:
            raise OutOfReach
        self.stretches.insert(place, game)

    def settle(self, game_id: str, *, counts: bool) -> None:
        place = self._place_of(game_id)
        self.stretches[place] = Stretch.of(game_id, self.stretches[place].first, counts=counts)

    def remove(self, game_id: str) -> None:
        del self.stretches[self._place_of(game_id)]

    def fold(self, now: int) -> None:
        """A gap stays at `now`, so that games dated by a wrong clock leave room for the next."""
        too_old = sum(each.open for each in self.stretches) - MOST_OPEN
        groups: list[list[Stretch]] = []
        for each in self.stretches:
            if each.open and too_old > 0:
                each, too_old = each._replace(open=False), too_old - 1
            before = groups[-1][-1] if groups else None
            if before and not (before.open or each.open or before.last <= now < each.first):
                groups[-1].append(each)
            else:
                groups.append([each])
        self.stretches = [joined(group) if group[1:] else group[0] for group in groups]

    def _place_of(self, game_id: str) -> int:
        for place, each in enumerate(self.stretches):
            if each.open and each.breaker == game_id:
                return place
        raise OutOfReach
