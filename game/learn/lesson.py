"""A lesson is a few goals. Any move is accepted that still reaches the goal in time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.formats.moves import parse_move
from game.language import Label, Message
from game.learn import words
from game.learn.exercise import Progress, choices
from game.learn.goals import Goal
from game.play.history import Game
from game.review import reach
from game.rules import Move
from game.rules.cards import Card
from game.rules.position import Position
from game.rules.variants import USUAL

_FEW_LEFT = 300
"""Positions. A slip is said to lose the game if so few are left, and none of them is a win."""


class Step(NamedTuple):
    task: Message
    """It must be true wherever the earlier steps can end."""
    goal: Goal
    moves: int = 1
    aim: Message | None = None
    """For a step of several moves: the goal alone, as in "Now send the three home."."""


@dataclass(frozen=True, slots=True)
class _FewCards(Game):
    """A game with part of a deck, which no code can hold and no check would pass as whole."""

    first: Position = field(kw_only=True)

    @property
    def start(self) -> Position:
        return self.first

    def undo(self) -> Game:
        return self.skipped_to(0, 0, self.first).redone_to(self.moves - len(self.last_turn))


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: Label
    idea: Message
    """The one thing that it teaches."""
    start: Position
    steps: tuple[Step, ...]
    """The first is shown with an arrow."""
    moral: Message

    def follow(self, moves: Sequence[Move]) -> Progress:
        game: Game = _FewCards("", self.start, recordable=False, first=self.start)
        waiting = list(moves)
        for step in self.steps:
            left = step.moves
            while way := _way(game.position, step.goal, left):
                aim = step.aim if left < step.moves else None
                task = words.go_on(aim(), len(way)) if aim else step.task()
                remark = words.GOOD() if game.can_undo else ""
                asked = Progress(game, task, way[0], remark, shown=not game.can_undo)
                if not waiting:
                    return asked
                move, left = waiting.pop(0), left - 1
                after = game.play(move, auto_play=False)
                if _way(after.position, step.goal, left) is None:
                    return asked._replace(objection=_slip(game.position, move, way), missed=True)
                game = after
        return Progress(game, self.moral(), objection=words.OVER() if waiting else "", done=True)


def laid_out(*columns: str, cells: str = "") -> Position:
    """Only the cards that a lesson needs."""
    piles = [tuple(map(Card, column.split())) for column in columns]
    held: list[Card | None] = [*map(Card, cells.split())]
    return Position(
        (*piles, *[()] * (USUAL.columns - len(piles))), (*held, *[None] * (USUAL.cells - len(held)))
    )


def from_a_deal(deal_id: str, moves: str) -> Position:
    """After some moves, with auto-play."""
    game = Game.dealt(deal_id)
    for text in moves.split():
        game = game.play(parse_move(game.position, text), auto_play=True)
    return game.position


def _slip(position: Position, move: Move, way: Sequence[Move]) -> str:
    limits = reach.limits(position.shift(*move), _FEW_LEFT) if position.is_whole() else None
    return words.taken_back(position, move, way, loses=bool(limits))


@lru_cache(maxsize=2048)
def _way(position: Position, goal: Goal, moves: int) -> tuple[Move, ...] | None:
    """The shortest way to the goal, in no more than so many moves. Empty if the goal is met."""
    if goal(position):
        return ()
    if not moves:
        return None
    if shorter := _way(position, goal, moves - 1):
        return shorter
    for move in choices(position):
        if (rest := _way(position.shift(*move), goal, moves - 1)) is not None:
            return (move, *rest)
    return None
