"""Telling cards from moves. Many words, such as ``5h`` and ``ad``, could be either."""

from __future__ import annotations

import re

from game.cards import RANKS, SUITS, Card
from game.notation.text import Line

_RANK_SPELLINGS = {**{rank: rank for rank in RANKS}, "10": "T", "0": "T", "1": "A"}
_SUIT_SYMBOLS = dict(zip(SUITS, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True))
SUIT_SPELLINGS = {sign: suit for suit in SUITS for sign in suit + _SUIT_SYMBOLS[suit]}
_CARDS = {
    rank_text + suit_text: Card(rank + suit)
    for rank_text, rank in _RANK_SPELLINGS.items()
    for suit_text, suit in SUIT_SPELLINGS.items()
}
_MOVE = re.compile(r"[1-8a-d][1-8a-dh](?:v[1-9a-d])?")
_GAP = re.compile(r"[-*._]{1,3}")
_RULE = re.compile(r"[-=_*~+:|,;\s\u2500-\u257f]+")


def as_card(word: str) -> Card | None:
    return _CARDS.get(word.upper())


def is_move(word: str) -> bool:
    return bool(_MOVE.fullmatch(word.lower()))


def is_surely_card(word: str) -> bool:
    return as_card(word) is not None and not is_move(word)


def is_gap(word: str) -> bool:
    """Whether a word stands for a place with no card in it."""
    return bool(_GAP.fullmatch(word))


def is_rule(line: Line) -> bool:
    """Whether a line is only drawn: a row of dashes, or the fence round a block of code."""
    text = line.text.strip()
    drawn = _RULE.fullmatch(text) and len(re.sub(r"[:|,;\s]", "", text)) > 1
    return bool(drawn) or text.startswith("```")
