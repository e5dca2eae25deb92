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

    frees: Card | None
    """The next card to become able to go home, if that is by being uncovered."""
    after: int
    """How many more of the player's moves it takes until that card can go home."""
    empties_column: bool
    turns_left: int
    """The player's moves to the win, this one included."""
    readies: Card | None = None
    """The same card, if it is not uncovered, but waits for the one below it to go home."""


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
    turns = as_turns(position, line) if auto_play else [(move,) for move in line]
    empties = position.shift(*line[0]).columns.count(()) > position.columns.count(())
    first, ready = position, _can_go_home(position)
    for after, turn in enumerate(turns):
        for move in turn:
            before, position = position, position.shift(*move)
            if card := next((c for c in _can_go_home(position) if c not in ready), None):
                if _is_free(first, card) or _is_free(before, card):
                    return Purpose(None, after, empties, len(turns), readies=card)
                return Purpose(card, after, empties, len(turns))
    return Purpose(None, 0, empties, len(turns))


def _can_go_home(position: Position) -> list[Card]:
    return [card for card in position.needed_home() if _is_free(position, card)]


def _is_free(position: Position, card: Card) -> bool:
    return len(position.cards_from(card)) == 1
