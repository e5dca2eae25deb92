"""A review as its page steps through it: one frame for each position, before the move from it."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game import narration, rules
from game.coach.lines import as_turns
from game.history import Turn
from game.position import Position
from game.review import words
from game.review.critiques import Critique
from game.review.findings import Finding, Review


class Frame(NamedTuple):
    """All that the page's script needs, so that it has no rule and no sentence of its own."""

    heading: str
    codes: str = ""
    """The moves that lead to the next frame."""
    played: str = ""
    played_words: str = ""
    remark: str = ""
    better: str = ""
    better_words: str = ""
    line: int | None = None
    """Which better line starts here."""


class Frames(NamedTuple):
    game: list[Frame]
    lines: list[list[Frame]]

    def as_json(self) -> str:
        lines = [list(map(_fields, line)) for line in self.lines]
        every = {"game": list(map(_fields, self.game)), "lines": lines}
        return json.dumps(every, separators=(",", ":"))


@lru_cache(maxsize=8)
def frames_of(review: Review) -> Frames:
    numbers: dict[Critique, int] = {}
    game: list[Frame] = []
    lines: list[list[Frame]] = []
    for finding in review.findings:
        frame = _played(finding)
        if critique := finding.critique:
            if critique not in numbers:
                numbers[critique] = len(lines)
                lines.append(_line(finding.before, as_turns(finding.before, critique.line)))
            better = words.better(finding)
            frame = frame._replace(
                better=critique.line[0].code, better_words=better, line=numbers[critique]
            )
        game.append(frame)
    return Frames([*game, Frame(words.THE_END, remark=words.ending(review))], lines)


def _played(finding: Finding) -> Frame:
    heading, turn = words.heading(finding), finding.turn
    return Frame(heading, _codes(turn), turn[0].code, words.played(finding), words.remark(finding))


def _line(position: Position, turns: Sequence[Turn]) -> list[Frame]:
    frames = []
    for number, turn in enumerate(turns, start=1):
        heading, said = words.in_the_line(number, len(turns)), narration.turn(position, turn)
        frames.append(Frame(heading, _codes(turn), better=turn[0].code, better_words=said))
        for move in turn:
            position = rules.apply(position, move)
    return [*frames, Frame(words.THE_LINE_ENDS, remark=words.ALL_HOME)]


def _codes(turn: Turn) -> str:
    return " ".join([move.code for move in turn])


def _fields(frame: Frame) -> dict[str, object]:
    return {name: value for name, value in frame._asdict().items() if value not in ("", None)}
