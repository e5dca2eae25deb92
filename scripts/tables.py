"""Writes the tables in which the browser looks up its forecast: ``python -m scripts.tables``.

Each entry is an answer from `rules`. A test fails while the file is out of date.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from game import rules
from game.formats.moves import written_pile
from game.play.history import MAX_TURNS
from game.rules import one_tap
from game.rules.cards import DECK, KING, SUITS, Card
from game.rules.position import PILES, Position
from game.rules.variants import CELLS, COLUMNS, NAMED, USUAL, Variant
from game.words import narration

FILE = Path(__file__).resolve().parents[1] / "static/js/engine/rules.js"

_TABLE = "Record<string, string>"
_LISTS = "Record<string, string[]>"
_VARIANTS = (
    f"Record<string, {{title: string, isUsual: boolean, fitsOn: {_LISTS}, starters: string[], "
    f"safeAfter: {_LISTS}, capacity: number[][][]}}>"
)


def source() -> str:
    tables = {
        "DECK": ("string[]", DECK),
        "HOME_AFTER": (_TABLE, {card: _home_after(card) for card in DECK}),
        "PILES": ("string[]", PILES[:-1]),
        "TAP_ORDER": (_LISTS, {card: one_tap.order(card) for card in DECK}),
        "SAFE_TAP_ORDER": ("string[]", one_tap.ORDERS["safe"]),
        "POINTS_PER_CARD": ("number", rules.score(_with_home(DECK[0].suit, 1, others=0), moves=0)),
        "MAX_TURNS": ("number", MAX_TURNS),
        "WRITTEN_PILES": (_TABLE, {pile: written_pile(pile) for pile in PILES}),
        "MOST_NAMED": ("number", narration.MOST_NAMED),
    }
    lines = ["// Written by `python -m scripts.tables`, from the server's rules."]
    for name, (kind, value) in tables.items():
        lines.append(f"/** @type {{{kind}}} */\nexport const {name} = {json.dumps(value)};")
    return "\n\n".join([*lines, *_variants()]) + "\n"


def _variants() -> Iterator[str]:
    """Each game's own tables. One that several games share is written once."""
    names: dict[str, str] = {}
    rows = []
    for variant in NAMED.values():
        own = {"title": json.dumps(variant.title), "isUsual": json.dumps(variant == USUAL)}
        for field, table in _tables_of(variant).items():
            if (text := json.dumps(table)) not in names:
                names[text] = f"TABLE_{len(names) + 1}"
                yield f"const {names[text]} = {text};"
            own[field] = names[text]
        rows.append(f'  "{variant.name}": {{ {", ".join(f"{k}: {v}" for k, v in own.items())} }},')
    yield "\n".join([f"/** @type {{{_VARIANTS}}} */", "export const VARIANTS = {", *rows, "};"])


def _tables_of(variant: Variant) -> dict[str, object]:
    return {
        "fitsOn": {card: [on for on in DECK if variant.fits(card, on)] for card in DECK},
        "starters": list(filter(variant.may_start_column, DECK)),
        "safeAfter": {card: _safe_after(card, variant) for card in DECK},
        "capacity": _capacities(variant),
    }


def _with_home(suit: str, rank: int, *, others: int = KING, variant: Variant = USUAL) -> Position:
    home = tuple(rank if each == suit else others for each in SUITS)
    return Position((), home=home, variant_name=variant.name)


def _home_after(card: Card) -> str:
    """The card that must top its foundation first, if any."""
    positions = (_with_home(card.suit, rank) for rank in range(KING))
    ready = next(position for position in positions if card in position.needed_home())
    return "".join(ready.foundation(card.suit)[-1:])


def _safe_after(card: Card, variant: Variant) -> list[Card]:
    """Of each suit, the highest card that must be home before auto-play sends this one."""

    def is_safe(suit: str, rank: int) -> bool:
        return rules.is_safe_home(_with_home(suit, rank, variant=variant), card)

    least = {suit: next(n for n in range(KING + 1) if is_safe(suit, n)) for suit in SUITS}
    return [Card.of(rank, suit) for suit, rank in least.items() if rank]


def _capacities(variant: Variant) -> list[list[list[int]]]:
    """By empty cells, then empty columns: onto a card, and into an empty column."""

    def both(cells: int, columns: int) -> list[int]:
        position = Position(((),) * columns, (None,) * cells, variant_name=variant.name)
        return [rules.capacity(position, into_empty_column=into) for into in (False, True)]

    return [
        [both(cells, columns) for columns in range(len(COLUMNS) + 1)]
        for cells in range(len(CELLS) + 1)
    ]


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
