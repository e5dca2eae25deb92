"""Sums to which a record can be added, and from which it can be taken again."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, timedelta
from operator import add, sub
from typing import NamedTuple, TypeVar

from game.storage.tally.entry import Entry

_DAY = timedelta(days=1) // timedelta(microseconds=1)
_EPOCH = date(1970, 1, 1).toordinal()


class Results(NamedTuple):
    played: int = 0
    won: int = 0
    lost: int = 0
    unhelped: int = 0

    @staticmethod
    def of(entry: Entry) -> Results:
        return Results(1, int(entry.won), int(entry.result == "lost"), int(entry.clean))

    @staticmethod
    def total(parts: Iterable[Results]) -> Results:
        return Results(*map(sum, zip(*parts, strict=True)))

    @property
    def unfinished(self) -> int:
        return self.played - self.won - self.lost

    @property
    def win_rate(self) -> int | None:
        return win_rate(self.won, self.lost)


class Week(NamedTuple):
    """Its wins. Only those without help, and with the solver's count, are measured."""

    measured: int = 0
    moves: int = 0
    solver_moves: int = 0
    helped: int = 0
    unknown: int = 0

    @staticmethod
    def of(win: Entry) -> Week:
        if win.helped:
            return Week(helped=1)
        return Week(1, win.moves, win.solver_moves) if win.solver_moves else Week(unknown=1)

    @property
    def left_out(self) -> int:
        return self.helped + self.unknown


_Sum = TypeVar("_Sum", Results, Week)


def changed_by(total: _Sum, part: _Sum, sign: int) -> _Sum:
    return type(total)(*map(add if sign > 0 else sub, total, part))


def win_rate(won: int, lost: int) -> int | None:
    """In percent, of the finished games. Rounding never hides a loss, nor a win."""
    if not won + lost:
        return None
    return min(max(round(100 * won / (won + lost)), int(won > 0)), 100 - (lost > 0))


def monday_of(moment: int) -> int:
    """As a date's ordinal, in UTC."""
    day = _EPOCH + moment // _DAY
    return day - (day - 1) % 7
