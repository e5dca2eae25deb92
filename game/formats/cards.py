"""One card, in any of the ways that people and programs write it."""

import re
import unicodedata
from functools import lru_cache

from game.rules.cards import RANKS, SUITS, Card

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
_IN_WORDS = re.compile(
    rf"\b(?:{'|'.join(RANK_NAMES)}|10|[2-9AJQKT])[ _-](?:OF[ _-])?(?:{'|'.join(SUIT_NAMES)})\b",
    re.IGNORECASE,
)
_RANK, _SYMBOL = "(?:10|[2-9ATJQK])", f"[{''.join(_SUIT_SYMBOLS.values())}]"
_CODE = f"{_RANK}[CDHS]"
_APART = re.compile(rf"(?<![^\s:,|])(?:{_RANK} {_SYMBOL}|{_SYMBOL} {_RANK})(?![^\s,|])")
_RUN_TOGETHER = re.compile(rf"(?<![^\s:])(?:{_CODE}){{3,52}}(?!\S)", re.IGNORECASE)


def read_card(text: str) -> Card | None:
    """The card that the whole text names, such as "7H", "10♥", "♠A" or "seven of hearts"."""
    return _read_card(text) if len(text) <= _LONGEST else None


@lru_cache(maxsize=1024)
def _read_card(text: str) -> Card | None:
    # Only full-width forms are folded: a footnote's raised 2 must not become a rank.
    plain = text if text.isascii() else "".join(map(narrow, text))
    bare = _FILLER.sub("", plain.strip().upper())
    return _CODES.get(bare) or _NAMES.get(bare)


def abbreviate(text: str) -> str:
    """The text with each card as one word, where it had "seven of hearts", "7 ♥" or "7HKS2C"."""
    text = _IN_WORDS.sub(lambda found: read_card(found[0]) or found[0], text)
    # The width is kept, for the rows below.
    text = _APART.sub(lambda found: found[0].replace(" ", "").ljust(len(found[0])), text)
    return _RUN_TOGETHER.sub(_parted, text)


def _parted(found: re.Match[str]) -> str:
    """Without a spade or a high card, they could as well be moves."""
    codes = re.findall(_CODE, found[0], re.IGNORECASE)
    is_word = found[0].isalpha() and not found[0].isupper()
    are_cards = re.search("[S09TJQK]", found[0].upper()) and not is_word
    # The last space keeps them apart from the next such word, which may be another column.
    return "".join(f"{code} " for code in codes) if are_cards else found[0]


def narrow(character: str) -> str:
    """The plain form of a full-width character, and any other as it is."""
    wide = unicodedata.east_asian_width(character) == "F"
    return unicodedata.normalize("NFKC", character) if wide else character
