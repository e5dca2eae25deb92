"""Which try some moves belong to, when they arrive after the game has gone on without them."""

from dataclasses import replace

from game.models import State
from game.play import addresses
from game.play.history import Game
from game.storage.entry import Entry
from game.storage.player import Player
from game.storage.receipts import Receipt
from game.storage.saves import new_game_id
from game.table.batches.origin import UNKNOWN
from game.web.forms import Malformed


def standing_at(player: Player, entry: Entry, told: Game, known: Receipt) -> Game | None:
    """A try that stands just where the moves began. They can simply continue it."""
    table, place = player.game, (told.turns, told.moves, told.borrowed)
    on_table = table and addresses.leads_to(told, table)
    if table and on_table and (table.turns, table.moves, table.borrowed) == place:
        return table
    for each in sorted(entry.in_state(State.UNFINISHED), key=lambda e: e.game_id != known.held_by):
        if (each.turns, each.moves, each.borrowed) == place and each.game_id != (
            table and table.id
        ):
            return entry.game_of(each)
    return None


def as_a_copy(player: Player, entry: Entry, told: Game, known: Receipt) -> Game:
    """Otherwise they are another way that their try has gone, to be merged with what is held."""
    named = player.find(told.id)
    if named and named.address != entry.deal.address:
        raise Malformed(UNKNOWN)
    if named:
        told = replace(told, recordable=named.recordable, borrowed=named.borrowed)
    # First moves do not know their number. If another tab has begun too, it is the same try.
    same_try = named or next(reversed(entry.in_state(State.UNFINISHED)), None)
    was_restarted = known.end == "restarted" and not told.can_undo
    return replace(
        told,
        id=told.id or new_game_id(),
        number=told.number or (same_try.number if same_try else 0),
        win=told.win if any(each.win == told.win for each in entry.in_state(State.WON)) else "",
        restarted_at=told.all_moves if was_restarted else told.restarted_at,
    )
