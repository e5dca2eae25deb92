"""Small changes to a position, after which it still looks as if it came from a deal."""

from dataclasses import replace
from itertools import chain
from operator import lt, ne
from random import Random

from game import rules
from game.rules.cards import DECK, SUITS, Card
from game.rules.position import COLUMNS, Cards, Position

_DEALT = [len(DECK[first :: len(COLUMNS)]) for first in range(len(COLUMNS))]


def disguised(position: Position, chance: Random) -> Position:
    """The same problem, in other suits and with its piles in another order."""
    colours = chance.sample(["CS", "DH"], 2)
    suits = [suit for colour in colours for suit in chance.sample(colour, 2)]
    new, old = dict(zip("CSDH", suits, strict=True)), dict(zip(suits, "CSDH", strict=True))
    position = _renamed(position, {card: Card(card[0] + new[card.suit]) for card in DECK})
    order = sorted(range(len(COLUMNS)), key=lambda place: (-_DEALT[place], chance.random()))
    return Position(
        tuple(position.columns[place] for place in order),
        tuple(sorted(position.cells, key=lambda card: card is None)),
        tuple(position.home_rank(old[suit]) for suit in SUITS),
    )


def exchanged(position: Position, chance: Random) -> Position:
    """Two of the cards in play have changed places."""
    one, other = chance.sample([card for _, cards in position.piles() for card in cards], 2)
    return _renamed(position, {one: other, other: one})


def distance(position: Position, other: Position) -> int:
    """How many cards have been exchanged between the two."""
    places = (chain(each.cells, *each.columns) for each in (position, other))
    return sum(map(ne, *places))


def is_natural(position: Position) -> bool:
    """No column has more below its last run than it was dealt, and auto-play has nothing to do."""
    depths = (len(column) - len(rules.last_run(column)) for column in position.columns)
    return all(map(lt, depths, _DEALT)) and not rules.auto_play(position)[1]


def built(position: Position) -> int:
    """How many cards have been built on others."""
    return sum(len(rules.last_run(column)) - 1 for column in position.columns if column)


def _renamed(position: Position, names: dict[Card, Card]) -> Position:
    def pile(cards: Cards) -> Cards:
        return tuple(names.get(card, card) for card in cards)

    cells = tuple(card and names.get(card, card) for card in position.cells)
    return replace(position, columns=tuple(map(pile, position.columns)), cells=cells)
