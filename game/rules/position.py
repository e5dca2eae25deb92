"""Where the cards lie. What may move where is in `rules`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from game.rules import variants
from game.rules.cards import DECK, KING, SUITS, Card
from game.rules.variants import CELLS, COLUMNS, USUAL, Variant

HOME = "h"
PILES = (*COLUMNS, *CELLS, HOME)

Cards = tuple[Card, ...]

_OFFERED = frozenset(variants.OFFERED.values())
_SUIT_IN_ORDER = {suit: tuple(card for card in DECK if card.suit == suit) for suit in SUITS}


@lru_cache(maxsize=4096)
def _needed(home: tuple[int, ...]) -> Cards:
    ranks = zip(SUITS, home, strict=True)
    return tuple(_SUIT_IN_ORDER[suit][rank] for suit, rank in ranks if rank < KING)


@dataclass(frozen=True, slots=True)
class Position:
    columns: tuple[Cards, ...]
    """Each with its buried card first."""
    cells: tuple[Card | None, ...] = (None,) * USUAL.cells
    """One entry for each cell of this game."""
    home: tuple[int, ...] = (0,) * len(SUITS)
    """The rank that each foundation has reached, in the order of `SUITS`."""
    variant_name: str = USUAL.name

    @property
    def variant(self) -> Variant:
        return variants.sized(self.variant_name, len(self.columns), len(self.cells))

    @property
    def cards_home(self) -> int:
        return sum(self.home)

    @property
    def won(self) -> bool:
        return self.cards_home == len(DECK)

    @property
    def column_names(self) -> tuple[str, ...]:
        return COLUMNS[: len(self.columns)]

    @property
    def cell_names(self) -> tuple[str, ...]:
        return CELLS[: len(self.cells)]

    @property
    def shape(self) -> object:
        """The same for positions that differ only in the order of their cells or columns."""
        return frozenset(self.columns), self.home

    def is_home(self, card: Card) -> bool:
        return card.rank <= self.home_rank(card.suit)

    def home_rank(self, suit: str) -> int:
        return self.home[SUITS.index(suit)]

    def foundation(self, suit: str) -> Cards:
        return _SUIT_IN_ORDER[suit][: self.home_rank(suit)]

    def needed_home(self) -> Cards:
        """The next card of each unfinished foundation, wherever it lies."""
        return _needed(self.home)

    def pile(self, name: str) -> Cards:
        """The cards of a column or a cell."""
        if name in COLUMNS:
            return self.columns[COLUMNS.index(name)]
        card = self.cells[CELLS.index(name)]
        return (card,) if card else ()

    def piles(self) -> Iterator[tuple[str, Cards]]:
        """Each column, then each cell, with its name."""
        yield from zip(COLUMNS, self.columns, strict=False)
        for name, card in zip(CELLS, self.cells, strict=False):
            yield name, (card,) if card else ()

    def find(self, card: Card) -> str:
        """The name of the pile that holds a card."""
        for name, column in zip(COLUMNS, self.columns, strict=False):
            if card in column:
                return name
        return CELLS[self.cells.index(card)] if card in self.cells else HOME

    def cards_from(self, card: Card) -> Cards:
        """A card and all that lies on it in its column."""
        for column in self.columns:
            if card in column:
                return column[column.index(card) :]
        return (card,)

    def is_whole(self) -> bool:
        """Whether this is the table of a game that is offered, with each card on it once."""
        return self.variant in _OFFERED and self.has_each_card_once()

    def has_each_card_once(self) -> bool:
        if len(self.home) != len(SUITS) or not all(0 <= rank <= KING for rank in self.home):
            return False
        cards = [card for card in self.cells if card]
        for pile in (*self.columns, *map(self.foundation, SUITS)):
            cards += pile
        return len(cards) == len(set(cards)) == len(DECK)

    def shift(self, card: Card, source: str, target: str) -> Position:
        """Carry a card, and all that lies on it, to another pile without asking the rules."""
        columns, cells, home = list(self.columns), list(self.cells), list(self.home)
        carried: Cards = (card,)
        if source in COLUMNS:
            index = COLUMNS.index(source)
            depth = columns[index].index(card)
            columns[index], carried = columns[index][:depth], columns[index][depth:]
        elif source == HOME:
            home[SUITS.index(card.suit)] -= 1
        else:
            cells[CELLS.index(source)] = None

        if target in COLUMNS:
            columns[COLUMNS.index(target)] += carried
        elif target == HOME:
            home[SUITS.index(card.suit)] += 1
        else:
            cells[CELLS.index(target)] = card
        return Position(tuple(columns), tuple(cells), tuple(home), self.variant_name)
