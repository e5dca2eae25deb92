"""What a winning line means to a player."""

from collections.abc import Sequence
from typing import NamedTuple

from game import rules
from game.play.history import Turn
from game.rules import Move
from game.rules.cards import Card
from game.rules.position import HOME, Position


class Purpose(NamedTuple):
    """What the first move of a line is working towards."""

    card: Card | None
    """The next to become able to go home."""
    after: int
    """How many more moves that takes. Like the Moves counter, this counts auto-play's too."""
    empties_column: bool
    to_win: int
    """The moves to the win, this one included."""
    wins: bool
    """Whether the player has no other move to make."""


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
    wins = len(as_turns(position, line) if auto_play else line) == 1
    empties = position.shift(*line[0]).columns.count(()) > position.columns.count(())
    ready = _can_go_home(position)
    for after, move in enumerate(line):
        position = position.shift(*move)
        if card := next((each for each in _can_go_home(position) if each not in ready), None):
            return Purpose(card, after, empties, len(line), wins)
    return Purpose(None, 0, empties, len(line), wins)


def _can_go_home(position: Position) -> list[Card]:
    return [card for card in position.needed_home() if len(position.cards_from(card)) == 1]
