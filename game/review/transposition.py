"""Plays a winning line from a position close to its own.

Most of a player's moves are the line's own in another order, or do it no harm. Showing that
takes a small part of a search's time, and has none of a search's noise.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game import rules
from game.rules import Move
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS

_A_CELL, _AN_EMPTY_COLUMN = "cell", "column"


class Obstacle(NamedTuple):
    """The first move of a line that cannot be made from the other position."""

    at: int
    move: Move
    meant: Position
    """Before that move, as the line has the cards."""
    actual: Position


def transpose(line: Iterable[Move], origin: Position, position: Position) -> list[Move] | None:
    """A win from `position` that puts each card where `line` does from `origin`, if there is one.

    A move is left out if its card is there already. The rules judge all the others.
    """
    followed = _follow(line, origin, position)
    return None if isinstance(followed, Obstacle) else followed


def obstacle(line: Iterable[Move], origin: Position, position: Position) -> Obstacle | None:
    followed = _follow(line, origin, position)
    return followed if isinstance(followed, Obstacle) else None


def place_of(position: Position, card: Card, pile: str = "") -> str:
    """Home, a cell, an empty column, or the card that it lies on, whichever pile that is in."""
    pile = pile or position.find(card)
    if pile not in COLUMNS:
        return HOME if pile == HOME else _A_CELL
    column = position.pile(pile)
    depth = column.index(card)
    return column[depth - 1] if depth else _AN_EMPTY_COLUMN


def _follow(
    line: Iterable[Move], origin: Position, position: Position
) -> list[Move] | Obstacle | None:
    position, moves = rules.auto_play(position)
    for index, wanted in enumerate(line):
        meant, origin, card = origin, origin.shift(*wanted), wanted.card
        place, source = place_of(origin, card, wanted.target), position.find(card)
        if source == HOME or place_of(position, card, source) == place:
            continue
        target = _pile_for(position, place)
        if not target or rules.objection(position, move := Move(card, source, target)):
            return Obstacle(index, wanted, meant, position)
        position, sent_home = rules.auto_play(position.shift(*move))
        moves += [move, *sent_home]
    return moves if position.won else None


def _pile_for(position: Position, place: str) -> str | None:
    if place == HOME:
        return HOME
    if place == _A_CELL:
        return CELLS[position.cells.index(None)] if None in position.cells else None
    if place == _AN_EMPTY_COLUMN:
        return COLUMNS[position.columns.index(())] if () in position.columns else None
    pile = position.find(Card(place))
    return pile if pile in COLUMNS else None
