"""Moves in words: "Move a card from stack 1 to freecell 0", "JD to temp" or "AS out"."""

import re
from typing import NamedTuple

from game.formats.cards import read_card
from game.formats.moves import ANY_CELL, ARROW, Notation, nameable
from game.importer.moves.instructions import ANY_COLUMN, CardMove
from game.importer.text.tokens import CELL_WORD, COLUMN_WORD, HOME_WORD, TO_WORD, VERB
from game.rules.cards import Card
from game.rules.position import HOME
from game.rules.variants import CELLS, COLUMNS, Variant

_PILE = rf"(?:{COLUMN_WORD}|{CELL_WORD}) ?(?:\d\d?|[a-gk])|10|[1-9a-gk]"
_SENTENCE = re.compile(
    rf"(?:(?:{VERB}) )?(?:the )?"
    rf"(?:(?P<count>a|one|\d\d?) cards? |(?P<card>[^ >-]{{1,3}}?)(?: |(?={ARROW})))??"
    rf"(?:(?P<from>from )?(?P<source>{_PILE}) ?)?"
    rf"(?P<to>(?:{TO_WORD}) |{ARROW} ?)?(?:(?:the|an?) )?"
    rf"(?:(?P<home>{HOME_WORD})(?: pile)?"
    rf"|(?:empty )?(?P<target>{_PILE})"
    rf"|(?:empty )?(?P<cell>{CELL_WORD})s?"
    rf"|(?P<column>(?:empty|new|free)(?: (?:{COLUMN_WORD}|space))?)"
    rf"|(?P<onto>[^ ]{{1,3}}))"
)
_NUMBERED = re.compile(rf"(?:(?P<column>{COLUMN_WORD})|{CELL_WORD}) ?(?P<number>\d+)")
_LONGEST = 80


class NoSuchPile(LookupError):
    pass


class Sentence(NamedTuple):
    """Its piles are as it names them, since only the whole text tells how they are counted."""

    card: Card | None
    length: int | None
    source: str | None
    target: str

    @property
    def numbers_piles(self) -> bool:
        return any(_NUMBERED.fullmatch(pile or "") for pile in (self.source, self.target))

    def instruction(self, first: int, variant: Variant) -> Notation | CardMove:
        """The move, where piles are counted from `first`. Raises `NoSuchPile`."""
        table = nameable(variant)
        source = self.source and _pile(self.source, first, table)
        target = _pile(self.target, first, table)
        if self.card:
            return CardMove(self.card, source, target)
        return Notation(source or "", target, self.length)


def read_sentence(text: str) -> Sentence | None:
    plain = " ".join(text.lower().split()).rstrip(".!")
    found = _SENTENCE.fullmatch(plain) if len(plain) <= _LONGEST else None
    if not found or not (found["to"] or found["home"]):
        return None
    card, onto = read_card(found["card"] or ""), read_card(found["onto"] or "")
    if (found["card"] and not card) or (found["onto"] and not onto):
        return None
    # With no card named, only a source and a definite destination say what moves.
    if not card and (onto or found["column"] or not found["source"]):
        return None
    # "2 out" is more likely a card that has lost its suit.
    if 0 < len(found["source"] or "") <= len("10") and not found["from"]:
        return None
    count = found["count"]
    length = None if not count else int(count) if count.isdigit() else 1
    unnumbered = HOME if found["home"] else ANY_CELL if found["cell"] else ANY_COLUMN
    target = onto or found["target"] or unnumbered
    return Sentence(card, length, found["source"], target) if length != 0 else None


def opens_with_sentence(text: str) -> bool:
    words = text[:_LONGEST].replace(",", " ").split()
    return any(read_sentence(" ".join(words[:end])) for end in range(2, len(words) + 1))


def _pile(name: str, first: int, table: Variant) -> str:
    if isinstance(name, Card):
        return name
    if not (found := _NUMBERED.fullmatch(name)):
        if re.match(COLUMN_WORD, name):
            raise NoSuchPile(name)
        return name[-1]
    piles = COLUMNS[: table.columns] if found["column"] else CELLS[: table.cells]
    place = int(found["number"]) - first
    if place not in range(len(piles)):
        raise NoSuchPile(name)
    return piles[place]
