"""Moves that reach the server after their game has gone on, or has left the table."""

from dataclasses import replace

from game.downloads.data_file import MOST_LOADED_GAMES
from game.play.history import Game
from game.storage import merging
from game.storage.merging import Copy
from game.storage.player import Browser, Trouble
from game.storage.records import MOST_RECORDS
from game.storage.shelf import SHELF_SIZE, ShelfFull

EXTRA_ROOM = MOST_LOADED_GAMES - 1 - SHELF_SIZE
"""On the shelf. With the game on the table, that makes as many as a file may bring."""


def copy_of(browser: Browser, record_id: str) -> Copy:
    """All that is held of one game, the line on the table first."""
    here = [browser.game] if browser.game and browser.game.record_id == record_id else []
    record = browser.records.find([record_id]).get(record_id)
    return Copy(here + browser.shelved.games(record_id=record_id), record)


def hold(browser: Browser, ours: Copy, line: Game, gone: set[str]) -> None:
    """Save a line where it lies, or a new one on the shelf. Only an empty table takes it.

    `gone` are the game's lines that have ended. Raises `ShelfFull`.
    """
    table = browser.game
    if table and table.id == line.id:
        browser.keep(line)
        return
    new = all(each.id != line.id for each in ours.lines)
    if table and new and line.unfinished and browser.shelved.count() >= SHELF_SIZE + EXTRA_ROOM:
        raise ShelfFull
    if line.own and not ours.record and browser.records.count() >= MOST_RECORDS:
        browser.trouble, line = Trouble.RECORDS_FULL, replace(line, own=False)

    both = merging.with_line(ours, replace(line, revision=line.revision + 1), gone)
    lines = {each.id: each for each in both.lines}
    first = lines.pop(table.id, table) if table else lines.pop(line.id)
    browser.take_in(
        (),
        [first, *(each for each in lines.values() if each.unfinished)],
        browser.preferences,
        ended=[each.id for each in lines.values() if not each.unfinished],
        settled=[both.record] if both.record else [],
    )
