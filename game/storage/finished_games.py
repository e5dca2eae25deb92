"""A player's games that are over, in the form in which they are sent and compared."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.formats import links
from game.formats.errors import Unreadable
from game.formats.links import Challenge
from game.models import Record, Result
from game.play.history import Game
from game.storage.player import Player


class FinishedGame(NamedTuple):
    game: Challenge
    won: bool
    rival: str = ""
    record_id: str = ""
    solver_moves: int | None = None


def of_game(player: Player, game: Game) -> FinishedGame:
    """As it stands. It plays the game through, and so may raise `TooOften`."""
    replay, helped = game.replay_code(), game.helped
    record = player.records.find([game.record_id]).get(game.record_id) if game.recorded else None
    if record and record.result == Result.WON:
        # Help after a win bears only on another way of winning.
        helped = record.helped or (helped and record.replay != replay)
    day = date.fromisoformat(game.day) if game.day else None
    code = links.write_challenge_code(replay, day, helped=helped, borrowed=game.borrowed)
    known = record.solver_moves if record else None
    return FinishedGame(links.parse_challenge_code(code), game.position.won, game.rival, "", known)


def of_record(player: Player, record_id: str) -> FinishedGame | None:
    return next(of_records(player.records.find([record_id]).values()), None)


def of_records(records: Iterable[Record]) -> Iterator[FinishedGame]:
    """An unfinished game has no replay, and nor has one whose history was damaged."""
    for each in records:
        with suppress(Unreadable):
            code = links.write_challenge_code(
                each.replay, each.day, helped=each.helped, borrowed=False
            )
            game, won = links.parse_challenge_code(code), each.result == Result.WON
            yield FinishedGame(game, won, each.rival or "", each.game_id, each.solver_moves)
