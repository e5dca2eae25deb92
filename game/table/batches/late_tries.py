"""Which try some moves belong to, when they arrive after the game has gone on without them."""

from dataclasses import replace

from game.models import State, Try
from game.play import addresses
from game.play.history import Game
from game.storage.entry import Entry
from game.storage.player import Player
from game.storage.receipts import Receipt


def try_to_play(player: Player, told: Game, receipt: Receipt) -> tuple[Game, bool]:
    """The game for moves that began at `told`, and whether it is a stored try or only a copy.

    They continue any try that stands just there. Otherwise their try has gone two ways.
    """
    table, place = player.game, (told.turns, told.moves, told.borrowed)
    is_there = table and (table.turns, table.moves, table.borrowed) == place
    if table and is_there and addresses.leads_to(told, table):
        return table, True
    entry = player.entry(addresses.start_address(told))
    if told.helped:
        entry.note_help()
    unfinished = entry.in_state(State.UNFINISHED)
    for each in sorted(unfinished, key=lambda each: each.game_id != receipt.held_by):
        if (each.turns, each.moves, each.borrowed) == place and told.day in ("", str(each.day)):
            return entry.game_of(each), True
    return _as_a_copy(entry, told, receipt), False


def _as_a_copy(entry: Entry, told: Game, receipt: Receipt) -> Game:
    """A page knows its try only as it was before the outage. What is stored tells the rest."""
    # Version 2 named a win before there was one.
    if not any(each.win == told.win for each in entry.tries):
        told = replace(told, win="")
    if original := entry.find(receipt.held_by) or entry.find(told.id):
        told = _brought_up_to_date(told, original)
    elif not told.number:
        # If another tab has made first moves too, both are the same try.
        begun = (e for e in entry.in_state(State.UNFINISHED) if e.recordable == told.recordable)
        told = replace(told, number=max((each.number for each in begun), default=0))
    if receipt.end == "restarted" and not (told.can_undo or told.restarted_at):
        told = replace(told, restarted_at=told.all_moves)
    return told


def _brought_up_to_date(told: Game, original: Try) -> Game:
    if told.number and told.number != original.number:
        # A Restart during the outage has led to a later try.
        told = replace(told, undos=original.undos, restarted_at=0, win="")
    # A win by other moves is another try's, and must not stand in for this one's.
    has_won = told.turns_win or original.state != State.WON
    return replace(
        told,
        id=original.game_id,
        number=original.number,
        win=told.win or (original.win if has_won else ""),
        rival=told.rival or original.rival,
        recordable=original.recordable,
        borrowed=original.borrowed,
    )
