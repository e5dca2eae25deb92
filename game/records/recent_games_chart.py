"""The bars of the small chart of recent games."""

from game.models import Record

_BASELINE, _TALLEST, _SHORTEST = 116, 100, 3


def bars(games: list[Record]) -> list[tuple[Record, int, int]]:
    """Each game with its bar's top and height. The longest game's has the full height."""
    most = max((game.moves for game in games), default=0) or 1
    heights = [max(_SHORTEST, _TALLEST * game.moves // most) for game in games]
    return [(game, _BASELINE - height, height) for game, height in zip(games, heights, strict=True)]
