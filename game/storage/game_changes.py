"""Every way in which a player's games change, with their entries kept in step.

Each function saves at once and all together, or raises `Conflict` and saves nothing.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from game import rules
from game.models import Result, State, Try
from game.play import addresses
from game.play.history import DamagedHistory, Game, TooManyTurns
from game.storage import records, solver_help
from game.storage.database.reading import borrowed_connection
from game.storage.entry import Entry
from game.storage.player import BrokenStreak, Player, Problem
from game.storage.saves import new_game_id


class NoRoom(Exception):
    """The player has too many unfinished games, and must give one up first."""


def save_game(player: Player, game: Game, *, waited: bool = False) -> Game:
    """Put this game on the table. The try that it replaces is kept.

    Moves that have `waited` get extra room. Raises `NoRoom`, and `SaveIsNewer`.
    """
    player.check_may_change_games()
    before = player.game
    game = replace(game, id=game.id or new_game_id(), revision=game.revision + 1)
    arrives, begins = not before or before.id != game.id, bool(game.turns and not game.number)
    if not (arrives or begins or game.position.won):
        player.game = game
        player.save()
        return game

    address = addresses.start_address(game)
    entries = _entries(player, {address, player.table_address} - {""})
    entry, others = entries[address], _count_unfinished(entries.values(), before)
    if before and arrives and before.unfinished:
        entries[player.table_address].record(before)
    game, row = _prepared(player, entry, game, is_new=begins), entry.find(game.id)
    if begins or (row and row.state == State.RESTARTED):
        entry.restart_others(game)
    if game.unfinished or game.position.won:
        game, _ = entry.record(game)
    _check_room(player, _count_unfinished(entries.values(), game) - others, waited=waited)
    left, streak = entries.get(player.table_address), player.streak
    player.game = game
    player.save_entries(entries.values())
    if left and left is not entry and left.deal.result == Result.OPEN and player.streak < streak:
        player.broken_streak = BrokenStreak(left.deal, streak)
    return game


@contextmanager
def changing(player: Player, wanted: Collection[str]) -> Iterator[dict[str, Entry]]:
    """Entries to change, and then saved. The game on the table follows what becomes of its try."""
    player.check_may_change_games()
    table, entries = player.game, _entries(player, wanted)
    own = entries.get(player.table_address)
    held = own.catch_up(table) if table and own else None
    yield entries
    if table and own and player.game is table:
        player.game = _following(own, table, held)
    player.save_entries(entries.values())


def add_late_moves(player: Player, entry: Entry, game: Game, *, in_place: bool) -> Try | None:
    """Inside `changing`, for a game that is not on the table. Returns the try that has its moves.

    They are merged as a try from a file is, and take the table if it is empty. Raises `NoRoom`.
    """
    others, holder = _count_unfinished([entry], player.game), None
    if game.unfinished or game.position.won:
        game = _prepared(player, entry, game, is_new=not (in_place and game.number))
        game, kept = entry.record(game, in_place=in_place)
        holder = entry.holder_of(kept)
    if player.game:
        _check_room(player, _count_unfinished([entry], player.game) - others, waited=True)
    elif holder and holder.pk is None:
        player.game = entry.game_of(holder)
    # Only the best ending of a try is kept, and that stands for the others.
    return holder or next((e for e in entry.in_state(State.WON) if e.win == game.win), None)


def give_up(player: Player, game: Game) -> Entry:
    """An unfinished try, wherever it is. With only Finish left to press, it is won instead."""
    address = addresses.start_address(game)
    with changing(player, [address]) as entries:
        entry = entries[address]
        if finish := tuple(rules.finishing_moves(game.position)):
            with suppress(TooManyTurns):
                game = _prepared(player, entry, game.play_turn(finish), is_new=False)
        if game.position.won:
            entry.record(game)
        elif row := entry.find(game.id):
            entry.give_up(row)
        if player.game and player.game.id == game.id:
            player.game = None
    return entry


def discard_damaged(player: Player, address: str, game_id: str) -> None:
    """It is no loss, so its deal goes too, unless that has other tries."""
    if player.game and player.game.id == game_id:
        player.game = None
    with changing(player, [address]) as entries:
        entries[address].forget(game_id)


def clear_damaged_table(player: Player) -> None:
    """For a game that loaded, but has since shown a turn that does not fit."""
    player.problem = Problem.DAMAGED_SAVE
    if player.game:
        discard_damaged(player, player.table_address, player.game.id)


def _entries(player: Player, wanted: Collection[str]) -> dict[str, Entry]:
    entries = player.records.entries(wanted)
    for entry in entries.values():
        entry.played_at = player.played_at
    return entries


def _prepared(player: Player, entry: Entry, game: Game, *, is_new: bool) -> Game:
    """With any help that came while it was elsewhere, and not counted if there is no room."""
    if is_new and game.recordable and _is_full(player, entry):
        player.problem, game = Problem.RECORDS_FULL, replace(game, recordable=False)
    return replace(game, helped=game.helped or solver_help.has_had(player, game))


def _is_full(player: Player, entry: Entry) -> bool:
    held, is_new = player.session.logbook, not entry.deal.result
    return held.tries >= records.MOST_TRIES or (is_new and held.deals >= records.MOST_DEALS)


def _following(entry: Entry, table: Game, held: Try | None) -> Game | None:
    """The game for the table, once a change has been made to the entry in which it was `held`."""
    now = entry.holder_of(held) if held else entry.find(table.id)
    if not now or (held and (now.turns, now.state) == (held.turns, held.state)):
        if now and now.game_id != table.id:
            # Open pages know it by this name.
            entry.rename(now, table.id)
        return replace(table, helped=table.helped or bool(entry.deal.helped))
    if now.state == State.RESTARTED:
        now = entry.tries[-1]
    with suppress(DamagedHistory):
        return entry.game_of(now) if now.state in (State.UNFINISHED, State.WON) else None
    return None


def _count_unfinished(entries: Iterable[Entry], table: Game | None) -> int:
    """But for the one on the table."""
    unfinished = (each for entry in entries for each in entry.in_state(State.UNFINISHED))
    return sum(not table or each.game_id != table.id for each in unfinished)


def _check_room(player: Player, more: int, *, waited: bool) -> None:
    most = records.MOST_UNFINISHED
    with borrowed_connection():
        if more > 0 and player.left_unfinished.count() + more > (
            records.when_loading(most) - 1 if waited else most
        ):
            raise NoRoom
