"""Moves that reach the server after their game has gone on, or has left the table."""

from dataclasses import replace

from game.play.history import Game
from game.storage import merging
from game.storage.merging import Copy
from game.storage.player import Player, Trouble
from game.storage.records import MOST_RECORDS
from game.storage.shelf import MOST_LOADED_GAMES, SHELF_SIZE, ShelfFull

EXTRA_ROOM = MOST_LOADED_GAMES - 1 - SHELF_SIZE
"""On the shelf. With the game on the table, that makes as many as a file may bring."""


def copy_of(player: Player, record_id: str) -> Copy:
    """All that is held of one game, the line on the table first."""
    here = [player.game] if player.game and player.game.record_id == record_id else []
    record = player.records.find([record_id]).get(record_id)
    return Copy(here + player.shelved.games(record_id=record_id), record)


def hold(player: Player, ours: Copy, line: Game, gone: set[str]) -> None:
    """Save a line where it lies, or a new one on the shelf. Only an empty table takes it.

    `gone` are the game's lines that have ended. Raises `ShelfFull`.
    """
    table = player.game
    if table and table.id == line.id:
        player.keep(line)
        return
    new = all(each.id != line.id for each in ours.lines)
    if table and new and line.unfinished and player.shelved.count() >= SHELF_SIZE + EXTRA_ROOM:
        raise ShelfFull
    if line.own and not ours.record and player.records.count() >= MOST_RECORDS:
        player.trouble, line = Trouble.RECORDS_FULL, replace(line, own=False)

    both = merging.with_line(ours, replace(line, revision=line.revision + 1), gone)
    lines = {each.id: each for each in both.lines}
    first = lines.pop(table.id, table) if table else lines.pop(line.id)
    player.take_in(
        (),
        [first, *(each for each in lines.values() if each.unfinished)],
        player.settings,
        ended=[each.id for each in lines.values() if not each.unfinished],
        settled=[both.record] if both.record else [],
    )
