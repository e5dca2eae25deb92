"""The kinds of mistake that a player can learn to avoid, and which of them a move is."""

from enum import StrEnum

from game.coach.winning_lines import as_turns
from game.play.history import Turn
from game.review.causes import SOON, Cause, Fault, played_on
from game.review.transposition import place_of
from game.rules import Move
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS

LOW = 4
"""A card is low if it is next to go home, or at most so many ranks above the lowest foundation."""

_BLOCKING = (Fault.TOOK_PLACE, Fault.TOOK_BASE, Fault.COVERED, Fault.LENGTHENED)


class Theme(StrEnum):
    """The values are stored, and are in addresses."""

    CELL = "cell"
    COLUMN = "column"
    BURY = "bury"
    HOME = "home"
    ORDER = "order"
    BLOCK = "block"


def theme_of(position: Position, played: Move, better: Turn, cause: Cause | None) -> Theme | None:
    """`cause` is what the played move does to the `better` line. The most telling theme wins."""
    fault, turns = cause and cause.fault, as_turns(position, better)
    if fault is Fault.TOOK_BASE and played.target == HOME:
        return Theme.HOME
    if fault in (Fault.COVERED, Fault.LENGTHENED) and buried(position, played, better):
        return Theme.BURY
    if _comes_second(position, played, turns):
        return Theme.ORDER
    if fault is Fault.NO_COLUMN or (fault is Fault.NO_ROOM and played.target in COLUMNS):
        return Theme.COLUMN
    if _first_empties_a_column(position, turns) and not _empties(position, (played,)):
        return Theme.COLUMN
    if played.target in CELLS and fault in (Fault.NO_CELL, Fault.NO_ROOM, Fault.DETOUR):
        return Theme.CELL
    return Theme.BLOCK if fault in _BLOCKING else None


def buried(position: Position, played: Move, better: Turn) -> Card | None:
    """The first low card that the better line sends home from under the played one's place."""
    under = position.pile(played.target) if played.target in COLUMNS else ()
    most, needed = min(min(position.home) + LOW, played.card.rank - 1), position.needed_home()
    sent = (move.card for move in better if move.target == HOME and move.card in under)
    return next((card for card in sent if card.rank <= most or card in needed), None)


def _comes_second(position: Position, played: Move, turns: list[Turn]) -> bool:
    if len(turns) < 2 or turns[1][0].card != played.card or turns[0][0].card == played.card:
        return False
    later = played_on(position, (*turns[0], turns[1][0]))
    return place_of(later, played.card) == place_of(position.shift(*played), played.card)


def _first_empties_a_column(position: Position, turns: list[Turn]) -> bool:
    """Soon, and before any card goes home."""
    for turn in turns[:SOON]:
        if any(move.target == HOME for move in turn):
            return False
        if _empties(position, turn):
            return True
        position = played_on(position, turn)
    return False


def _empties(position: Position, turn: Turn) -> bool:
    return played_on(position, turn).columns.count(()) > position.columns.count(())
