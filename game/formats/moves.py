"""Standard notation: source, then destination, as in ``36``, ``3a``, ``bh`` or ``48v4``."""

import re
import unicodedata
from enum import Enum
from typing import NamedTuple

from game import rules
from game.rules import Move
from game.rules.position import COLUMNS, HOME, Cards, Position

ARROW = r"(?:-{1,2}>?|=?>|[\u2013\u2192])"
"""What may stand between a source and a destination."""
ANY_CELL = "r"
"""As a destination: the first empty cell."""
# Some write f, for foundation, in place of h. Only a column's card may go to any cell.
MOVE = re.compile(
    rf"([1-8a-d]){ARROW}?([1-8a-dhf]|(?<![a-d])r)(?:v([1-9a-d]))?", re.IGNORECASE | re.ASCII
)


class Dialect(Enum):
    """The dialects differ in auto-play, and in what a plain move into an empty column carries."""

    EXPLICIT = "explicit"
    CATALOGUE = "catalogue"
    MODERN = "modern"

    @property
    def auto_plays(self) -> bool:
        return self is not Dialect.EXPLICIT


class UnreadableMove(ValueError):
    """Text that is not standard notation. The message is fit to show to a player."""


class NothingToMove(ValueError):
    """Good notation for cards that are not there. The message is fit to show to a player."""


class Notation(NamedTuple):
    """What a move's text says, before any position gives it a meaning."""

    source: str
    target: str
    length: int | None = None


def parse_move(position: Position, text: str, dialect: Dialect = Dialect.MODERN) -> Move:
    """The move that the text means. The rules have still to judge it."""
    found = MOVE.fullmatch("".join(unicodedata.normalize("NFKC", text).split()).lower())
    if not found:
        raise UnreadableMove(
            "A move is a source and a destination, such as 36 or 3a: "
            "columns are 1 to 8, cells are a to d, and home is h."
        )
    source, target, count = found.groups()
    notation = Notation(source, target.replace("f", HOME), int(count, 16) if count else None)
    return make_move(position, notation, dialect)


def make_move(position: Position, notation: Notation, dialect: Dialect) -> Move:
    source, target, count = notation
    target = _first_empty_cell(position) if target == ANY_CELL else target
    place = f"column {source}" if source in COLUMNS else f"cell {source}"
    if source not in (*COLUMNS, *position.cell_names):
        raise NothingToMove(f"This game has no {place}.")
    cards = position.pile(source)
    if not cards:
        raise NothingToMove(f"There is no card in {place}.")
    length = count or _length(position, rules.last_run(cards), target, dialect)
    if length > len(cards):
        raise NothingToMove(f"There are not {length} cards in {place}.")
    return Move(cards[-length], source, target)


def _first_empty_cell(position: Position) -> str:
    if None not in position.cells:
        raise NothingToMove("No cell is empty.")
    return position.cell_names[position.cells.index(None)]


def write_move(position: Position, move: Move) -> str:
    """A move in the explicit dialect, given the position before it."""
    length = len(position.cards_from(move.card))
    needs_count = length > 1 and not position.pile(move.target)
    return move.source + move.target + (f"v{length:x}" if needs_count else "")


def _length(position: Position, run: Cards, target: str, dialect: Dialect) -> int:
    if target not in COLUMNS:
        return 1
    if column := position.pile(target):
        by_rank = column[-1].rank - run[-1].rank
        return by_rank if 1 <= by_rank <= len(run) else 1
    if dialect is Dialect.EXPLICIT:
        return 1
    if dialect is Dialect.CATALOGUE:
        return min(len(run), position.cells.count(None) + 1)
    return min(len(run), rules.capacity(position, into_empty_column=True))
