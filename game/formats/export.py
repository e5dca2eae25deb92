"""A board or a whole game as text, which the importer and Freecell Solver read."""

from collections.abc import Iterable

from game import rules
from game.formats.errors import check_move_count
from game.formats.moves import Dialect, write_move
from game.rules import Move, deals
from game.rules.cards import RANKS
from game.rules.position import Position
from game.rules.variants import Variant

_MOVES_ON_A_LINE = 10


def write_board(position: Position) -> str:
    ranks = (f"{suit}-{('0' + RANKS)[position.home_rank(suit)]}" for suit in "HCDS")
    lines = [
        " ".join(["Foundations:", *ranks]),
        " ".join(["Freecells:", *(card or "-" for card in position.cells)]),
        *(" ".join([":", *column]) for column in position.columns),
        # Freecell Solver refuses a comment line above the columns, but never looks below them.
        *_write_variant(position.variant),
    ]
    return "\n".join(lines) + "\n"


def write_game(deal_id: str | None, start: Position, moves: Iterable[Move]) -> str:
    """Every move, auto-play included, in the explicit dialect. Raises `TooLarge`."""
    position, written = start, []
    for move in moves:
        written.append(write_move(position, move))
        position = rules.apply(position, move)
    check_move_count(len(written))

    if deal_id and deals.deal(deal_id, start.variant) == start:
        lines = [f"#{deals.parse_deal_id(deal_id)}", *_write_variant(start.variant)]
    else:
        lines = write_board(start).splitlines()
    if written:
        # Unnamed, a game with auto-play off could be read as one with it on.
        lines.append(f"# dialect: {Dialect.EXPLICIT.value}")
    for first in range(0, len(written), _MOVES_ON_A_LINE):
        lines.append(" ".join(written[first : first + _MOVES_ON_A_LINE]))
    return "\n".join(lines) + "\n"


def _write_variant(variant: Variant) -> list[str]:
    return [f"# {name}: {value}" for name, value in variant.fields.items()]
