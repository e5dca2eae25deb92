"""A replay's code, worked out for the page that shows it."""

from bisect import bisect
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from django.utils.safestring import SafeString

from game import language, rules
from game.formats import links
from game.play.history import Game, Turn
from game.rules import Move
from game.rules.position import Position
from game.web import long_games
from game.web.quick_templates import render_quickly
from game.words import narration

_MOVES_BETWEEN_MARKS = 25
_STEP_BYTES, _MOVE_BYTES = 160, 50
"""Roughly what each takes beside the listing. A move's share is in the marks."""


class Step(NamedTuple):
    """What the page's script needs to show a turn, or take it back, with no rule of its own."""

    codes: str
    words: str
    moves: int
    score: int


class Replay(NamedTuple):
    steps: list[Step]
    """The first position, then each turn."""
    listing: SafeString
    """The steps as list items. They are rendered here, to be kept with a long game."""
    marks: list[tuple[int, Game]]
    """A step every few moves, and its game, with the later turns waiting for Redo."""

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def moves(self) -> int:
        return self.steps[-1].moves

    @property
    def start(self) -> Position:
        return self.game_at(0).position

    @property
    def size(self) -> int:
        """In bytes."""
        played = self.moves - self.steps[0].moves
        return len(self.listing) + _STEP_BYTES * len(self.steps) + _MOVE_BYTES * played

    def turns(self) -> list[Turn]:
        return [tuple(map(Move.from_code, step.codes.split())) for step in self.steps[1:]]

    def game_at(self, step: int) -> Game:
        marked, game = self.marks[bisect(self.marks, step, key=lambda mark: mark[0]) - 1]
        for _ in range(step - marked):
            game = game.redo()
        return replace(game, moves=self.steps[step].moves)


def read(code: str, *, earlier_moves: int = 0) -> Replay:
    """A solution counts on from the `earlier_moves` of its game."""
    work = partial(_work_out, code, earlier_moves)
    return long_games.once(
        ("replay", code, earlier_moves, language.current()), work, lambda made: made.size
    )


def _work_out(code: str, earlier_moves: int) -> Replay:
    transcript = links.parse_replay_code(code)
    start = Game.from_transcript(transcript).skipped_to(0, 0, transcript.start)
    position, played, marked = start.position, 0, 0
    first = Step(
        "",
        language.gettext("The start of the game."),
        earlier_moves,
        rules.score(position, earlier_moves),
    )
    steps, marks = [first], [(0, start)]
    # A long game repeats itself, and one copy of each text will do.
    shared = cache(str)
    for number, turn in enumerate(transcript.turns, start=1):
        words = narration.turn(position, turn)
        for move in turn:
            position = position.shift(*move)
        played += len(turn)
        codes, moves = " ".join([move.code for move in turn]), earlier_moves + played
        steps.append(Step(shared(codes), shared(words), moves, rules.score(position, moves)))
        if played - marked >= _MOVES_BETWEEN_MARKS:
            marks.append((number, start.skipped_to(number, played, position)))
            marked = played
    items = (render_quickly("web/replay_step.html", **step._asdict()) for step in steps)
    return Replay(steps, SafeString("".join(items)), marks)
