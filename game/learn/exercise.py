"""What a lesson and a puzzle have in common."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game import rules
from game.play.history import Game
from game.rules import Move
from game.rules.position import Position


class Failure(NamedTuple):
    """What a puzzle offers once its game is lost."""

    retry: Game
    """Just before the move that lost it."""
    watch: Game | None
    """A turn further into a good attempt that fails. None at its end."""
    is_watched: bool = False


class Progress(NamedTuple):
    game: Game
    """With the moves that were accepted. The first that was not ends them."""
    task: str
    """What to do next, or once it is done, what was achieved."""
    hint: Move | None = None
    remark: str = ""
    """On the last move."""
    objection: str = ""
    """Why a move was not accepted."""
    missed: bool = False
    """Whether a move was wrong, and not merely beside the point."""
    done: bool = False
    shown: bool = False
    """Whether the hint's arrow is drawn without being asked for."""
    failure: Failure | None = None


class Exercise(Protocol):
    def title(self) -> str: ...

    def idea(self) -> str: ...

    def follow(self, moves: Sequence[Move]) -> Progress:
        """Raises `rules.IllegalMove`."""


def choices(position: Position) -> list[Move]:
    """The legal moves that change something, with one standing for all that come to the same."""
    found: dict[object, Move] = {}
    for move in rules.legal_moves(position):
        found.setdefault(position.shift(*move).shape, move)
    found.pop(position.shape, None)
    return list(found.values())
