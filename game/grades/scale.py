"""Where a deal's score stands among those of random deals, and the word for that."""

from __future__ import annotations

import functools
import json
from bisect import bisect_left
from enum import StrEnum
from pathlib import Path

from game.grades.measure import ceilings, score
from game.rules import deals
from game.rules.position import Position
from game.rules.variants import Variant

FILE = Path(__file__).with_name("percentiles.json")
"""For each named game, 101 scores, from the lowest of many winnable deals to the highest."""


class Grade(StrEnum):
    GENTLE = "gentle"
    NORMAL = "normal"
    HARD = "hard"
    FIENDISH = "fiendish"

    @staticmethod
    def of(hardness: float) -> Grade:
        return next(each for each in reversed(Grade) if hardness >= BEGINS_AT[each])


BEGINS_AT = {Grade.GENTLE: 0, Grade.NORMAL: 20, Grade.HARD: 70, Grade.FIENDISH: 95}


def has_grades(variant: Variant) -> bool:
    """Only a game whose deals have been measured has."""
    return variant == variant.standard and variant.name in _percentiles()


def is_measurable(position: Position) -> bool:
    return has_grades(position.variant) and deals.is_as_dealt(position)


def hardness(deal: Position) -> float:
    """The percentage of its game's winnable deals that are easier, to a tenth. It proves no win."""
    return percent_below(score(deal), deal.variant)


def grade(deal: Position, at_least: Grade = Grade.GENTLE) -> Grade | None:
    """None for a deal that is easier than `at_least`. Most of those show it early in the work."""
    for ceiling in ceilings(deal):
        if (at_most := percent_below(ceiling, deal.variant)) < BEGINS_AT[at_least]:
            return None
    return Grade.of(at_most)


def percent_below(points: int, variant: Variant) -> float:
    if not has_grades(variant):
        raise ValueError("that game has no grades")
    marks = _percentiles()[variant.name]
    passed = bisect_left(marks, points)
    if passed in (0, len(marks)):
        return 100.0 if passed else 0.0
    low, high = marks[passed - 1 : passed + 1]
    return (10 * (passed - 1) + 10 * (points - low) // (high - low)) / 10


@functools.cache
def _percentiles() -> dict[str, list[int]]:
    return dict(json.loads(FILE.read_text(encoding="utf-8")))
