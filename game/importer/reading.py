"""One way to read a text, and the choices that led to it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from game.formats.links import Transcript
from game.formats.moves import Dialect


class Choice(Enum):
    """What was taken for granted where a text could be read otherwise, as the player is told it."""

    TOP_LINE = "The top line was read as cells and foundations."
    ROWS = "The cards were read as rows."
    COLUMNS = "The cards were read as columns."
    DEALT_ACROSS = "The cards were dealt across the columns, in rows."
    DEALT_DOWN = "The cards were dealt one column after another."
    CELLS_FROM_THE_LEFT = "The cells were filled from the left, as the moves need."
    NAMED_DEAL = "The text names more than one deal, and it was read as {game}."
    FROM_ZERO = "The piles were counted from 0, as the moves need."
    FROM_ONE = "The piles were counted from 1, as the moves need."
    COUNTS_WORKED_OUT = (
        "The moves do not say how many cards go into an empty column, "
        "so that was worked out from the later ones."
    )
    OTHER_COUNTS = "Other numbers of cards were moved into the empty columns."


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
