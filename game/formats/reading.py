"""A game, as read from a text or a link."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto

from game.formats.moves import Dialect
from game.rules import Move
from game.rules.position import Position

Turns = tuple[tuple[Move, ...], ...]


class Way(Enum):
    """A way of reading a text that could have been read otherwise. `remarks` has the words."""

    TOP_LINE = auto()
    ROWS = auto()
    COLUMNS = auto()
    DEALT_ACROSS = auto()
    DEALT_DOWN = auto()
    CELLS_FROM_THE_LEFT = auto()
    NAMED_DEAL = auto()
    FROM_ZERO = auto()
    FROM_ONE = auto()
    COUNTS_WORKED_OUT = auto()
    OTHER_COUNTS = auto()


@dataclass(frozen=True, slots=True)
class Reading:
    deal_id: str | None
    """None for a game that starts from a board."""
    start: Position
    turns: Turns
    """Each is a player's move, with the auto-play that followed it."""
    position: Position
    """Where the turns lead."""
    dialect: Dialect | None = None
    """How the moves were read, if any were written."""
    others: tuple[Dialect, ...] = ()
    """Dialects in which the moves are legal too, but lead somewhere else."""
    ways: tuple[Way, ...] = field(default=(), compare=False)
    """The choices that were made on the way here, the dialect apart."""
    rivals: tuple[Reading, ...] = field(default=(), compare=False)
    """The other games that the text could mean, the likeliest first, those of `others` too."""
    skipped: tuple[int, ...] = field(default=(), compare=False)
    """The numbers of the lines on which words were passed over."""
