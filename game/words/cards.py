"""What cards and piles are called, in every form that the player's language has."""

from functools import cache

from game import language
from game.formats.moves import written_pile
from game.language import Name
from game.rules.cards import Card
from game.rules.position import HOME
from game.rules.variants import COLUMNS
from game.words.phrases import noun, phrase


def card_name(card: Card) -> Name:
    """As in "seven of hearts"."""
    return _card_name(card, language.current())


def brief_name(card: Card) -> str:
    """As in "seven hearts"."""
    return phrase("brief_card", rank=phrase(f"rank_{card[0]}"), suit=suit_name(card.suit))


def suit_name(suit: str) -> str:
    return phrase(f"suit_{suit}")


def pile_name(pile: str) -> Name:
    """As in "column 3", "cell a" or "home"."""
    return _pile_name(pile, language.current())


@cache
def _card_name(card: Card, _language: str) -> Name:
    return noun(f"card_{card[0]}", suit=phrase(f"of_{card.suit}"))


@cache
def _pile_name(pile: str, _language: str) -> Name:
    if pile == HOME:
        return noun("home")
    return noun("column" if pile in COLUMNS else "cell", name=written_pile(pile))
