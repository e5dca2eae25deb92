"""A player's games that are over, in the form in which they are sent and compared."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.formats import links
from game.formats.errors import Unreadable
from game.formats.links import Challenge
from game.models import State, Try
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.storage import tries
from game.storage.entry import Entry
from game.storage.player import Player


class FinishedGame(NamedTuple):
    game: Challenge
    won: bool
    rival: str = ""
    record_id: str = ""
    solver_moves: int | None = None


def of_game(player: Player, game: Game) -> FinishedGame:
    """As it stands. It plays the game through, and so may raise `TooOften`."""
    replay, entry = game.replay_code(), player.entry(addresses.start_address(game))
    kept = next(
        (e for e in entry.in_state(State.WON) if (e.win, e.replay) == (game.win, replay)), None
    )
    helped = entry.is_helped(kept) if kept else game.helped
    day = date.fromisoformat(game.day) if game.day else None
    code = links.write_challenge_code(replay, day, helped=helped, borrowed=game.borrowed)
    known = entry.deal.solver_moves
    return FinishedGame(links.parse_challenge_code(code), game.position.won, game.rival, "", known)


def of_record(player: Player, game_id: str) -> FinishedGame | None:
    found = player.records.find(game_id)
    return next(of_tries(player.entry(found.address), [found]), None) if found else None


def of_tries(entry: Entry, ended: Iterable[Try]) -> Iterator[FinishedGame]:
    for each in ended:
        with suppress(Unreadable, DamagedHistory):
            code = links.write_challenge_code(
                tries.replay_of(each), each.day, helped=entry.is_helped(each), borrowed=False
            )
            game, won = links.parse_challenge_code(code), each.state == State.WON
            yield FinishedGame(game, won, each.rival, each.game_id, entry.deal.solver_moves)
