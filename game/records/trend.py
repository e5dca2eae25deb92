"""The player's moves against the solver's, week by week, and where a chart draws them."""

from datetime import date
from itertools import pairwise
from typing import NamedTuple

from game.storage.tally.counts import Week

_STEPS = (5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_MOST_RULES = 4


class Row(NamedTuple):
    monday: date
    week: Week

    @property
    def moves(self) -> int:
        """In an average win."""
        return round(self.week.moves / self.week.measured)

    @property
    def solver_moves(self) -> int:
        return round(self.week.solver_moves / self.week.measured)

    @property
    def extra(self) -> int:
        """Of the rounded figures, so that a row of the table adds up."""
        return self.moves - self.solver_moves


class Point(NamedTuple):
    """In percent of the chart, from its top left."""

    x: float
    y: float
    extra: int


class Trend:
    def __init__(self, weeks: dict[int, Week]) -> None:
        self.rows = [Row(date.fromordinal(monday), week) for monday, week in sorted(weeks.items())]
        """Every week with a win, oldest first."""
        self.total = _total(self.rows)
        measured = [row for row in self.rows if row.week.measured]
        self.latest = measured[-1] if measured else None
        earlier = measured[:-1]
        self.before = Row(earlier[0].monday, _total(earlier)) if earlier else None
        """All the measured weeks before the latest, as one that begins with the first."""

        extras = [row.extra for row in measured]
        levels = _levels(min([0, *extras]), max([1, *extras]))

        def point(x: float, extra: int) -> Point:
            height = (levels[-1] - extra) / (levels[-1] - levels[0])
            return Point(round(100 * x, 1), round(100 * height, 1), extra)

        self.points = [point((at + 0.5) / len(extras), each) for at, each in enumerate(extras)]
        self.strokes = list(pairwise(self.points))
        self.rules = [point(0, level) for level in levels]
        """The chart's level lines. The solver's is at 0."""


def _total(rows: list[Row]) -> Week:
    return Week(*map(sum, zip(*(row.week for row in rows), strict=True)))


def _levels(low: int, high: int) -> range:
    step = next((each for each in _STEPS if each * _MOST_RULES >= high - low), high - low)
    return range(low // step * step, high + step, step)
