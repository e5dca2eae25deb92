"""What a lesson and a puzzle have in common."""

from typing import NamedTuple

from game import rules
from game.play.history import Game
from game.rules import Move
from game.rules.position import Position


class Progress(NamedTuple):
    game: Game
    """With the moves that were accepted. The first that was not ends them."""
    task: str
    """What to do next, or once it is done, what was achieved."""
    hint: Move | None
    """None once it is done."""
    objection: str = ""
    """Why a move was not accepted."""
    missed: bool = False
    """Whether that move was wrong, and not merely beside the point."""

    @property
    def done(self) -> bool:
        return self.hint is None


def shape(position: Position) -> object:
    """The same for positions that differ only in the order of their cells or columns."""
    return frozenset(position.columns), frozenset(position.cells)


def choices(position: Position) -> list[Move]:
    """The legal moves that change something, with one standing for all that come to the same."""
    found: dict[object, Move] = {}
    for move in rules.legal_moves(position):
        found.setdefault(shape(position.shift(*move)), move)
    found.pop(shape(position), None)
    return list(found.values())


def is_reversible(position: Position, move: Move) -> bool:
    """Whether the next move could put it back, so that it risks nothing."""
    back = Move(move.card, move.target, move.source)
    return not rules.objection(position.shift(*move), back)
