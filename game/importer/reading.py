"""One way to read a text, and the choices that led to it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto

from game.formats.links import Transcript
from game.formats.moves import Dialect


class Choice(Enum):
    """What was taken for granted where a text could be read otherwise. The player is told of it."""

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
class Reading(Transcript):
    dialect: Dialect | None = None
    """How the moves were read, if any were written."""
    other_dialects: tuple[Dialect, ...] = ()
    """Dialects in which the moves are legal too, but lead somewhere else."""
    choices: tuple[Choice, ...] = field(default=(), compare=False)
    """Apart from the dialect."""
    alternatives: tuple[Reading, ...] = field(default=(), compare=False)
    """The other games that the text could mean, in any dialect, the likeliest first."""
    skipped: tuple[int, ...] = field(default=(), compare=False)
    """The numbers of the lines on which words were passed over."""
