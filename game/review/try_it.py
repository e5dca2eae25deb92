"""The game of "Try it": a reviewed game played again from one of its positions."""

from collections.abc import Sequence

from game import rules
from game.coach.lines import as_turns
from game.play.history import Game, Turn
from game.rules import Move
from game.rules.position import Position

MOST_MOVES = 300
"""They travel in an address, beside two lines."""


def game_after(
    start: Position, moves: Sequence[Move], wins: Sequence[Turn], *, auto_play: bool
) -> Game:
    """Its plan is the first of the `wins` that the moves follow. Raises `rules.IllegalMove`."""
    # Only legal moves can be grouped into turns.
    position = start
    for move in moves:
        position = rules.apply(position, move)
    turns = as_turns(start, moves) if auto_play else [(move,) for move in moves]
    games = (_following(start, win, turns) for win in wins)
    return next((game for game in games if game.plan), None) or _following(start, (), turns)


def _following(start: Position, win: Turn, turns: Sequence[Turn]) -> Game:
    game = Game.laid_out(start).with_plan(win)
    for turn in turns:
        game = game.play_turn(turn)
    return game
