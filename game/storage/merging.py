"""Two copies of one game, made into one with no branch lost and nothing counted twice.

The other copy comes from a file or a joining browser, or is what a page played while offline.
"""

from __future__ import annotations

from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from game.formats import links
from game.formats.errors import Unreadable
from game.models import Record, Result
from game.play.history import Game
from game.storage.records import add_given_up, final_record, given_up, merge_records, record_of
from game.storage.saves import new_game_id


class GameCopy(NamedTuple):
    """What one player, or one file, has of a game."""

    branches: list[Game]
    record: Record | None
    live: bool = False
    """Whether it is up to date, as a joining browser's is. A file may be of any age."""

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
        """A branch that a page sent, corrected by what is stored about its game."""
        if self.branches:
            stored = self.branches[0]
            branch = replace(branch, recordable=stored.recordable, day=stored.day)
        rival = branch.rival or _rival_of(self.branches, self.record)
        return replace(branch, win_counted=self.result == Result.WON, rival=rival)


def merge_copies(ours: GameCopy, theirs: GameCopy, room: int) -> tuple[GameCopy, int]:
    """Adds at most `room` branches. Returns the merged game, and how many were left out."""
    gone_here, gone_there = _given_up(ours), _given_up(theirs)
    held = ours.branches if ours.won else _not_within(ours.branches, gone_there - gone_here)
    if theirs.won and not ours.won:
        # On the way to a win people undo, which leaves an untouched copy off its path.
        held = _not_within(
            [branch for branch in held if not branch.untouched_copy], {_final_moves(theirs)}
        )
    unfinished = [branch for branch in theirs.branches if branch.unfinished]
    offered = _not_within(unfinished, gone_here - gone_there)

    partners = _pair_up(held, offered)
    branches = [_carried_on(each, theirs.as_taken(partners.get(each.id, each))) for each in held]
    if theirs.live:
        branches = [_with_later_revision(theirs.branches, branch) for branch in branches]
    new = [branch for branch in offered if branch not in partners.values()]
    if ours.won:
        # An old file must not bring back a game that has been won here since.
        played = [branch for branch in new if theirs.live and not branch.untouched_copy]
        new = _not_within(played, {_final_moves(ours)}) if played else []
    room = max(0, room + len(ours.branches) - len(held))
    branches += [_with_unused_id(ours.branches, theirs.as_taken(branch)) for branch in new[:room]]

    record = merge_records(ours.record, theirs.record) if theirs.record else copy(ours.record)
    if record and record.result != Result.WON:
        if branches:
            record.result, record.replay = Result.OPEN, ""
        elif ours.branches and not new and record.result == Result.OPEN:
            # Each side has given up the branch that the other kept.
            record = merge_records(record, final_record(ours.branches[0]))
        add_given_up(record, gone_here | gone_there)
    return _with_shared_flags(branches, record, ours.branches + theirs.branches), len(new[room:])


def branch_to_carry_on(branches: list[Game], before: Game, after: Game) -> Game | None:
    """The branch that should take some late moves, if any can without losing a move of its own.

    That is one which stands where they began. Failing that, it is the longest that they extend.
    """
    same = (each for each in branches if (each.turns, each.cursor) == (before.turns, before.cursor))
    behind = (branch for branch in branches if contains(after, branch))
    return next(same, None) or max(behind, key=lambda branch: len(branch.turns), default=None)


def contains(branch: Game, other: Game) -> bool:
    return branch.turns.startswith(other.turns)


def ended_branches(game: GameCopy) -> set[str]:
    """The moves of each branch that was given up, or won."""
    return _given_up(game) | ({_final_moves(game)} if game.result == Result.WON else set())


def has_news(branch: Game, held: list[Game], ended: set[str]) -> bool:
    return bool(_not_within([branch], ended)) and not any(contains(each, branch) for each in held)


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
        record = merge_records(record, final_record(branch))
    return _with_shared_flags(branches, record, branches)


def _given_up(game: GameCopy) -> set[str]:
    branches = given_up(game.record) if game.record else set()
    return branches | {_final_moves(game)} if game.result == Result.LOST else branches


def _final_moves(ended: GameCopy) -> str:
    """The moves with which it was won or lost."""
    if won := next((branch for branch in ended.branches if branch.position.won), None):
        return won.move_codes
    with suppress(Unreadable):
        if ended.record:
            transcript = links.parse_replay_code(ended.record.replay)
            return Game.from_transcript(transcript).move_codes
    return ""


def _not_within(branches: list[Game], ends: set[str]) -> list[Game]:
    """The branches with a move, played or waiting for Redo, that no ended branch has."""
    return [each for each in branches if not any(end.startswith(each.move_codes) for end in ends)]


def _pair_up(held: list[Game], offered: list[Game]) -> dict[str, Game]:
    """For the ID of each of our branches, their copy of it, which may be behind or ahead."""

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


def _with_later_revision(theirs: list[Game], branch: Game) -> Game:
    """A revision past both copies, so that every open tab on either side is stale."""
    seen = [other.revision for other in theirs if other.id == branch.id]
    return replace(branch, revision=max(branch.revision, *seen) + 1) if seen else branch


def _with_unused_id(others: list[Game], branch: Game) -> Game:
    if any(other.id == branch.id for other in others):
        return replace(branch, id=new_game_id(), branch_of=branch.record_id)
    return branch


def _with_shared_flags(
    branches: list[Game], record: Record | None, earlier: list[Game]
) -> GameCopy:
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
