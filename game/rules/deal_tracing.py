"""Tells which deal a position came from, by the cards that still lie as they were dealt.

A card can be put only on one that it fits. So the last card of a column that does not fit on the
one beneath has never moved, and nor has any card under it. Those cards are the column's stem.
"""

import re
from functools import lru_cache
from string import ascii_letters

from game.rules import last_run
from game.rules.cards import DECK
from game.rules.position import Cards, Position

TELLING = 5
"""So many cards of stems lie the same way in about one other deal in five million."""
_ENOUGH = 7
_LETTERS = dict(zip(DECK, ascii_letters, strict=True))
_FOOT = "_"
_TRACE = re.compile(rf"[0-9]{{0,3}}(?:{_FOOT}[A-Za-z]{{2,{_ENOUGH}}}){{1,4}}")


def came_from(position: Position, start: Position) -> bool:
    """Whether every stem lay so at the start. That says little if few cards are `unmoved`."""
    stems = _stems(position)
    return bool(stems) and fits(_game(position) + "".join(stems), start)


def unmoved(position: Position) -> int:
    """How many cards its stems hold."""
    return sum(len(stem) - len(_FOOT) for stem in _stems(position))


def trace(position: Position) -> str:
    """A few letters by which to know its deal again, or none if too few cards are unmoved."""
    taken, cards = "", 0
    for stem in sorted(_stems(position), key=lambda stem: (-len(stem), stem)):
        if cards < _ENOUGH:
            taken += stem[: len(_FOOT) + _ENOUGH]
            cards += len(stem) - len(_FOOT)
    return _game(position) + taken if cards >= TELLING else ""


def is_trace(text: object) -> bool:
    return isinstance(text, str) and bool(_TRACE.fullmatch(text))


def fits(trace: str, start: Position) -> bool:
    """Whether a trace was taken from these cards, in whatever order their columns stand."""
    game, *stems = trace.split(_FOOT)
    columns = "".join(map(_spelled, start.columns))
    return game == _game(start) and all(_FOOT + stem in columns for stem in stems)


def _game(position: Position) -> str:
    """Other cells leave it the same puzzle, but other rules do not. Empty for the usual game."""
    return str(position.variant.with_cells(0).number or "")


def _stems(position: Position) -> list[str]:
    variant, columns = position.variant, filter(None, position.columns)
    stems = (each[: len(each) - len(last_run(each, variant)) + 1] for each in columns)
    # A lone card may have been put in an empty column.
    return [_spelled(stem) for stem in stems if len(stem) > 1]


@lru_cache(maxsize=4096)
def _spelled(cards: Cards) -> str:
    return _FOOT + "".join([_LETTERS[card] for card in cards])
