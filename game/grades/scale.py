"""Where a deal's score stands among those of random deals, and the word for that."""

from __future__ import annotations

import functools
import json
from bisect import bisect_left
from enum import StrEnum
from pathlib import Path

from game.grades.measure import ceilings, score
from game.rules.position import Position

FILE = Path(__file__).with_name("percentiles.json")
"""101 scores, from the lowest of many random deals to the highest."""


class Grade(StrEnum):
    GENTLE = "gentle"
    NORMAL = "normal"
    HARD = "hard"
    FIENDISH = "fiendish"

    @staticmethod
    def of(hardness: float) -> Grade:
        return next(each for each in reversed(Grade) if hardness >= BEGINS_AT[each])


BEGINS_AT = {Grade.GENTLE: 0, Grade.NORMAL: 20, Grade.HARD: 70, Grade.FIENDISH: 95}


def hardness(deal: Position) -> float:
    """The percentage of random deals that are easier, to a tenth. It proves no win."""
    return percent_below(score(deal))


def grade(deal: Position, at_least: Grade = Grade.GENTLE) -> Grade | None:
    """None for a deal that is easier than `at_least`. Most of those show it early in the work."""
    for ceiling in ceilings(deal):
        if (at_most := percent_below(ceiling)) < BEGINS_AT[at_least]:
            return None
    return Grade.of(at_most)


def percent_below(points: int) -> float:
    marks = _percentiles()
    passed = bisect_left(marks, points)
    if passed in (0, len(marks)):
        return 100.0 if passed else 0.0
    low, high = marks[passed - 1 : passed + 1]
    return (10 * (passed - 1) + 10 * (points - low) // (high - low)) / 10


@functools.cache
def _percentiles() -> list[int]:
    return list(json.loads(FILE.read_text(encoding="utf-8")))
