"""Deal IDs and the cards that they name. An ID names the same cards for ever."""

import hashlib
import itertools
import re
import secrets
import unicodedata
from collections.abc import Iterator, Sequence

from game.language import Message, gettext, ngettext
from game.rules.cards import DECK, Card
from game.rules.position import Position
from game.rules.variants import CELLS, USUAL, Variant

LAST_NUMBER = 2**33 - 1

# Crockford's base 32 has no I, L, O or U, so a look-alike letter has only one meaning.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_FAIR_MARK = "F"
_FAIR_SYMBOLS = 13  # 65 bits
_LONGEST_TEXT = 300
_UNKNOWN_FORM = Message("That is not a deal number. Try one like 617 or F0123-45678-9ABC2.")

_LABEL = re.compile(r"(?:FREECELL\s*)?(?:GAME|DEAL)?\s*(?:ID|NUMBER|NO\.?)?\s*:?\s*#?\s*")
_NUMBER = re.compile(r"-?(?:\d+|\d{1,3}(?:[,.'\u2019\u066c ]\d{3})+)")
_LIKE_A_FAIR_ID = re.compile(r"F\w{3,5}(?:-\w{3,6}){2}|(?=.*\d)F\w{4} ?\w{5} ?\w{3,7}")
_LINK = re.compile(r"\S*/DEAL/([^/?#\s]+)\S*")
# A mark before a digit belongs to the number, and dots after one show that it was cut short.
_BEFORE_PUNCTUATION = re.compile(r"(?:[^\W_]|[-/]|.(?=\d)|(?<=\d)(?:\u2026|\.\.\.))*+")


class UnknownDeal(ValueError):
    """Text that names no deal. The message is fit to show to a player."""


class UnknownForm(UnknownDeal):
    """Text that does not even look like a Deal ID."""


def new_deal_id() -> str:
    """The ID of a fair deal, drawn from the operating system's secure generator."""
    return _fair_id(random_symbols(_FAIR_SYMBOLS))


def random_symbols(length: int) -> str:
    """Letters and digits that are easy to read aloud and to type, worth five bits each."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def read_symbols(text: str) -> str:
    """Such symbols as a person typed them, in any case and grouping, and with look-alikes."""
    return re.sub(r"[\s\-\u2010-\u2015]", "", _as_typed(text)).translate(_LOOK_ALIKES)


def parse_deal_id(text: str) -> str:
    """The one spelling of the ID that a person typed or pasted: "#11,982" gives "11982"."""
    if len(text) > _LONGEST_TEXT:
        raise UnknownForm(_UNKNOWN_FORM())
    typed = _as_typed(text)
    if link := _LINK.fullmatch(typed):
        typed = before_punctuation(link[1])
    if label := _LABEL.match(typed):
        typed = typed[label.end() :]

    if _NUMBER.fullmatch(typed):
        number = int(re.sub(r"[^\d-]", "", typed))
        if not 1 <= number <= LAST_NUMBER:
            raise UnknownDeal(
                gettext("There is no such deal: numbers run from 1 to {last}.", last=LAST_NUMBER)
            )
        return str(number)

    symbols = read_symbols(typed)
    if re.fullmatch(f"{_FAIR_MARK}[{_ALPHABET}]{{{_FAIR_SYMBOLS + 1}}}", symbols):
        deal_id = _fair_id(symbols[1:-1])
        if deal_id[-1] == symbols[-1]:
            return deal_id
    if not _LIKE_A_FAIR_ID.fullmatch(typed):
        raise UnknownForm(_UNKNOWN_FORM())
    if len(symbols) != _FAIR_SYMBOLS + 2:
        raise UnknownDeal(
            ngettext(
                "That deal number has {count} letter or digit. One that starts with F needs 15.",
                "That deal number has {count} letters and digits. One that starts with F needs 15.",
                len(symbols),
            )
        )
    raise UnknownDeal(gettext("That deal number is mistyped. Check each letter and digit."))


def before_punctuation(part: str) -> str:
    """A part of a link, without the bracket or full stop that a chat program took into it."""
    found = _BEFORE_PUNCTUATION.match(part)
    return found[0] if found else ""


def deal(deal_id: str, variant: Variant = USUAL, *, cells: int | None = None) -> Position:
    """The first position of a deal, perhaps with other `cells`. Raises `UnknownDeal`."""
    deal_id = parse_deal_id(deal_id)
    cards = _numbered_order(int(deal_id)) if deal_id.isdigit() else _fair_order(deal_id)
    return lay_out(cards, variant if cells is None else variant.with_cells(cells))


def lay_out(cards: Sequence[Card], variant: Variant) -> Position:
    """They go round the columns from the left, and the last few may go to cells."""
    end, width = len(cards) - len(variant.dealt_to_cells), variant.columns
    columns = tuple(tuple(cards[first:end:width]) for first in range(width))
    held = dict(zip(variant.dealt_to_cells, cards[end:], strict=True))
    cells = tuple(map(held.get, CELLS[: variant.cells]))
    return Position(columns, cells, variant_name=variant.name)


def is_as_dealt(position: Position) -> bool:
    """Whether its columns are as long as those of a deal, and no card is home."""
    lengths = tuple(map(len, position.columns))
    return lengths == position.variant.column_lengths and not position.cards_home


def _as_typed(text: str) -> str:
    """A footnote's raised 2 is left as it is, or it would become a digit of the number."""
    seen = (c for c in text if unicodedata.category(c) != "Cf")
    plain = (
        c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in seen
    )
    return "".join(plain).strip().upper()


def _fair_id(symbols: str) -> str:
    # Odd weights make the check symbol catch every single mistyped character.
    check = sum((2 * place + 1) * _ALPHABET.index(s) for place, s in enumerate(symbols))
    text = _FAIR_MARK + symbols + _ALPHABET[check % len(_ALPHABET)]
    return f"{text[:5]}-{text[5:10]}-{text[10:]}"


def _fair_order(deal_id: str) -> list[Card]:
    """Fisher-Yates. The `random` module is avoided because its output may change."""
    stream = _hash_stream(deal_id)
    cards = list(DECK)
    for last in range(len(cards) - 1, 0, -1):
        choices = last + 1
        # Bytes past the last whole multiple would favour the low places.
        limit = 256 - 256 % choices
        pick = next(byte for byte in stream if byte < limit) % choices
        cards[last], cards[pick] = cards[pick], cards[last]
    return cards


def _hash_stream(deal_id: str) -> Iterator[int]:
    for block in itertools.count():
        yield from hashlib.sha256(f"freecell:{deal_id}:{block}".encode("ascii")).digest()


def _numbered_order(number: int) -> list[Card]:
    """Microsoft's shuffle, with FreeCell Pro's extension past 2**31."""
    state = number % 2**32
    deck, dealt = list(DECK), []
    while deck:
        state = (state * 214013 + 2531011) % 2**32
        if number < 2**31:
            drawn = (state >> 16) & 0x7FFF
        elif number < 2**32:
            drawn = (state >> 16) | 0x8000
        else:
            drawn = (state >> 16) + 1
        pick = drawn % len(deck)
        deck[pick], deck[-1] = deck[-1], deck[pick]
        dealt.append(deck.pop())
    return dealt
