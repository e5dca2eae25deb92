"""Writes the tables in which the browser looks up its forecast: ``python -m scripts.tables``.

Each entry is an answer from `rules` or `narration`. A test fails while the file is out of date.
"""

import json
from pathlib import Path

from game import rules
from game.play.history import MAX_TURNS
from game.rules import one_tap
from game.rules.cards import DECK, KING, SUITS, Card
from game.rules.position import CELLS, COLUMNS, PILES, Position
from game.words import narration
from game.words.phrases import PHRASES

FILE = Path(__file__).resolve().parents[1] / "static/js/engine/rules-and-phrases.js"

_TABLE = "Record<string, string>"
_LISTS = "Record<string, string[]>"


def source() -> str:
    tables = {
        "DECK": ("string[]", DECK),
        "FITS_ON": (_LISTS, {card: [on for on in DECK if card.fits_on(on)] for card in DECK}),
        "HOME_AFTER": (_TABLE, {card: _home_after(card) for card in DECK}),
        "SAFE_AFTER": (_LISTS, {card: _safe_after(card) for card in DECK}),
        "CAPACITY": ("number[][][]", _capacities()),
        "TAP_ORDER": (_LISTS, {card: one_tap.order(card) for card in DECK}),
        "SAFE_TAP_ORDER": ("string[]", one_tap.ORDERS["safe"]),
        "POINTS_PER_CARD": ("number", rules.score(_with_home(DECK[0].suit, 1, others=0), moves=0)),
        "MAX_TURNS": ("number", MAX_TURNS),
        "CARD_NAMES": (_TABLE, narration.CARD_NAMES),
        "BRIEF_NAMES": (_TABLE, narration.BRIEF_NAMES),
        "TAKEN_BY": (_TABLE, narration.TAKEN_BY),
        "PILE_NAMES": (_TABLE, {pile: narration.pile_name(pile) for pile in PILES}),
        "MOST_NAMED": ("number", narration.MOST_NAMED),
        "PHRASES": (_TABLE, PHRASES),
    }
    lines = ["// Written by `python -m scripts.tables`, from the server's rules and phrases."]
    for name, (kind, value) in tables.items():
        text = json.dumps(value, ensure_ascii=False, indent=2 if name == "PHRASES" else None)
        lines.append(f"/** @type {{{kind}}} */\nexport const {name} = {text};")
    return "\n\n".join(lines) + "\n"


def _with_home(suit: str, rank: int, *, others: int = KING) -> Position:
    return Position((), home=tuple(rank if each == suit else others for each in SUITS))


def _home_after(card: Card) -> str:
    """The card that must top its foundation first, if any."""
    positions = (_with_home(card.suit, rank) for rank in range(KING))
    ready = next(position for position in positions if card in position.needed_home())
    return "".join(ready.foundation(card.suit)[-1:])


def _safe_after(card: Card) -> list[Card]:
    """Of each suit, the highest card that must be home before auto-play sends this one."""
    least = {
        suit: next(n for n in range(KING + 1) if rules.is_safe_home(_with_home(suit, n), card))
        for suit in SUITS
    }
    return [Card.of(rank, suit) for suit, rank in least.items() if rank]


def _capacities() -> list[list[list[int]]]:
    """By empty cells, then empty columns: onto a card, and into an empty column."""

    def both(position: Position) -> list[int]:
        return [rules.capacity(position, into_empty_column=into) for into in (False, True)]

    return [
        [both(Position(((),) * columns, (None,) * cells)) for columns in range(len(COLUMNS) + 1)]
        for cells in range(len(CELLS) + 1)
    ]


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
