"""Two copies of one game, made into one with no line lost and nothing counted twice.

The other copy is another browser's, or the line that a page played while it could not save.
"""

from __future__ import annotations

from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from game.formats import links
from game.formats.errors import Unreadable
from game.formats.reading import Toll
from game.models import Record
from game.play.history import Game
from game.storage.records import Result, add_given_up, ending_of, given_up, merged, record_of
from game.storage.saves import new_game_id


class Copy(NamedTuple):
    """What one browser has of a game."""

    lines: list[Game]
    record: Record | None
    live: bool = False
    """That it is the browser's only copy, as it stands now, and not a file from some time."""

    @property
    def won(self) -> bool:
        return self.result == Result.WON or any(line.position.won for line in self.lines)

    @property
    def result(self) -> str:
        return self.record.result if self.record else Result.OPEN

    def begins_as(self, game: Game) -> bool:
        starts = {(line.deal_id, line.board_code, line.cells) for line in self.lines}
        if self.record:
            starts.add((self.record.deal_id, "", self.record.cells))
        return starts <= {(game.deal_id, game.board_code, game.cells)}

    def as_taken(self, line: Game) -> Game:
        return line if self.live else replace(line, copied=True)

    def with_traits(self, line: Game) -> Game:
        """What is held of a game says more surely than a page whose it is, and for which day."""
        if self.lines:
            line = replace(line, own=self.lines[0].own, day=self.lines[0].day)
        rival = line.rival or _rival_of(self.lines, self.record)
        return replace(line, counted=self.result == Result.WON, rival=rival)


def united(ours: Copy, theirs: Copy, room: int, toll: Toll) -> tuple[Copy, int]:
    """Also says how many lines were left out, there being room for only so many more."""
    gone_here, gone_there = _given_up(ours, toll), _given_up(theirs, toll)
    held = ours.lines if ours.won else _outside(ours.lines, gone_there - gone_here)
    if theirs.won and not ours.won:
        # On the way to a win people undo, which leaves an untouched copy off its path.
        held = _outside([line for line in held if not line.copied], {_ending(theirs, toll)})
    offered = _outside([line for line in theirs.lines if line.unfinished], gone_here - gone_there)

    partners = _pair_up(held, offered)
    lines = [_carried_on(line, theirs.as_taken(partners.get(line.id, line))) for line in held]
    if theirs.live:
        lines = [_past(theirs.lines, line) for line in lines]
    new = [line for line in offered if line not in partners.values()]
    if ours.won:
        # An old file must not bring back a game that has been won here since.
        played = [line for line in new if theirs.live and not line.copied]
        new = _outside(played, {_ending(ours, toll)}) if played else []
    room = max(0, room + len(ours.lines) - len(held))
    lines += [_beside(ours.lines, theirs.as_taken(line)) for line in new[:room]]

    record = merged(ours.record, theirs.record) if theirs.record else copy(ours.record)
    if record and record.result != Result.WON:
        if lines:
            record.result, record.replay = Result.OPEN, ""
        elif ours.lines and not new and record.result == Result.OPEN:
            # Each browser has given up the line that the other kept.
            record = merged(record, ending_of(ours.lines[0]))
        add_given_up(record, gone_here | gone_there)
    return _marked(lines, record, ours.lines + theirs.lines), len(new[room:])


def line_to_carry_on(lines: list[Game], before: Game, after: Game) -> Game | None:
    """The first that stands where the moves began, or else the longest that they only add to."""
    same = (line for line in lines if (line.turns, line.cursor) == (before.turns, before.cursor))
    behind = (line for line in lines if contains(after, line))
    return next(same, None) or max(behind, key=lambda line: len(line.turns), default=None)


def contains(line: Game, other: Game) -> bool:
    return line.turns.startswith(other.turns)


def ended_lines(game: Copy, toll: Toll) -> set[str]:
    """The moves of each line that was given up, or won."""
    return _given_up(game, toll) | ({_ending(game, toll)} if game.result == Result.WON else set())


def has_news(line: Game, held: list[Game], ended: set[str]) -> bool:
    return bool(_outside([line], ended)) and not any(contains(each, line) for each in held)


def played_on(held: Game, played: Game) -> Game:
    return replace(
        held,
        position=played.position,
        turns=played.turns,
        cursor=played.cursor,
        moves=played.moves,
        plan=played.plan,
        helped=held.helped or played.helped,
        rival=played.rival or held.rival,
        copied=held.copied and held.turns == played.turns,
    )


def further_line(played: Game) -> Game:
    """An ID is never used again, as a tab may still show a revision of the line that had it."""
    return replace(played, id=new_game_id(), line_of=played.record_id, revision=0)


def with_line(ours: Copy, line: Game, ended: set[str]) -> Copy:
    """The game with one line added or brought up to date. One that was given up goes on again."""
    record = copy(ours.record)
    if line.own:
        record, line = record or record_of(line, Result.OPEN), replace(line, recorded=True)
    if record and record.result == Result.LOST:
        record.result, record.replay = Result.OPEN, ""
        add_given_up(record, ended)
    lines = [line, *(each for each in ours.lines if each.id != line.id)]
    if record and line.position.won:
        record = merged(record, ending_of(line))
    return _marked(lines, record, lines)


def _given_up(game: Copy, toll: Toll) -> set[str]:
    lines = given_up(game.record) if game.record else set()
    return lines | {_ending(game, toll)} if game.result == Result.LOST else lines


def _ending(ended: Copy, toll: Toll) -> str:
    """The moves with which it was won or lost."""
    if won := next((line for line in ended.lines if line.position.won), None):
        return won.move_codes
    with suppress(Unreadable):
        if ended.record:
            reading = links.parse_replay_code(ended.record.replay, toll=toll)
            return Game.from_reading(reading).move_codes
    return ""


def _outside(lines: list[Game], endings: set[str]) -> list[Game]:
    """Those with a move, played or waiting for Redo, that none of the endings has."""
    return [line for line in lines if not any(end.startswith(line.move_codes) for end in endings)]


def _pair_up(held: list[Game], offered: list[Game]) -> dict[str, Game]:
    """For each held line's ID, the same line as the other browser has it, behind or ahead."""

    def likeness(pair: tuple[Game, Game]) -> tuple[bool, bool, int]:
        ours, theirs = pair
        shared = min(len(ours.turns), len(theirs.turns))
        return ours.id == theirs.id, ours.turns == theirs.turns, shared

    related = [
        (ours, theirs)
        for ours in held
        for theirs in offered
        if ours.turns.startswith(theirs.turns) or theirs.turns.startswith(ours.turns)
    ]
    partners: dict[str, Game] = {}
    paired = set()
    for ours, theirs in sorted(related, key=likeness, reverse=True):
        if ours.id not in partners and theirs.id not in paired:
            partners[ours.id] = theirs
            paired.add(theirs.id)
    return partners


def _carried_on(ours: Game, theirs: Game) -> Game:
    if len(theirs.turns) <= len(ours.turns):
        return ours
    # A new revision makes every open tab stale.
    theirs = replace(theirs, revision=ours.revision + 1)
    return replace(theirs, id=ours.id, line_of=ours.line_of).with_marks_of(ours)


def _past(theirs: list[Game], line: Game) -> Game:
    """Tabs of both browsers name the line, and none may take another board for the one it shows."""
    seen = [other.revision for other in theirs if other.id == line.id]
    return replace(line, revision=max(line.revision, *seen) + 1) if seen else line


def _beside(others: list[Game], line: Game) -> Game:
    if any(other.id == line.id for other in others):
        return replace(line, id=new_game_id(), line_of=line.record_id)
    return line


def _marked(lines: list[Game], record: Record | None, earlier: list[Game]) -> Copy:
    # Help that came after a win is no part of it.
    helped = any(line.helped and not line.counted for line in earlier)
    if record:
        helped = record.helped = helped or record.helped
    won = record is not None and record.result == Result.WON
    marked = [
        replace(line, helped=line.helped or helped, counted=line.counted or won) for line in lines
    ]
    rival = _rival_of(earlier, record)
    return Copy([replace(line, rival=line.rival or rival) for line in marked], record)


def _rival_of(lines: list[Game], record: Record | None) -> str:
    recorded = record.rival if record else None
    return next((line.rival for line in lines if line.rival), recorded or "")
