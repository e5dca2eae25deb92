"""Moves that reach the server after their game has gone on, or has left the table."""

from dataclasses import replace

from game.play.history import Game
from game.storage import merging
from game.storage.game_changes import save_game, save_merged
from game.storage.merging import GameCopy
from game.storage.player import Player, Problem
from game.storage.records import MOST_RECORDS
from game.storage.shelf import MOST_LOADED_GAMES, SHELF_SIZE, ShelfFull

EXTRA_ROOM = MOST_LOADED_GAMES - 1 - SHELF_SIZE
"""How far late moves may overfill the shelf: to as many games as a file may bring."""


def copy_of(player: Player, record_id: str) -> GameCopy:
    """All that is stored of one game, the branch on the table first."""
    here = [player.game] if player.game and player.game.record_id == record_id else []
    record = player.records.find([record_id]).get(record_id)
    return GameCopy(here + player.shelf.games(record_id=record_id), record)


def save_branch(player: Player, ours: GameCopy, branch: Game, gone: set[str]) -> None:
    """Save a branch where it lies, or a new one on the shelf. Only an empty table takes it.

    `gone` are the game's branches that have ended. Raises `ShelfFull`.
    """
    table = player.game
    if table and table.id == branch.id:
        save_game(player, branch)
        return
    new = all(each.id != branch.id for each in ours.branches)
    if table and new and branch.unfinished and player.shelf.count() >= SHELF_SIZE + EXTRA_ROOM:
        raise ShelfFull
    if branch.recordable and not ours.record and player.records.count() >= MOST_RECORDS:
        player.problem, branch = Problem.RECORDS_FULL, replace(branch, recordable=False)

    both = merging.with_branch(ours, replace(branch, revision=branch.revision + 1), gone)
    branches = {each.id: each for each in both.branches}
    first = branches.pop(table.id, table) if table else branches.pop(branch.id)
    save_merged(
        player,
        [first, *(each for each in branches.values() if each.unfinished)],
        [both.record] if both.record else [],
        ended=[each.id for each in branches.values() if not each.unfinished],
    )
