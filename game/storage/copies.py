"""Two browsers' copies of one game, made into one with no line lost and nothing counted twice."""

from __future__ import annotations

from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from game.history import Game
from game.models import Record
from game.notation import links
from game.notation.reading import Toll
from game.notation.text import Unreadable
from game.storage.records import Result, merged
from game.storage.saves import new_game_id


class Copy(NamedTuple):
    """What one browser has of a game."""

    lines: list[Game]
    record: Record | None

    @property
    def won(self) -> bool:
        return self.result == Result.WON or any(line.position.won for line in self.lines)

    @property
    def result(self) -> str:
        return self.record.result if self.record else Result.OPEN


def united(ours: Copy, theirs: Copy, room: int, toll: Toll) -> tuple[Copy, int]:
    """Also says how many lines were left out, there being room for only so many more."""
    lines, left_out = list(ours.lines), 0
    if not ours.won:
        lines = _not_ended(lines, theirs, toll)
    room += len(ours.lines) - len(lines)
    for line in _not_ended([line for line in theirs.lines if line.unfinished], ours, toll):
        if any(known.turns.startswith(line.turns) for known in lines):
            continue
        if earlier := next((known for known in lines if line.turns.startswith(known.turns)), None):
            lines[lines.index(earlier)] = _carried_on(earlier, line)
        elif ours.won:
            # An old file must not bring back a game that has been won here since.
            continue
        elif room <= 0:
            left_out += 1
        else:
            lines.append(_beside(ours.lines + lines, line))
            room -= 1
    return _marked(lines, ours, theirs), left_out


def _not_ended(lines: list[Game], other: Copy, toll: Toll) -> list[Game]:
    """Those that the other browser has not since won or given up."""
    if not lines or not (other.won or other.result == Result.LOST):
        return lines
    ending = _ending(other, toll)

    def ended(line: Game) -> bool:
        played, whole = _moves(line.turns[: line.cursor]), _moves(line.turns)
        if other.won:
            # On the way to a win people undo, which leaves an untouched copy off its path.
            return not line.counted and (line.copied or ending.startswith(played))
        return played == ending or ending.startswith(whole)

    return [line for line in lines if not ended(line)]


def _ending(ended: Copy, toll: Toll) -> str:
    if won := next((line for line in ended.lines if line.position.won), None):
        return _moves(won.turns)
    with suppress(Unreadable):
        if ended.record:
            return _moves(
                Game.from_reading(links.parse_replay_code(ended.record.replay, toll=toll)).turns
            )
    return ""


def _moves(turns: str) -> str:
    return "".join(turns.split())


def _carried_on(known: Game, further: Game) -> Game:
    """A new revision makes every open tab stale."""
    revision = known.revision + 1
    return replace(further, id=known.id, line_of=known.line_of, revision=revision, copied=True)


def _beside(others: list[Game], line: Game) -> Game:
    if any(other.id == line.id for other in others):
        line = replace(line, id=new_game_id(), line_of=line.record_id)
    return replace(line, copied=True)


def _marked(lines: list[Game], ours: Copy, theirs: Copy) -> Copy:
    record = merged(ours.record, theirs.record) if theirs.record else copy(ours.record)
    # Help that came after a win is no part of it.
    helped = any(line.helped and not line.counted for line in ours.lines + theirs.lines)
    if record:
        helped = record.helped = helped or record.helped
        if record.result == Result.LOST and lines:
            record.result, record.replay = Result.OPEN, ""
    won = record is not None and record.result == Result.WON
    marked = [
        replace(line, helped=line.helped or helped, counted=line.counted or won) for line in lines
    ]
    return Copy(marked, record)
