"""Two ways to give a move that standard notation lacks: by its card, or by the board after it."""

from collections.abc import Iterable
from typing import NamedTuple

from game import rules
from game.formats.moves import ANY_CELL, NothingToMove
from game.language import gettext
from game.rules import Move
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.rules.variants import COLUMNS
from game.words.cards import card_name

ANY_COLUMN = "*"
"""As a destination: the first empty column."""


class CardMove(NamedTuple):
    """A move that names its card, as in "7H to 8S"."""

    card: Card
    source: str | None
    target: str
    """A pile, `ANY_CELL`, `ANY_COLUMN`, or the `Card` to be covered."""

    def move(self, position: Position, piles: Iterable[str]) -> Move:
        """Where any empty cell or column will do, it is the first such in `piles`."""
        target = self._pile(position, piles)
        return Move(self.card, self.source or position.find(self.card), target)

    def _pile(self, position: Position, piles: Iterable[str]) -> str:
        if isinstance(self.target, Card):
            if self.target in position.foundation(self.card.suit)[-1:]:
                return HOME
            pile = position.find(self.target)
            if pile not in COLUMNS or position.pile(pile)[-1] != self.target:
                raise NothingToMove(
                    gettext(
                        "The {card} is not the last card of a column.", card=card_name(self.target)
                    )
                )
            return pile
        if self.target not in (ANY_CELL, ANY_COLUMN):
            return self.target
        to_cell = self.target == ANY_CELL
        names = position.cell_names if to_cell else position.column_names
        for pile in piles:
            if pile in names and not position.pile(pile):
                return pile
        raise NothingToMove(
            gettext("No cell is free.") if to_cell else gettext("No column is empty.")
        )


class ShownBoard(NamedTuple):
    """A board among the moves, as solvers print one after each. It shows where the game stands."""

    readings: tuple[Position, ...]

    def shows(self, position: Position) -> bool:
        # Spacing is easily lost, and with it the order of the cells.
        return any(
            (shown.columns, shown.home) == (position.columns, position.home)
            for shown in self.readings
        )

    def move(self, position: Position) -> Move | None:
        """The one move that leads to this board."""
        moves = [move for move in rules.legal_moves(position) if self.shows(position.shift(*move))]
        exact = (move for move in moves if position.shift(*move) in self.readings)
        return next(exact, moves[0] if moves else None)
