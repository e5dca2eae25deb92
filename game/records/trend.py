"""The overview's two charts of the latest weeks, and where each draws its points."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.records.weeks import Week
from game.records.words import percent, signed

_STEPS = (5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_MOST_STEPS = 2


class Point(NamedTuple):
    """In percent of the chart, from its top left. As text, so that no language adds a comma."""

    x: str
    y: str
    value: int
    text: str


class Chart:
    def __init__(
        self, values: Sequence[int | None], levels: range, write: Callable[[int], str]
    ) -> None:
        """A week with no value keeps its place, so that the two charts line up."""

        def point(x: float, value: int) -> Point:
            y = (levels[-1] - value) / (levels[-1] - levels[0])
            return Point(f"{x:.1%}", f"{y:.1%}", value, write(value))

        known = ((at, value) for at, value in enumerate(values) if value is not None)
        self.points = [point((at + 0.5) / len(values), value) for at, value in known]
        self.strokes = list(pairwise(self.points))
        self.rules = [point(0, level) for level in levels]


class Trend:
    def __init__(self, weeks: list[Week]) -> None:
        self.weeks = weeks
        self.unknown = sum(week.unknown for week in weeks)
        self.first_try = Chart([week.first_try_rate for week in weeks], range(0, 101, 50), percent)
        extras = [week.extra for week in weeks]
        self.extra = Chart(extras, _levels([0, 1, *filter(None, extras)]), signed)


def _levels(values: list[int]) -> range:
    """Round numbers that take in the values. The solver's line is at 0."""
    low, high = min(values), max(values)
    step = next((each for each in _STEPS if each * _MOST_STEPS >= high - low), high - low)
    return range(low // step * step, high + step, step)
