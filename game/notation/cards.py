"""One card, in any of the ways that people and programs write it."""

from __future__ import annotations

import re
import unicodedata

from game.cards import RANKS, SUITS, Card

_RANK_WORDS = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_SUIT_WORDS = dict(zip(SUITS, ("CLUB", "DIAMOND", "HEART", "SPADE"), strict=True))
_SUIT_SYMBOLS = dict(zip(SUITS, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True))

RANK_SPELLINGS = {**{rank: rank for rank in RANKS}, "10": "T", "0": "T", "1": "A"}
SUIT_SPELLINGS = {sign: suit for suit in SUITS for sign in suit + _SUIT_SYMBOLS[suit]}
RANK_NAMES = dict(zip(_RANK_WORDS.split(), RANKS, strict=True)) | {"DEUCE": "2", "KNAVE": "J"}
SUIT_NAMES = {word + plural: suit for suit, word in _SUIT_WORDS.items() for plural in ("", "S")}

# Unicode gives each suit a row of sixteen pictures, with a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A0 + 16 * row + place): Card(rank + suit)
    for row, suit in enumerate("SHDC")
    for place, rank in zip((*range(1, 12), 13, 14), RANKS, strict=True)
}
_CODES = _PICTURES | {
    code: Card(rank + suit)
    for rank_text, rank in RANK_SPELLINGS.items()
    for suit_text, suit in SUIT_SPELLINGS.items()
    for code in (rank_text + suit_text, suit_text + rank_text)
}
_NAMES = {
    name: Card(rank + suit)
    for rank_text, rank in (RANK_SPELLINGS | RANK_NAMES).items()
    for suit_text, suit in (SUIT_SPELLINGS | SUIT_NAMES).items()
    if rank_text in RANK_NAMES or suit_text in SUIT_NAMES
    for name in (rank_text + suit_text, f"{rank_text}OF{suit_text}", suit_text + rank_text)
    # Run together, a letter and a word would make cards of "sten" and "tens".
    if (rank_text in RANK_NAMES or not rank_text.isalpha())
    and (suit_text in SUIT_NAMES or not suit_text.isalpha())
} | {
    f"{rank}OF{name}": Card(rank + suit)
    for rank in RANKS
    for name, suit in (SUIT_SPELLINGS | SUIT_NAMES).items()
}
_FILLER = re.compile(r"^THE\s|[\s_\ufe0e\ufe0f]|(?<=\w\w)-|-(?=\w\w)")
_LONGEST = 40


def read_card(text: str) -> Card | None:
    """The card that the whole text names, such as "7H", "10♥", "♠A" or "seven of hearts"."""
    if len(text) > _LONGEST:
        return None
    if card := _CODES.get(text.upper()):
        return card
    # Only full-width forms are folded: a footnote's raised 2 must not become a rank.
    plain = text if text.isascii() else "".join(map(narrow, text))
    bare = _FILLER.sub("", plain.strip().upper())
    return _CODES.get(bare) or _NAMES.get(bare)


def narrow(character: str) -> str:
    """The plain form of a full-width character, and any other as it is."""
    wide = unicodedata.east_asian_width(character) == "F"
    return unicodedata.normalize("NFKC", character) if wide else character
