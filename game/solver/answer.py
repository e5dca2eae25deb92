"""What the solver says, and how to make it stop."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from game import rules
from game.rules import Move
from game.rules.position import HOME, Position


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    line: tuple[Move, ...]
    """A win with every move written. Safe moves home are made as soon as they can be."""
    states: int
    """The positions that were kept, over all the searches. Never more than the budget."""
    spare: int = 0
    """What was left of the budget for shortening the line. With little, it may be very long."""


def player_moves(position: Position, line: Iterable[Move]) -> int:
    """The length of a line without its safe moves home, which auto-play makes."""
    total = 0
    for move in line:
        total += not (move.target == HOME and rules.is_safe_home(position, move.card))
        position = position.shift(*move)
    return total


class Stop:
    """Lets another thread end searches early. They then answer with what they have."""

    def __init__(self) -> None:
        # The kernel holds no GIL, so it watches plain memory.
        self.flag = bytearray(8)

    def set(self) -> None:
        self.flag[0] = 1

    def is_set(self) -> bool:
        return bool(self.flag[0])
