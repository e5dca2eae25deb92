"""Reads what is typed in the command field, in the player's own words as well as in English."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from game import language
from game.formats.cards import SUIT_SPELLINGS, read_card
from game.formats.moves import read_pile
from game.language import Label
from game.play.settings import OWN_LETTERS
from game.rules.cards import DECK, Card
from game.rules.position import PILES
from game.words.cards import card_name, pile_name, suit_name
from game.words.phrases import phrase

COMMANDS = {
    # Translators: Each typed command is one easy word, and differs from all the others.
    "undo": Label("typed command", "undo"),
    "redo": Label("typed command", "redo"),
    "finish": Label("typed command", "finish"),
    "restart": Label("typed command", "restart"),
    "hint": Label("typed command", "hint"),
    # Translators: Asks whether the game can still be won.
    "verdict": Label("typed command", "verdict"),
    "rewind": Label("typed command", "rewind"),
    # Translators: Reads a pile aloud. What to read comes after it.
    "read": Label("typed command", "read"),
    # Translators: Says where a card is. The card comes after it.
    "find": Label("typed command", "find"),
    # Translators: Says where the cards are that go home next.
    "next": Label("typed command", "next"),
    # Translators: Lists the legal moves.
    "moves": Label("typed command", "moves"),
    "score": Label("typed command", "score"),
    "help": Label("typed command", "help"),
    # Translators: In a lesson or puzzle, says again what to do.
    "task": Label("typed command", "task"),
    # Translators: In a puzzle, goes back to before the move that lost.
    "retry": Label("typed command", "retry"),
    # Translators: In a puzzle, shows why that move loses.
    "watch": Label("typed command", "watch"),
}
PLACES = {
    # Translators: Typed after "read", for all the free cells.
    "cells": Label("typed command", "cells"),
    # Translators: Typed after "read", for the home piles.
    "home": Label("typed command", "home"),
    # Translators: Typed after "read", for the whole table.
    "all": Label("typed command", "all"),
}

_WITH_AN_OBJECT = ("read", "find")
_ACCENTS = re.compile("[\u0300-\u036f]")
# A Russian keyboard has letters that look just like those of some cells.
_LOOK_ALIKES = str.maketrans("\u0430\u0441\u0435\u043a", "acek")


def tidy(text: str) -> str:
    """Undo what phone keyboards and dictation add to a command. `pages/table.js` does so too."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split()).rstrip(".。")


def command(typed: str) -> tuple[str, str]:
    """The English name of the command that it begins with, if any, and the rest."""
    text = _without_accents(typed.strip("¿?")) or "help"
    for word, name in _commands(language.current()).items():
        rest = text.removeprefix(word)
        # Japanese and Chinese put no space after the word.
        runs_on = rest[:1].isalpha() and word[-1].isascii()
        if rest != text and (not rest or (name in _WITH_AN_OBJECT and not runs_on)):
            return name, rest.strip()
    return "", typed


def move(typed: str) -> str:
    return typed.translate(_LOOK_ALIKES)


def place(typed: str) -> str:
    """A pile's name in notation, or a key of `PLACES`, if it is either."""
    bare = re.sub("^(column|cell) ", "", typed)
    return _places(language.current()).get(_key(typed)) or read_pile(move(bare))


def card(typed: str) -> Card | None:
    return read_card(typed) or _cards(language.current()).get(_key(typed))


@cache
def _commands(_language: str) -> dict[str, str]:
    """The longest first, as one word may begin with another."""
    own = {_without_accents(tidy(word())): name for name, word in COMMANDS.items()}
    words = own | {name: name for name in COMMANDS}
    return dict(sorted(words.items(), key=lambda each: -len(each[0])))


@cache
def _places(_language: str) -> dict[str, str]:
    piles = {_key(form): pile for pile in PILES for form in pile_name(pile).forms.values()}
    return piles | {_key(word()): name for name, word in PLACES.items()}


@cache
def _cards(_language: str) -> dict[str, Card]:
    return {_key(spelling): each for each in DECK for spelling in _spellings(each)}


def _spellings(card: Card) -> Iterator[str]:
    """Its names, and its rank and suit in either order, as words or as on its corner."""
    letters = dict(zip("AJQK", OWN_LETTERS().split(), strict=True)) | {"T": "10"}
    word, corner = phrase(f"rank_{card[0]}").lower(), letters.get(card[0], card[0])
    signs = [
        sign for sign, suit in SUIT_SPELLINGS.items() if suit == card.suit and not sign.isalpha()
    ]
    for name in card_name(card).forms.values():
        yield from (name, name.lower().replace(word, corner))
    for rank in (word, corner):
        for suit in (suit_name(card.suit), phrase(f"of_{card.suit}"), *signs):
            yield from (rank + suit, suit + rank)


def _key(text: str) -> str:
    return re.sub(r"[\s'’\ufe0f-]", "", _without_accents(tidy(text))).replace("œ", "oe")


def _without_accents(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text))
