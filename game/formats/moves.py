"""Standard notation: source, then destination, as in ``36``, ``3a``, ``bh`` or ``48v4``."""

import re
import unicodedata
from enum import Enum
from functools import cache
from typing import NamedTuple

from game import rules
from game.language import Name, Noun, gettext, ngettext, sentences, series
from game.rules import Move
from game.rules.position import HOME, Cards, Position
from game.rules.variants import CELLS, COLUMNS, USUAL, Variant

ARROW = r"(?:-{1,2}>?|=?>|[\u2013\u2192])"
"""What may stand between a source and a destination."""
ANY_CELL = "r"
"""As a destination: the first empty cell."""
_TENTH = COLUMNS[-1]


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


@cache
def nameable(variant: Variant) -> Variant:
    """The table whose piles a move may name. To name a cell that was taken away is only illegal."""
    columns, cells = max(variant.columns, USUAL.columns), max(variant.cells, USUAL.cells)
    return variant._replace(columns=columns, cells=cells)


def pile_pattern(variant: Variant) -> str:
    piles = nameable(variant).piles
    return "10|" * (_TENTH in piles) + f"[{''.join(piles)}]"


@cache
def move_pattern(variant: Variant = USUAL) -> re.Pattern[str]:
    """Its groups are the source, the destination and any count."""
    pile = pile_pattern(variant)
    # Some write f, for foundation, in place of h. Only a column's card may go to any cell.
    target = f"{pile}|[hf]|(?<![a-z]){ANY_CELL}"
    return re.compile(rf"({pile}){ARROW}?({target})(?:v([1-9a-d]))?", re.IGNORECASE | re.ASCII)


def written_pile(pile: str) -> str:
    return "10" if pile == _TENTH else pile


def read_pile(text: str) -> str:
    return _TENTH if text == "10" else text


def pile_guide(variant: Variant) -> str:
    """Whole sentences that say what notation calls each pile."""
    # Translators: h is what the player types for the home piles, in every language.
    columns = gettext("The columns are 1 to {last}, and home is h.", last=variant.columns)
    if not variant.cells:
        return columns
    names = series(CELLS[: variant.cells])
    # Translators: {names} is like "a, b, c and d".
    cells = ngettext(
        "The free cell is {names}.", "The free cells are {names}.", variant.cells, names=names
    )
    return sentences(columns, cells)


def move_guide(variant: Variant) -> str:
    # Translators: 36 and 3a are moves, which are written the same in every language.
    how = gettext("To write a move, give where the card is and then where it goes, as in 36 or 3a.")
    return sentences(how, pile_guide(variant))


def parse_move(position: Position, text: str, dialect: Dialect = Dialect.MODERN) -> Move:
    """The move that the text means. The rules have still to judge it."""
    plain, variant = "".join(unicodedata.normalize("NFKC", text).split()).lower(), position.variant
    if not (found := move_pattern(variant).fullmatch(plain)):
        raise UnreadableMove(move_guide(variant))
    source, target, count = found.groups()
    target = HOME if target == "f" and target not in variant.piles else read_pile(target)
    notation = Notation(read_pile(source), target, int(count, 16) if count else None)
    return make_move(position, notation, dialect)


def make_move(position: Position, notation: Notation, dialect: Dialect) -> Move:
    source, target, count = notation
    target = _first_empty_cell(position) if target == ANY_CELL else target
    if source not in position.variant.piles:
        raise NothingToMove(gettext("This game has no {pile}.", pile=_named(source)))
    cards = position.pile(source)
    if not cards:
        raise NothingToMove(gettext("There is no card in {pile}.", pile=_named(source)))
    length = count or _length(position, rules.run_in(position, source), target, dialect)
    if length > len(cards):
        raise NothingToMove(
            gettext("There are not that many cards in {pile}.", pile=_named(source))
        )
    return Move(cards[-length], source, target)


def _named(pile: str) -> Name:
    """The same as `pile_name`, which is in a layer above this one."""
    noun = Noun("column {name}") if pile in COLUMNS else Noun("cell {name}")
    return noun(name=written_pile(pile))


def _first_empty_cell(position: Position) -> str:
    if None not in position.cells:
        raise NothingToMove(gettext("No cell is free."))
    return position.cell_names[position.cells.index(None)]


def write_move(position: Position, move: Move) -> str:
    """A move in the explicit dialect, given the position before it."""
    length = len(position.cards_from(move.card))
    needs_count = length > 1 and not position.pile(move.target)
    piles = written_pile(move.source) + written_pile(move.target)
    return piles + (f"v{length:x}" if needs_count else "")


def _length(position: Position, run: Cards, target: str, dialect: Dialect) -> int:
    if target not in position.column_names:
        return 1
    if column := position.pile(target):
        by_rank = column[-1].rank - run[-1].rank
        return by_rank if 1 <= by_rank <= len(run) else 1
    if dialect is Dialect.EXPLICIT:
        return 1
    most = rules.capacity(position, into_empty_column=True)
    longest = min(
        len(run), position.cells.count(None) + 1 if dialect is Dialect.CATALOGUE else most
    )
    # Where only its king could go there, the whole run was meant, however long.
    return longest if position.variant.may_start_column(run[-longest]) else len(run)
