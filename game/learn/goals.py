"""What a step of a lesson can ask for. Each is a test of a position."""

from collections.abc import Callable

from game.rules.cards import KING, Card
from game.rules.position import Position

Goal = Callable[[Position], bool]


def ends(cards: str) -> Goal:
    """Some column ends with these."""
    run = tuple(map(Card, cards.split()))
    return lambda position: any(column[-len(run) :] == run for column in position.columns)


def in_a_cell(card: str) -> Goal:
    return lambda position: card in position.cells


def home(card: str) -> Goal:
    return lambda position: position.is_home(Card(card))


def emptied(column: str, free_cells: int) -> Goal:
    return lambda position: not position.pile(column) and position.cells.count(None) >= free_cells


def king_alone(position: Position) -> bool:
    return any(len(column) == 1 and column[0].rank == KING for column in position.columns)
