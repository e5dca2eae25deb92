"""The 52 cards."""

from __future__ import annotations

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = len(RANKS)


class Card(str):
    """A card is its own code, such as ``Card("TH")``, so it compares and prints as one."""

    __slots__ = ("rank", "red", "suit")

    rank: int
    """Ace is 1, king is 13."""
    suit: str
    red: bool

    def __new__(cls, code: str) -> Card:
        try:
            return BY_CODE[code]
        except KeyError:
            raise ValueError(f"{code!r} is not a card") from None

    @staticmethod
    def of(rank: int, suit: str) -> Card:
        return Card(RANKS[rank - 1] + suit)


def _print_card(rank: int, suit: str) -> Card:
    card = str.__new__(Card, RANKS[rank - 1] + suit)
    card.rank, card.suit, card.red = rank, suit, suit in "DH"
    return card


# Every deal starts from this order, AC AD AH AS 2C ... KS, so it can never change.
DECK = tuple(_print_card(rank, suit) for rank in range(1, KING + 1) for suit in SUITS)
BY_CODE: dict[str, Card] = {card: card for card in DECK}
