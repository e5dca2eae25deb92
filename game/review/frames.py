"""A review as a film that its page steps through: a frame for each position and its next move."""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game import rules
from game.coach.winning_lines import as_turns
from game.play.history import Turn
from game.review import words
from game.review.findings import Finding, Review
from game.rules import Move
from game.rules.position import Position
from game.words import narration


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
    # The rest are for a turn's row in the list.
    move_words: str = ""
    title: str = ""
    kind: str = ""
    verdict: str = ""
    wasted: int = 0

    @property
    def moves(self) -> Turn:
        return tuple(map(Move.from_code, self.codes.split()))


class Frames(NamedTuple):
    game: list[Frame]
    lines: list[list[Frame]]

    def line_at(self, step: int) -> list[Frame]:
        """The better line from a step, or nothing."""
        number = self.game[step].line
        return [] if number is None else self.lines[number]

    def as_json(self) -> str:
        """Each field is a list of places in `values`, as a long game says the same few things."""
        values: dict[object, int] = {}

        def packed(frames: list[Frame]) -> dict[str, list[int]]:
            return {
                name: [values.setdefault(value, len(values)) for value in column]
                for name, column in zip(Frame._fields, zip(*frames, strict=True), strict=True)
                if any(value not in ("", None) for value in column)
            }

        every = {"game": packed(self.game), "lines": list(map(packed, self.lines))}
        return json.dumps(every | {"values": list(values)}, separators=(",", ":"))


def frames_of(review: Review) -> Frames:
    numbers: dict[tuple[Position, Turn], int] = {}
    game: list[Frame] = []
    lines: list[list[Frame]] = []
    for finding in review.findings:
        frame = _played(finding)
        if finding.explanation:
            position, line = finding.before, finding.explanation.line
            number = numbers.setdefault((position, line), len(lines))
            if number == len(lines):
                lines.append(_line(position, as_turns(position, line)))
            better = words.better(finding)
            frame = frame._replace(better=line[0].code, better_words=better, line=number)
        game.append(frame)
    game.append(Frame(words.THE_END(), remark=words.ending(review), kind="won" * review.end.won))
    # One copy of each text will do.
    shared = cache(lambda value: value)
    game, *lines = ([Frame(*map(shared, each)) for each in part] for part in (game, *lines))
    return Frames(game, lines)


def _played(finding: Finding) -> Frame:
    return Frame(
        heading=words.heading(finding),
        codes=_codes(finding.turn),
        played=finding.turn[0].code,
        played_words=words.played(finding),
        remark=words.remark(finding),
        move_words=words.move(finding),
        title=words.title(finding),
        kind=finding.kind,
        verdict=finding.verdict,
        wasted=finding.wasted,
    )


def _line(position: Position, turns: Sequence[Turn]) -> list[Frame]:
    frames = []
    for number, turn in enumerate(turns, start=1):
        heading, said = words.in_the_line(number, len(turns)), narration.turn(position, turn)
        frames.append(Frame(heading, _codes(turn), better=turn[0].code, better_words=said))
        position = rules.apply_all(position, turn)
    return [*frames, Frame(words.THE_LINE_ENDS(), remark=words.ALL_HOME(), kind="won")]


def _codes(turn: Turn) -> str:
    return " ".join([move.code for move in turn])
