"""The bars of the small chart of recent games."""

from collections.abc import Sequence
from typing import NamedTuple

_STEP, _BASELINE, _TALLEST, _SHORTEST = 20, 116, 100, 3


class Bar(NamedTuple):
    x: int
    y: int
    height: int
    moves: int
    won: bool


def bars(games: Sequence[tuple[int, bool]]) -> list[Bar]:
    """One for each game's moves and whether it was won, with the longest at full height."""
    most = max((moves for moves, _ in games), default=0) or 1
    heights = [max(_SHORTEST, _TALLEST * moves // most) for moves, _ in games]
    return [
        Bar(place * _STEP + 3, _BASELINE - height, height, moves, won)
        for place, ((moves, won), height) in enumerate(zip(games, heights, strict=True))
    ]
