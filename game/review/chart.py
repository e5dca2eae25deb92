"""The chart of a review.

Its outline is in turns and moves, and so fits any scale. Its other measures are percentages, so
that words keep their size.
"""

from itertools import accumulate, groupby
from typing import NamedTuple

from game.review.findings import Finding, Kind, Review
from game.solver import Verdict

_FLOOR = 74
"""Of the chart's height. The verdicts and the turns' numbers lie below."""
_HEADROOM = 0.3
"""The share above the floor that is left free for labels."""
_LEAST_SCALE = 8
"""In moves, so that a loss of one never looks like a cliff."""
_LABEL_ROOM = 9
_TICK_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)
_MOST_TICKS = 6


class Span(NamedTuple):
    """Turns in a row that left the same verdict."""

    verdict: str
    x: float
    end: float


class Dot(NamedTuple):
    kind: Kind
    x: float
    wasted: int
    """So far."""
    label: str


class Chart(NamedTuple):
    outline: str
    """An SVG path of the moves thrown away so far."""
    turns: int
    scale: int
    """The moves that its height stands for. Charts may share one."""
    spans: list[Span]
    dots: list[Dot]
    ticks: list[tuple[int, float]]
    floor: int = _FLOOR

    @property
    def view_box(self) -> str:
        return f"0 -{self._height} {max(self.turns, 1)} {self._height}"

    @property
    def dots_with_y(self) -> list[tuple[Dot, float]]:
        return [(dot, round(_FLOOR * (1 - dot.wasted / self._height), 2)) for dot in self.dots]

    @property
    def _height(self) -> float:
        return round(self.scale / (1 - _HEADROOM), 2)


def chart_of(review: Review) -> Chart:
    """Turn 1 runs from the left edge, and the last to the right."""
    findings = review.findings
    totals = [0, *accumulate(each.wasted for each in findings)]

    def x(step: float) -> float:
        return round(100 * step / max(len(findings), 1), 2)

    rises = [f"H{each.number - 1}v{-each.wasted}" for each in findings if each.wasted]
    known = [each.number for each in findings if each.best]
    outline = f"M0 0{''.join(rises)}H{max(known, default=0)}"

    spans = []
    for verdict, run in groupby(findings, _verdict):
        numbers = [each.number for each in run]
        spans.append(Span(verdict, x(numbers[0] - 1), x(numbers[-1])))

    dots: list[Dot] = []
    for each in sorted(review.moments(), key=lambda each: -each.wasted):
        at = x(each.number - 1)
        room = all(abs(at - dot.x) >= _LABEL_ROOM for dot in dots if dot.label)
        label = f"+{each.wasted}" if each.wasted and room else ""
        dots.append(Dot(each.kind, at, totals[each.number], label))

    every = next(step for step in _TICK_STEPS if len(findings) <= step * _MOST_TICKS)
    ticks = [(number, x(number - 1)) for number in range(every, len(findings) + 1, every)]
    return Chart(outline, len(findings), max(totals[-1], _LEAST_SCALE), spans, dots, ticks)


def _verdict(finding: Finding) -> str:
    open_yet = finding.kind is Kind.WAITING and finding.verdict is Verdict.UNKNOWN
    return Kind.WAITING if open_yet else finding.verdict
