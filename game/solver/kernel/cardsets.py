"""A card is its index in `DECK`, 4 * rank + suit with the ace as rank 0. A set is a bit mask.

The suits run C D H S, so `card ^ 1` and `card ^ 2` are that rank in the other colour.
"""

from typing import NamedTuple

from game.solver.kernel.native import inline

ALL = (1 << 52) - 1
ACES = 0xF
ACES_AND_TWOS = 0xFF
KINGS = ACES << 48
CLUBS = ALL // 0xF
KING = 12

_CLUBS_AND_HEARTS = 0b0101 * CLUBS
_CLUBS_AND_DIAMONDS = 0b0011 * CLUBS


class Rules(NamedTuple):
    """A `Variant`, as the kernel reads it."""

    columns: int
    cells: int
    by_suit: int
    """Every bit, or none."""
    starters: int
    """The cards that may start a column."""


@inline
def rank(card: int) -> int:
    return card >> 2


@inline
def has(cards: int, card: int) -> int:
    return (cards >> card) & 1


@inline
def ranks_below(limit: int) -> int:
    return (1 << 4 * limit) - 1


@inline
def suit_of(card: int) -> int:
    return CLUBS << (card & 3)


@inline
def first_parent(card: int, rules: Rules) -> int:
    """One of the two cards that this one fits on. Where cards build by suit, they are the same."""
    return (card + 4) ^ (1 & ~rules.by_suit)


@inline
def second_parent(card: int, rules: Rules) -> int:
    return (card + 4) ^ (2 & ~rules.by_suit)


@inline
def parents(card: int, rules: Rules) -> int:
    # Those of each suit, as a hexadecimal digit. Clubs have the lowest.
    of_suit = 0x8421 if rules.by_suit else 0x6996
    return ((of_suit >> 4 * (card & 3) & ACES) << (card & ~3) + 4) & ALL


@inline
def _other_colour(cards: int) -> tuple[int, int]:
    """The set with `^ 1` applied to each card, and with `^ 2`."""
    first = (cards & _CLUBS_AND_HEARTS) << 1 | (cards >> 1) & _CLUBS_AND_HEARTS
    second = (cards & _CLUBS_AND_DIAMONDS) << 2 | (cards >> 2) & _CLUBS_AND_DIAMONDS
    return first, second


@inline
def first_parents(cards: int, rules: Rules) -> int:
    return (cards if rules.by_suit else _other_colour(cards)[0]) << 4


@inline
def second_parents(cards: int) -> int:
    return _other_colour(cards)[1] << 4


@inline
def fitting(cards: int, rules: Rules) -> int:
    """The cards that fit on any of these."""
    first, second = _other_colour(cards)
    return (cards if rules.by_suit else first | second) >> 4


@inline
def needed(home: int) -> int:
    """The next card of each unfinished foundation."""
    return (home << 4 | ACES) & ~home & ALL


@inline
def safe(home: int, rules: Rules) -> int:
    """The cards that auto-play would send home in their turn."""
    first, second = _other_colour(home)
    return (first & second) << 4 | ACES_AND_TWOS | rules.by_suit
