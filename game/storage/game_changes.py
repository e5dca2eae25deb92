"""Every way in which a player's games change, with the shelf and the records kept in step.

Each function saves at once and all together, or raises `Conflict` and saves nothing.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.models import Record, Result
from game.play.history import Game
from game.storage.player import Player, Problem
from game.storage.records import MOST_RECORDS, final_record, record_of
from game.storage.saves import new_game_id
from game.storage.shelf import ShelfFull, Shelved


def save_game(player: Player, game: Game, *, extra_room: int = 0) -> Game:
    """Put this game on the table. An unfinished game that it replaces goes on the shelf.

    Raises `ShelfFull` rather than give any game up, and `SaveIsNewer`.
    """
    player.check_may_change_games()
    before = player.game
    arrives = not before or before.id != game.id
    replaced = before if arrives else None
    to_shelve = [replaced] if replaced and replaced.unfinished else []
    if to_shelve and player.games_to_give_up > extra_room and not player.shelf.get(game.id):
        raise ShelfFull
    may_be_shelved = arrives and bool(game.id)
    game = replace(game, id=game.id or new_game_id(), revision=game.revision + 1)
    game, begins = _with_record(player, game.with_flags_of(replaced) if replaced else game)
    if game.win_counted and before and game.turns != before.turns and not arrives:
        # Help after a win never marks its record, but does bear on any way that is found since.
        game = replace(game, helped=game.helped or player.has_seen(game.start))
    wins = game.recordable and game.position.won and not game.win_counted
    player.game = game = replace(game, win_counted=True) if wins else game
    if not (arrives or begins or wins):
        player.save()
        return game

    win = final_record(game) if wins else None
    with player.saving_rows():
        if may_be_shelved:
            player.shelf.remove([game.id])
        if replaced:
            player.shelf.share_flags(replaced)
            player.shelf.put(to_shelve)
        if begins:
            player.records.write(record_of(game, Result.OPEN))
        if win:
            _end(player, game, win)
    return game


def update_in_place(
    player: Player, games: Sequence[Game], deals_seen: list[str] | None = None
) -> None:
    """Save changes that move no card, such as help. Revisions stay, so no tab goes stale."""
    more = {} if deals_seen in (None, player.session.get("seen")) else {"seen": deals_seen}
    on_table = [game for game in games if player.game and game.id == player.game.id]
    player.game = on_table[0] if on_table else player.game
    if shelved := [game for game in games if game not in on_table]:
        with player.saving_rows(**more):
            player.shelf.put(shelved)
    elif on_table or (more and player.is_stored):
        player.save(**more)


def save_merged(
    player: Player, games: Sequence[Game], records: Sequence[Record], *, ended: Sequence[str]
) -> None:
    """Put the first game on the table and the rest on the shelf, and remove those that `ended`."""
    if player.game and player.game.id in ended:
        player.game = None
    player.game = games[0] if games else player.game
    with player.saving_rows():
        player.shelf.remove([*ended, *(game.id for game in games[:1])])
        player.shelf.put(games[1:])
        player.records.put(records)
        player.session.wins = player.records.count_wins()


def discard_game(player: Player, game: Game) -> None:
    """Give up an unfinished game, wherever it is. It is lost only with its last branch."""
    branches = [each for each in player.unfinished(record_id=game.record_id) if each.game]
    goes_on = any(branch.game_id != game.id for branch in branches)
    game = game.with_flags_of(player.game) if player.game else game
    record = final_record(game) if game.recorded else None
    if record and record.result == Result.WON:
        game = replace(game, win_counted=True)
    elif goes_on:
        record = None
    if player.game and player.game.unfinished:
        player.game = None if player.game.id == game.id else player.game.with_flags_of(game)
    with player.saving_rows():
        player.shelf.remove([game.id])
        if record:
            _end(player, game, record)
        else:
            player.shelf.share_flags(game)
        if goes_on or game.can_redo:
            player.records.note_given_up(game)


def discard_damaged(player: Player, damaged: Shelved) -> None:
    """It is no loss, so its record goes too, unless another branch needs it."""
    branches = player.unfinished(record_id=damaged.record_id)
    with player.saving_rows():
        player.shelf.remove([damaged.game_id])
        if all(branch.game_id == damaged.game_id for branch in branches):
            player.records.forget(damaged.record_id)


def clear_damaged_table(player: Player) -> None:
    """For a game that loaded, but has since shown a turn that does not fit."""
    damaged, player.game, player.problem = player.game, None, Problem.DAMAGED_SAVE
    if damaged:
        discard_damaged(player, Shelved.of(damaged))
    else:
        player.save()


def _with_record(player: Player, game: Game) -> tuple[Game, bool]:
    """At a first move, share the record of the game's other branches, or say that one begins."""
    if game.recorded or not (game.recordable and game.turns):
        return game, False
    if game.branch_of and player.records.rows.filter(game_id=game.branch_of, result=Result.OPEN):
        return replace(game, recorded=True), False
    game = replace(game, branch_of="")
    if player.records.count() >= MOST_RECORDS:
        player.problem = Problem.RECORDS_FULL
        return replace(game, recordable=False), False
    return replace(game, recorded=True), True


def _end(player: Player, game: Game, record: Record) -> None:
    player.records.write(record)
    player.shelf.share_flags(game)
    if record.result == Result.WON:
        player.session.wins = player.records.count_wins()
