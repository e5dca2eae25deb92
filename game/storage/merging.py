"""Two copies of one game, made into one with no branch lost and nothing counted twice.

The other copy is another browser's, or the branch that a page played while it could not save.
"""

from __future__ import annotations

from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from game.formats import links
from game.formats.errors import Unreadable
from game.models import Record
from game.play.history import Game
from game.storage.records import Result, add_given_up, final_record, given_up, merged, record_of
from game.storage.saves import new_game_id


class GameCopy(NamedTuple):
    """What one browser has of a game."""

    branches: list[Game]
    record: Record | None
    live: bool = False
    """That it is the browser's only copy, as it stands now, and not a file from some time."""

    @property
    def won(self) -> bool:
        return self.result == Result.WON or any(branch.position.won for branch in self.branches)

    @property
    def result(self) -> str:
        return self.record.result if self.record else Result.OPEN

    def begins_as(self, game: Game) -> bool:
        starts = {(branch.deal_id, branch.board_code, branch.cells) for branch in self.branches}
        if self.record:
            starts.add((self.record.deal_id, "", self.record.cells))
        return starts <= {(game.deal_id, game.board_code, game.cells)}

    def as_taken(self, branch: Game) -> Game:
        return branch if self.live else replace(branch, untouched_copy=True)

    def with_traits(self, branch: Game) -> Game:
        """What is held of a game says more surely than a page whose it is, and for which day."""
        if self.branches:
            branch = replace(
                branch, recordable=self.branches[0].recordable, day=self.branches[0].day
            )
        rival = branch.rival or _rival_of(self.branches, self.record)
        return replace(branch, win_counted=self.result == Result.WON, rival=rival)


def united(ours: GameCopy, theirs: GameCopy, room: int) -> tuple[GameCopy, int]:
    """Also says how many branches were left out, there being room for only so many more."""
    gone_here, gone_there = _given_up(ours), _given_up(theirs)
    held = ours.branches if ours.won else _outside(ours.branches, gone_there - gone_here)
    if theirs.won and not ours.won:
        # On the way to a win people undo, which leaves an untouched copy off its path.
        held = _outside([branch for branch in held if not branch.untouched_copy], {_ending(theirs)})
    offered = _outside(
        [branch for branch in theirs.branches if branch.unfinished], gone_here - gone_there
    )

    partners = _pair_up(held, offered)
    branches = [
        _carried_on(branch, theirs.as_taken(partners.get(branch.id, branch))) for branch in held
    ]
    if theirs.live:
        branches = [_past(theirs.branches, branch) for branch in branches]
    new = [branch for branch in offered if branch not in partners.values()]
    if ours.won:
        # An old file must not bring back a game that has been won here since.
        played = [branch for branch in new if theirs.live and not branch.untouched_copy]
        new = _outside(played, {_ending(ours)}) if played else []
    room = max(0, room + len(ours.branches) - len(held))
    branches += [_beside(ours.branches, theirs.as_taken(branch)) for branch in new[:room]]

    record = merged(ours.record, theirs.record) if theirs.record else copy(ours.record)
    if record and record.result != Result.WON:
        if branches:
            record.result, record.replay = Result.OPEN, ""
        elif ours.branches and not new and record.result == Result.OPEN:
            # Each browser has given up the branch that the other kept.
            record = merged(record, final_record(ours.branches[0]))
        add_given_up(record, gone_here | gone_there)
    return _marked(branches, record, ours.branches + theirs.branches), len(new[room:])


def branch_to_carry_on(branches: list[Game], before: Game, after: Game) -> Game | None:
    """The first that stands where the moves began, or else the longest that they only add to."""
    same = (
        branch
        for branch in branches
        if (branch.turns, branch.cursor) == (before.turns, before.cursor)
    )
    behind = (branch for branch in branches if contains(after, branch))
    return next(same, None) or max(behind, key=lambda branch: len(branch.turns), default=None)


def contains(branch: Game, other: Game) -> bool:
    return branch.turns.startswith(other.turns)


def ended_branches(game: GameCopy) -> set[str]:
    """The moves of each branch that was given up, or won."""
    return _given_up(game) | ({_ending(game)} if game.result == Result.WON else set())


def has_news(branch: Game, held: list[Game], ended: set[str]) -> bool:
    return bool(_outside([branch], ended)) and not any(contains(each, branch) for each in held)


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
        untouched_copy=held.untouched_copy and held.turns == played.turns,
    )


def further_branch(played: Game) -> Game:
    """An ID is never used again, as a tab may still show a revision of the branch that had it."""
    return replace(played, id=new_game_id(), branch_of=played.record_id, revision=0)


def with_branch(ours: GameCopy, branch: Game, ended: set[str]) -> GameCopy:
    """The game with one branch added or brought up to date. One that was given up goes on again."""
    record = copy(ours.record)
    if branch.recordable:
        record, branch = record or record_of(branch, Result.OPEN), replace(branch, recorded=True)
    if record and record.result == Result.LOST:
        record.result, record.replay = Result.OPEN, ""
        add_given_up(record, ended)
    branches = [branch, *(each for each in ours.branches if each.id != branch.id)]
    if record and branch.position.won:
        record = merged(record, final_record(branch))
    return _marked(branches, record, branches)


def _given_up(game: GameCopy) -> set[str]:
    branches = given_up(game.record) if game.record else set()
    return branches | {_ending(game)} if game.result == Result.LOST else branches


def _ending(ended: GameCopy) -> str:
    """The moves with which it was won or lost."""
    if won := next((branch for branch in ended.branches if branch.position.won), None):
        return won.move_codes
    with suppress(Unreadable):
        if ended.record:
            transcript = links.parse_replay_code(ended.record.replay)
            return Game.from_transcript(transcript).move_codes
    return ""


def _outside(branches: list[Game], endings: set[str]) -> list[Game]:
    """Those with a move, played or waiting for Redo, that none of the endings has."""
    return [
        branch
        for branch in branches
        if not any(end.startswith(branch.move_codes) for end in endings)
    ]


def _pair_up(held: list[Game], offered: list[Game]) -> dict[str, Game]:
    """For each held branch's ID, the same branch as the other browser has it, behind or ahead."""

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
    return replace(theirs, id=ours.id, branch_of=ours.branch_of).with_flags_of(ours)


def _past(theirs: list[Game], branch: Game) -> Game:
    """A revision past both copies, so that every open tab on either side is stale."""
    seen = [other.revision for other in theirs if other.id == branch.id]
    return replace(branch, revision=max(branch.revision, *seen) + 1) if seen else branch


def _beside(others: list[Game], branch: Game) -> Game:
    if any(other.id == branch.id for other in others):
        return replace(branch, id=new_game_id(), branch_of=branch.record_id)
    return branch


def _marked(branches: list[Game], record: Record | None, earlier: list[Game]) -> GameCopy:
    # Help that came after a win is no part of it.
    helped = any(branch.helped and not branch.win_counted for branch in earlier)
    if record:
        helped = record.helped = helped or record.helped
    won = record is not None and record.result == Result.WON
    marked = [
        replace(branch, helped=branch.helped or helped, win_counted=branch.win_counted or won)
        for branch in branches
    ]
    rival = _rival_of(earlier, record)
    return GameCopy([replace(branch, rival=branch.rival or rival) for branch in marked], record)


def _rival_of(branches: list[Game], record: Record | None) -> str:
    recorded = record.rival if record else None
    return next((branch.rival for branch in branches if branch.rival), recorded or "")
