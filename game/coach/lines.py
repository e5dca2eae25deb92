"""What a winning line means to a player."""

from collections.abc import Sequence
from typing import NamedTuple

from game import rules
from game.cards import Card
from game.history import Turn
from game.position import HOME, Position
from game.rules import Move


class Purpose(NamedTuple):
    """What the first move of a line is working towards."""

    frees: Card | None
    """The next card, after that move's own, to go home."""
    after: int
    """How many more of the player's moves it takes to free it."""
    empties_column: bool
    turns_left: int
    """The player's moves to the win, this one included."""


def as_turns(position: Position, line: Sequence[Move]) -> list[Turn]:
    """The line as safe auto-play would have it played."""
    turns: list[Turn] = []
    for move in line:
        if turns and move.target == HOME and rules.is_safe_home(position, move.card):
            turns[-1] += (move,)
        else:
            turns.append((move,))
        position = position.shift(*move)
    return turns


def purpose(position: Position, line: Sequence[Move], *, auto_play: bool) -> Purpose:
    first, *rest = line
    after, frees = next(
        ((count, move.card) for count, move in enumerate(rest) if move.target == HOME), (0, None)
    )
    empties = position.shift(*first).columns.count(()) > position.columns.count(())
    turns_left = len(as_turns(position, line) if auto_play else line)
    return Purpose(frees, after, empties, turns_left)
