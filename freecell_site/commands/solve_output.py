"""What ``freecell solve`` prints."""

import json
import sys
import textwrap
import time
from collections.abc import Sequence

from freecell_site.commands.inputs import input_name
from game import solver
from game.formats.moves import write_move
from game.grades import Grade
from game.rules import Move
from game.rules.position import Position
from game.rules.variants import Variant
from game.solver import Verdict
from game.solver.batch import Result
from game.words import games


def written(position: Position, line: Sequence[Move]) -> list[str]:
    written = []
    for move in line:
        written.append(write_move(position, move))
        position = position.shift(*move)
    return written


def as_json(result: Result) -> str:
    fields: dict[str, object] = {"input": result.name, "verdict": result.answer.verdict}
    if result.start is not None:
        fields["moves"] = written(result.start, result.answer.line)
    for name, value in result.variant.fields.items():
        fields[name] = int(value) if value.isdigit() else value
    fields["states"] = result.answer.states
    if result.hardness is not None:
        fields |= {"hardness": result.hardness, "grade": Grade.of(result.hardness)}
    return json.dumps(fields) + "\n"


def in_words(result: Result) -> str:
    answer = result.answer
    opening = f"{input_name(result.name)}: {answer.verdict}"
    # Without these, Import would read the answer as one about the usual game.
    if title := games.title_if_unusual(result.variant):
        opening += f" as {title}"
    if size := _size(result.variant):
        opening += f" with {size}"
    searched = _count(answer.states, "position")
    if answer.verdict is Verdict.LOST:
        return f"{opening}. Every line of play was tried ({searched}).\n"
    if answer.verdict is Verdict.UNKNOWN:
        return f"{opening} after {searched}. A larger --max-states may settle it.\n"
    graded = _graded(result.hardness)
    if result.start is None:
        return f"{opening}{graded}\n"
    if not answer.line:
        return f"{opening}. Every card is already home.\n"
    by_hand = solver.player_moves(result.start, answer.line)
    moves = textwrap.indent(textwrap.fill(" ".join(written(result.start, answer.line)), 76), "  ")
    length = f"{_count(by_hand, 'move')}, and {len(answer.line) - by_hand} by auto-play"
    return f"{opening} in {length}{graded}\n{moves}\n"


def _size(variant: Variant) -> str:
    """Import reads this back, so it must not follow the wording of the pages."""
    nouns = {"columns": "column", "cells": "free cell"}
    unusual = (field for field in nouns if field in variant.fields)
    return " and ".join(_count(getattr(variant, field), nouns[field]) for field in unusual)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def _graded(hardness: float | None) -> str:
    if hardness is None:
        return ""
    return f". {Grade.of(hardness).capitalize()}: {hardness:g}% of deals are easier."


class ProgressBar:
    """Keeps one line of a terminal's standard error, below what has been printed."""

    WIDTH = 24

    def __init__(self, total: int) -> None:
        self._total, self._began, self._shown = total, time.monotonic(), ""
        self._wanted = total > 1 and sys.stderr.isatty()

    def print(self, lines: Sequence[str], done: int) -> None:
        self.close()
        # A pipe takes a small write whole or not at all, so Ctrl-C never cuts a line.
        for first in range(0, len(lines), 32):
            print("".join(lines[first : first + 32]), end="", flush=True)
        if self._wanted:
            bar = "#" * (self.WIDTH * done // self._total)
            left = round((time.monotonic() - self._began) * (self._total - done) / done)
            clock = f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02}"
            self._shown = f"[{bar:{self.WIDTH}}] {done:,} of {self._total:,}, {clock} left"
            print(self._shown, end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
            self._shown = ""
