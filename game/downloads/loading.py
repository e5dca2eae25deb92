"""Merges a downloaded file, or the data of a browser that is joining, into a player's own."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.downloads import data_file
from game.downloads.data_file import BadFile
from game.learn import saved_practice
from game.models import Record
from game.play.history import Game
from game.play.settings import brought
from game.storage import help_marks, records, shelf
from game.storage.database.writing import let_others_write, write_transaction
from game.storage.game_changes import save_merged
from game.storage.merging import GameCopy, merge_copies
from game.storage.player import Player
from game.storage.session.backend import Conflict

_RECORDS_AT_ONCE = 200


@dataclass
class Changes:
    """What a merge changed, to be told to the player."""

    records: int = 0
    games: int = 0
    left_out: int = 0
    forked: list[Game] = field(default_factory=list)
    """The file's branches that now stand beside another branch of the same game."""
    ended: list[Game] = field(default_factory=list)
    """The player's branches that the file shows to be won or given up."""
    outlasting: list[Game] = field(default_factory=list)
    """Branches that stay although their game was won there, as they have moves of their own."""
    helped: list[Game] = field(default_factory=list)
    practice: bool = False
    """Whether any lessons or puzzles were added."""
    settings_taken: int = 0
    settings_kept: int = 0


def merge(player: Player, file: data_file.Contents, *, live: bool = False) -> Changes:
    """Doing it again changes nothing, so a load that was cut short can simply be repeated.

    `live` data is no old file: it comes from a browser that is joining, and keeps no copy.
    """
    player.check_may_change_games()
    known = set(player.records.rows.values_list("game_id", flat=True))
    if len(known | file.records.keys()) > records.MOST_LOADED_RECORDS:
        most = records.MOST_LOADED_RECORDS
        raise BadFile(f"That would pass the limit of {most:,} records for a browser.")

    changes = Changes()
    # Devices that have parted share the ID of a game that neither had yet moved in.
    played = {*file.records, *(game.record_id for game in file.games if game.turns)}
    held = {
        game.id: game
        for game in player.games()
        if game.turns or game.unfinished or game.record_id in played
    }
    _merge_settings(player, file.settings, changes)
    branches, merged_records = _merge_games(player, held, file, changes, live=live)
    table_first = _table_first(player.game, held, branches)
    save_merged(player, table_first, merged_records, ended=[game.id for game in changes.ended])
    with_games = {game.record_id for game in (*held.values(), *file.games)}
    if rest := [record for name, record in file.records.items() if name not in with_games]:
        changes.records += _add_records(player, rest)
    if not player.is_stored:
        # It was cleared meanwhile, and must stay so.
        return changes
    changes.helped += help_marks.note_merged(player, file.deals_seen)
    before = saved_practice.load(player)
    if (practice := before.united_with(file.practice)) != before:
        changes.practice = True
        saved_practice.save(player, practice)
    return changes


def _add_records(player: Player, added: list[Record]) -> int:
    """Add a few at a time, so that no other player waits. Returns how many were news."""
    news = 0
    for at in range(0, len(added), _RECORDS_AT_ONCE):
        with write_transaction():
            began = time.monotonic()
            if not player.session.lock():
                # It has been cleared, or else has moved as a device came or went.
                if player.session.row_key:
                    raise Conflict
                break
            if changed := player.records.add(added[at : at + _RECORDS_AT_ONCE]):
                player.session.wins = player.records.count_wins()
        news += changed
        let_others_write(time.monotonic() - began)
    # So that the player's next move does not wait for a recount.
    player.records.totals()
    return news


def _merge_games(
    player: Player,
    held: dict[str, Game],
    file: data_file.Contents,
    changes: Changes,
    *,
    live: bool,
) -> tuple[dict[str, Game], list[Record]]:
    """Every branch that the player is to have, and the records of those games."""
    ours, theirs = _by_record(held.values()), _by_record(file.games)
    names = list(dict.fromkeys([*ours, *theirs]))
    records = player.records.find(names)
    room = shelf.MOST_LOADED_GAMES - len(player.unfinished())
    taken_ids = {player.game.id, *held} if player.game else set(held)
    branches: dict[str, Game] = {}
    merged_records = []
    for name in names:
        here = GameCopy(ours[name], records.get(name))
        # Only a made-up file gives one game the ID of another.
        foreign = taken_ids - {branch.id for branch in here.branches}
        offered = [game for game in theirs[name] if game.id not in foreign]
        both, left_out = merge_copies(here, GameCopy(offered, file.records.get(name), live), room)
        room -= len(both.branches) - len(here.branches)
        changes.left_out += left_out
        if left_out and not both.branches:
            # Its record must wait too, so that the game can be loaded once there is room.
            both = both._replace(record=here.record)
        _add_changes(changes, here, both)
        branches |= {branch.id: branch for branch in both.branches}
        merged_records += [both.record] if both.record else []
    return branches, merged_records


def _add_changes(changes: Changes, before: GameCopy, after: GameCopy) -> None:
    was = {branch.id: branch for branch in before.branches}
    now = {branch.id for branch in after.branches}
    changes.ended += [branch for branch in before.branches if branch.id not in now]
    for branch in after.branches:
        earlier = was.get(branch.id)
        changes.games += not earlier or earlier.turns != branch.turns
        if not earlier and was.keys() & now:
            changes.forked.append(branch)
        elif earlier and branch.win_counted and not earlier.win_counted:
            changes.outlasting.append(branch)
        elif earlier and branch.helped and not earlier.helped:
            changes.helped.append(branch)
    if after.record:
        changes.records += not before.record or before.result != after.result


def _table_first(
    current: Game | None, held: dict[str, Game], branches: dict[str, Game]
) -> list[Game]:
    """The game in progress stays on the table. Failing one, the file's first new game takes it."""
    new = [branch for branch in branches.values() if branch.id not in held]
    if current and current.id in branches:
        first = branches[current.id]
    elif new:
        first = new[0]
    elif current and current.id not in held:
        first = current
    elif branches:
        first = next(iter(branches.values()))
    else:
        return []
    return [first, *(branch for branch in branches.values() if branch.id != first.id)]


def _merge_settings(player: Player, theirs: dict[str, str], changes: Changes) -> None:
    """Take the file's settings, except where the player has chosen here."""
    own, chosen = player.settings, player.saved_settings.chosen
    wanted = {name: value for name, value in brought(theirs).items() if value != getattr(own, name)}
    taken = {name: value for name, value in wanted.items() if name not in chosen}
    changes.settings_taken, changes.settings_kept = len(taken), len(wanted) - len(taken)
    player.saved_settings = player.saved_settings.with_loaded(taken)
    player.settings = own.updated(taken)


def _by_record(games: Iterable[Game]) -> dict[str, list[Game]]:
    branches = defaultdict(list)
    for game in games:
        branches[game.record_id].append(game)
    return branches
