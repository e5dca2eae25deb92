"""The chart of a review. Its measures are percentages, so that words keep their size."""

from itertools import accumulate, groupby
from typing import NamedTuple

from game.review.findings import Finding, Kind, Review
from game.solver import Verdict

_FLOOR = 74
"""Of the chart's height. The verdicts and the turns' numbers lie below."""
_BASE, _TOP = 100, 30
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
    y: float
    label: str


class Graph(NamedTuple):
    outline: str
    """An SVG path of the moves thrown away so far."""
    floor: int
    spans: list[Span]
    dots: list[Dot]
    ticks: list[tuple[int, float]]


def graph_of(review: Review, scale: int = 0) -> Graph:
    """Turn 1 runs from the left edge, and the last to the right. Charts may share a `scale`."""
    findings = review.findings
    totals = [0, *accumulate(each.wasted for each in findings)]
    scale = max(totals[-1], scale, _LEAST_SCALE)

    def x(step: float) -> float:
        return round(100 * step / max(len(findings), 1), 2)

    def y(step: int) -> float:
        return round(_BASE - (_BASE - _TOP) * totals[step] / scale, 2)

    rises = [f"H{x(each.number - 1)}V{y(each.number)}" for each in findings if each.wasted]
    known = [each.number for each in findings if each.best]
    outline = f"M0 {_BASE}{''.join(rises)}H{x(max(known, default=0))}"

    spans = []
    for verdict, run in groupby(findings, _verdict):
        numbers = [each.number for each in run]
        spans.append(Span(verdict, x(numbers[0] - 1), x(numbers[-1])))

    dots: list[Dot] = []
    for each in sorted(review.moments(), key=lambda each: -each.wasted):
        at = x(each.number - 1)
        room = all(abs(at - dot.x) >= _LABEL_ROOM for dot in dots if dot.label)
        label = f"+{each.wasted}" if each.wasted and room else ""
        dots.append(Dot(each.kind, at, round(y(each.number) * _FLOOR / 100, 2), label))

    every = next(step for step in _TICK_STEPS if len(findings) <= step * _MOST_TICKS)
    ticks = [(number, x(number - 1)) for number in range(every, len(findings) + 1, every)]
    return Graph(outline, _FLOOR, spans, dots, ticks)


def _verdict(finding: Finding) -> str:
    open_yet = finding.kind is Kind.WAITING and finding.verdict is Verdict.UNKNOWN
    return Kind.WAITING if open_yet else finding.verdict
