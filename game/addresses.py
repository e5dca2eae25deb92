"""The addresses at which games can be opened, and the way back from them."""

import re
from dataclasses import replace
from datetime import date

from game import daily
from game.deals import UnknownDeal
from game.history import Game
from game.notation import links
from game.position import CELLS

_DEAL = re.compile(r"/deal/([^/]+)/(?:\?cells=([0-4]))?")
_POSITION = re.compile(r"/position/([^/]+)/")
_DAILY = re.compile(r"/daily/([^/]+)/")


def address_of(game: Game) -> str:
    """The game's first position, and the day that it is for."""
    return f"/daily/{game.day}/" if game.day else start_address(game)


def start_address(game: Game) -> str:
    """The game's first position, by an address that opens in any time zone."""
    if not game.deal_id:
        return f"/position/{game.board_code}/"
    return deal_address(game.deal_id, game.cells)


def deal_address(deal_id: str, cells: int) -> str:
    return f"/deal/{deal_id}/" + (f"?cells={cells}" if cells != len(CELLS) else "")


def position_address(game: Game) -> str:
    return f"/position/{links.write_position_code(game.position)}/"


def replay_address(game: Game) -> str:
    return f"/replay/{game.replay_code()}/"


def game_at(address: str) -> Game:
    """Raises ValueError unless `address_of` could have written the address."""
    if found := _DEAL.fullmatch(address):
        return Game.dealt(found[1], int(found[2] or len(CELLS)))
    if found := _POSITION.fullmatch(address):
        return Game.laid_out(links.parse_position_code(found[1]))
    if found := _DAILY.fullmatch(address):
        return daily_game(date.fromisoformat(found[1]))
    raise ValueError("not the address of a game")


def daily_game(day: date) -> Game:
    if not daily.has_begun(day):
        raise UnknownDeal(
            f"There is no such deal: daily deals run from {daily.FIRST_DAY} to today."
        )
    return replace(Game.dealt(daily.deal_for(day)), day=day.isoformat())


def leads_to(linked: Game, game: Game) -> bool:
    """Whether a link means a game that is already under way."""
    return start_address(linked) == start_address(game) and linked.day in ("", game.day)
