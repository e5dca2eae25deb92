"""Trying a game again from one of its positions. Nothing is stored: the moves come each time."""

from collections.abc import Sequence
from typing import NamedTuple

from game import rules
from game.coach.lines import as_turns
from game.play.history import Game, Turn
from game.rules import Move
from game.rules.position import Position

MOST_MOVES = 300
"""They travel in an address, beside two lines."""


class Trial(NamedTuple):
    start: Position
    lines: tuple[Turn, ...]
    """Wins from the start, which a hint follows while the player does. The first is preferred."""

    def game_after(self, moves: Sequence[Move], auto_play: bool) -> Game:
        """Raises `rules.IllegalMove`."""
        # Only legal moves can be told into turns.
        position = self.start
        for move in moves:
            position = rules.apply(position, move)
        turns = as_turns(self.start, moves) if auto_play else [(move,) for move in moves]
        games = (self._following(line, turns) for line in self.lines)
        return next((game for game in games if game.plan), None) or self._following((), turns)

    def _following(self, line: Turn, turns: Sequence[Turn]) -> Game:
        game = Game.laid_out(self.start).with_plan(line)
        for turn in turns:
            game = game.play_turn(turn)
        return game


def write_moves(moves: Sequence[Move]) -> str:
    return "".join(move.code for move in moves)


def read_moves(text: str) -> Turn:
    """Raises ValueError."""
    return tuple(Move.from_code(text[at : at + 4]) for at in range(0, len(text), 4))
