"""A lesson is a few goals. Any move is accepted that still reaches the goal in time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.importer.games import parse_game
from game.learn import words
from game.learn.exercise import Progress, choices
from game.play.history import Game
from game.rules import Move
from game.rules.position import Position

Goal = Callable[[Position], bool]


class Step(NamedTuple):
    task: str
    """It must be true wherever the earlier steps can end."""
    goal: Goal
    moves: int = 1
    aim: str = ""
    """For a step of several moves: the goal alone, as in "send the three home"."""


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: str
    idea: str
    """The one thing that it teaches."""
    board: str
    steps: tuple[Step, ...]
    moral: str

    @cached_property
    def start(self) -> Position:
        return parse_game(self.board).start

    def follow(self, moves: Sequence[Move]) -> Progress:
        """Raises `rules.IllegalMove`."""
        game, waiting = Game.laid_out(self.start), list(moves)
        for step in self.steps:
            left = step.moves
            while way := _way(game.position, step.goal, left):
                task = step.task if left == step.moves else words.go_on(step.aim, len(way))
                if not waiting:
                    return Progress(game, task, way[0])
                move, left = waiting.pop(0), left - 1
                after = game.play(move, auto_play=False)
                if _way(after.position, step.goal, left) is None:
                    said = words.what_it_did(game.position, move), words.why(game.position, way)
                    return Progress(game, task, way[0], " ".join(said), missed=True)
                game = after
        return Progress(game, self.moral, None, words.OVER if waiting else "")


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
