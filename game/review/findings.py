"""What a review has found, so far or in the end."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game.play.history import Turn
from game.review.best_wins import Win
from game.review.explanations import Explanation
from game.rules.position import Position
from game.solver import Verdict

NOISE = 1
"""Two searches of one position may differ by so many moves, so such a loss is no mistake."""
MOST_MOMENTS = 3


class Kind(StrEnum):
    WAITING = "waiting"
    SOUND = "sound"
    MISTAKE = "mistake"
    LOSING = "losing"
    """Proved winnable before it, and proved lost after it."""
    HOPELESS = "hopeless"
    """The game was lost already."""
    UNSURE = "unsure"
    LEFT_OUT = "left-out"


@dataclass(frozen=True, slots=True)
class Finding:
    """Of one turn."""

    number: int
    before: Position
    turn: Turn
    after: Position
    kind: Kind
    verdict: Verdict
    """Of the position after it."""
    best: Win | None = None
    """The best win known from the position before it."""
    is_short: bool = False
    """Whether `best` has been searched well enough for its length to mean something."""
    wasted: int = 0
    """Its own moves and those of the best win after it, less those of `best`. 0 if unsure."""
    explanation: Explanation | None = None
    """For a mistake, and for the turn after which no win is known."""


@dataclass(frozen=True, slots=True, eq=False)
class Review:
    start: Position
    start_verdict: Verdict
    findings: tuple[Finding, ...]
    done: bool

    @property
    def end(self) -> Position:
        return self.findings[-1].after if self.findings else self.start

    @property
    def end_verdict(self) -> Verdict:
        return self.findings[-1].verdict if self.findings else self.start_verdict

    @property
    def moves(self) -> int:
        return sum(len(each.turn) for each in self.findings)

    @property
    def is_sound(self) -> bool:
        """Whether every turn was looked at, and none found wanting."""
        return all(each.kind is Kind.SOUND for each in self.findings)

    def of_kind(self, kind: Kind) -> list[Finding]:
        return [each for each in self.findings if each.kind is kind]

    def moments(self, most: int = MOST_MOMENTS) -> list[Finding]:
        """The few turns that mattered most, in the order of play."""
        once = {
            (each.before, each.turn): each for each in reversed(self.findings) if each.explanation
        }
        ranked = sorted(
            once.values(), key=lambda each: (each.kind is Kind.MISTAKE, -each.wasted, each.number)
        )
        return sorted(ranked[:most], key=lambda each: each.number)
