"""A game in JSON, written out again as the labelled lines that the other readers know."""

import json
import re
from collections.abc import Iterator

from game.formats.cards import read_card
from game.importer.text import prose
from game.importer.text.tokens import is_move
from game.rules.cards import RANKS
from game.rules.variants import LARGEST, USUAL

_OPENING = re.compile(r"""\{\s*["']|\[\s*[\[{]|\[\s*["']""")
_FIELDS = {
    "Deal": re.compile(r"(?:deal|game|seed)(?:number|id|no)?|input"),
    "variant": re.compile(r"variant"),
    "Foundations": re.compile(r"(?:foundation|home|homecell|goal)s?(?:piles)?"),
    "Freecells": re.compile(r"(?:freecell|cell|reserve|free)s?"),
    "column": re.compile(
        r"(?:tableau[sx]?|cascade|column|pile|stack|board|layout|deck|card)s?"
        r"(?:piles)?"
    ),
    "row": re.compile(r"rows"),
    "Moves": re.compile(r"moves|solution"),
}
_LAST_COMMA = re.compile(r",(?=\s{0,80}[\]}])")
_GAP = "--"
_DEEPEST = 3


def find_game(text: str) -> tuple[int, int, list[str]] | None:
    """Where the text's first JSON value starts and ends, and its lines, if it holds a game."""
    opening = _OPENING.search(text)
    if not opening:
        return None
    try:
        # Python prints its lists in the same way, but for the quotes and None.
        plain = text.replace("'", '"').replace("None", "null") if '"' not in text else text
        value, end = json.JSONDecoder().raw_decode(_LAST_COMMA.sub(" ", plain), opening.start())
    except (ValueError, RecursionError):
        return None
    if isinstance(value, dict):
        lines = list(_object(value, _DEEPEST))
    else:
        # One short list is a single column, or a few moves, among lines of the same kind.
        flat = all(isinstance(item, str) and " " not in item for item in value)
        lines = [] if flat else list(_piles("", value))
    return (opening.start(), end, lines) if any(":" in line for line in lines) else None


def _object(fields: dict[str, object], depth: int) -> Iterator[str]:
    found = []
    for key, value in fields.items():
        name = re.sub(r"[\W_]", "", key.lower())
        label = next((label for label, keys in _FIELDS.items() if keys.fullmatch(name)), None)
        if isinstance(value, dict) and label in (None, "Deal", "column") and depth:
            inner = list(_object(value, depth - 1))
            if any(":" in line for line in inner):
                yield from inner
                continue
        if label:
            found.append((label, value))
        elif value:
            # Moves under a name that is not known are left in, to be refused.
            words = _words(value)
            yield f"Another field of the JSON {words if prose.lists_moves(words) else ''}"
    for label, value in sorted(found, key=lambda field: list(_FIELDS).index(field[0])):
        yield from _field(label, value)


def _field(label: str, value: object) -> Iterator[str]:
    if label == "Foundations" and isinstance(value, dict):
        piles = ((suit, _words(pile)) for suit, pile in value.items())
        value = [pile if read_card(pile[-2:]) else f"{suit}-{pile}" for suit, pile in piles]
    if label == "variant" or (label == "column" and isinstance(value, int)):
        yield f"# {label.replace('column', 'columns')}: {_words(value)}"
    elif label in ("column", "row"):
        yield from _piles(label, list(value.values()) if isinstance(value, dict) else value)
    elif label == "Freecells" and isinstance(value, int):
        yield f"# cells: {value}"
    elif label != "Moves" or (value and not isinstance(value, int)):
        yield f"{label}: {_words(value)}"


def _piles(label: str, piles: object) -> Iterator[str]:
    if not isinstance(piles, list) or all(map(_card, piles)):
        yield f"Tableau: {_words(piles)}"
        return
    # Whatever their name, lists that are not eight may be rows.
    label = label if label == "row" or len(piles) == USUAL.columns else ""
    for pile in piles:
        yield f"{label}: {_words(pile) if pile else ''}"


def _words(value: object, depth: int = _DEEPEST) -> str:
    if card := _card(value):
        return card
    if isinstance(value, dict):
        value = value.get("cards", list(value.values()))
    if isinstance(value, list) and value:
        return " ".join(_words(item, depth - 1) for item in value) if depth else "?"
    return " ".join(str(value).replace("#", "").split()) if value else _GAP


def _card(value: object) -> str | None:
    if isinstance(value, dict):
        rank = value.get("rank", value.get("value"))
        if isinstance(rank, int) and 1 <= rank <= len(RANKS):
            rank = RANKS[rank - 1]
        value = f"{rank} of {value.get('suit')}"
    if not isinstance(value, str) or not (card := read_card(value)):
        return None
    # "1h" and "10h" may be moves, and must not become "AH" and "TH".
    return value if len(value) == 2 or is_move(value, LARGEST) else card
