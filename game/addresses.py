"""The address at which a game's first position can be opened, and the way back from it."""

import re

from game.history import Game
from game.position import CELLS

_DEAL = re.compile(r"/deal/([^/]+)/(?:\?cells=([0-4]))?")


def address_of(game: Game) -> str:
    query = f"?cells={game.cells}" if game.cells != len(CELLS) else ""
    return f"/deal/{game.deal_id}/{query}"


def game_at(address: str) -> Game:
    """Raises ValueError unless `address_of` could have written the address."""
    if found := _DEAL.fullmatch(address):
        return Game.dealt(found[1], int(found[2] or len(CELLS)))
    raise ValueError("not the address of a game")
