"""One way to read a text, and the choices that led to it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from game.formats.links import Transcript
from game.formats.moves import Dialect
from game.language import Message


class Choice(Enum):
    """What was taken for granted where a text could be read otherwise, as the player is told it."""

    TOP_LINE = Message("The top line was read as the free cells and home piles.")
    ROWS = Message("The cards were read as rows.")
    COLUMNS = Message("The cards were read as columns.")
    DEALT_ACROSS = Message("The cards were dealt one row after another.")
    DEALT_DOWN = Message("The cards were dealt one column after another.")
    CELLS_FROM_THE_LEFT = Message("To fit the moves, the free cells were filled from the left.")
    # Translators: {game} is like "deal 617".
    NAMED_DEAL = Message("The text names more than one deal. It was read as {game}.")
    FROM_ZERO = Message("To fit the moves, the columns and cells were numbered from 0.")
    FROM_ONE = Message("To fit the moves, the columns and cells were numbered from 1.")
    COUNTS_WORKED_OUT = Message(
        "The text does not say how many cards move to an empty column, "
        "so this was worked out from the later moves."
    )
    OTHER_COUNTS = Message("A different number of cards was moved to an empty column.")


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
