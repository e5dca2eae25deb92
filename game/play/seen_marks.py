"""Short marks by which to know again some cards that a player has had help with.

They stand in for a deal's entry where there is none yet, as only a move makes one.
"""

import hashlib
import re
from collections.abc import Iterable
from itertools import chain, zip_longest

from game.play import addresses
from game.play.history import Game
from game.rules import deal_tracing

MOST = 50

_HASH_LENGTH = 8
_HASH = re.compile(f"[0-9a-f]{{{_HASH_LENGTH}}}")


def of_game(game: Game) -> str:
    """A trace fits the whole deal. Late in a game there is none, and a mark fits one board only."""
    return deal_tracing.trace(game.start) or _hash(game)


def any_fits(marks: Iterable[str], game: Game) -> bool:
    start, own = game.start, _hash(game)
    return any(
        deal_tracing.fits(mark, start) if deal_tracing.is_trace(mark) else mark == own
        for mark in marks
    )


def is_mark(text: object) -> bool:
    return isinstance(text, str) and bool(deal_tracing.is_trace(text) or _HASH.fullmatch(text))


def read(stored: object) -> list[str]:
    """The first marks in a list, each once. Anything else is left out."""
    return list(dict.fromkeys(filter(is_mark, stored if isinstance(stored, list) else ())))[:MOST]


def mixed(one: list[str], other: list[str]) -> list[str]:
    """The latest of both lists, taken in turn."""
    return read(list(chain(*zip_longest(one, other))))


def _hash(game: Game) -> str:
    return hashlib.sha256(addresses.start_address(game).encode()).hexdigest()[:_HASH_LENGTH]
