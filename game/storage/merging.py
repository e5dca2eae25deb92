"""Adds another set of entries to a player's own: those of a file, or of a device that joins.

Merging is a union (see `Entry.merge`), so it can stop at any point and be done again. It goes a
few tries at a time, so that no other player waits.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from game.formats import length_guard
from game.models import Logbook, State, Try
from game.play.history import DamagedHistory
from game.storage import rate_limits, records, tries
from game.storage.database.damage import deleting
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import let_others_write, write_transaction
from game.storage.entry import Entry
from game.storage.game_changes import changing, save_game
from game.storage.player import Player
from game.storage.records import Records, when_loading
from game.storage.session.backend import Conflict
from game.storage.versions import SaveIsNewer

TRIES_AT_ONCE = 200

_T = TypeVar("_T")


@dataclass
class Added:
    """What a merge changed, to be told to the player."""

    deals: int = 0
    tries: int = 0
    left_out: int = 0
    """Unfinished games for which there was no room."""


def fits(own: Records, addresses: Iterable[str], game_ids: Iterable[str]) -> bool:
    """Whether there is room for these deals and tries as well. It takes no lock."""
    with borrowed_connection():
        deals = len({*addresses, *own.deals.values_list("address", flat=True)})
        rows = len({*game_ids, *own.tries.values_list("game_id", flat=True)})
    return deals <= when_loading(records.MOST_DEALS) and rows <= when_loading(records.MOST_TRIES)


def add_entries(player: Player, entries: Iterable[Entry]) -> Added:
    """The player must be stored. If they are cleared meanwhile, they stay so."""
    total = Added()
    for part in _parts(entries):
        added = _when_alone(player, partial(_add_part, part=part)) or Added()
        total.deals += added.deals
        total.tries += added.tries
        total.left_out += added.left_out
    return total


def finish_joining(player: Player) -> None:
    """Empty every logbook that a device has brought into the player's own."""
    with suppress(SaveIsNewer):
        while _when_alone(player, _move_a_part):
            pass


def take_up_latest(player: Player) -> None:
    """After a merge, the latest unfinished game takes the table, unless one is in play there."""

    def take_up(player: Player) -> None:
        if not (player.game and player.game.unfinished):
            for kept in player.unfinished(1):
                with suppress(DamagedHistory):
                    save_game(player, tries.game_of(kept))

    _when_alone(player, take_up)


def _when_alone(player: Player, step: Callable[[Player], _T]) -> _T | None:
    """Do a step on the player's latest data, again if a move overtakes it."""
    # Comparing two tries may mean playing both through. Past the limit, both are simply kept.
    count_moves = partial(rate_limits.check, player.request, "length")
    while (player := player.reloaded()).is_stored:
        began = time.monotonic()
        with suppress(Conflict), length_guard.set_to(count_moves):
            result = step(player)
            let_others_write((time.monotonic() - began) / 2)
            return result
    return None


def _parts(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    part, size = [], 0
    for entry in entries:
        for at in range(0, len(entry.tries), TRIES_AT_ONCE):
            part.append(Entry(entry.deal, entry.tries[at : at + TRIES_AT_ONCE]))
            if (size := size + len(part[-1].tries)) >= TRIES_AT_ONCE:
                yield part
                part, size = [], 0
    if part:
        yield part


def _add_part(player: Player, part: list[Entry]) -> Added:
    added = Added()
    room = when_loading(records.MOST_UNFINISHED) - player.count_unfinished()
    with changing(player, {entry.deal.address for entry in part}) as entries:
        for theirs in part:
            ours = entries[theirs.deal.address]
            new = [
                each for each in theirs.in_state(State.UNFINISHED) if not ours.find(each.game_id)
            ]
            no_room = set(map(id, new[max(room, 0) :]))
            added.left_out += len(no_room)
            if fitting := [each for each in theirs.tries if id(each) not in no_room]:
                was_begun, unfinished = ours.deal.begun, len(ours.in_state(State.UNFINISHED))
                added.tries += ours.merge(Entry(theirs.deal, fitting))
                added.deals += bool(ours.deal.begun and not was_begun)
                room -= len(ours.in_state(State.UNFINISHED)) - unfinished
    return added


def _move_a_part(player: Player) -> bool:
    """Returns whether there was anything left to do."""
    if not player.session.joining:
        return False
    source = Records(player.session.joining[0])
    with borrowed_connection():
        moving = list(source.tries.order_by("address")[:TRIES_AT_ONCE])
        wanted = {each.address for each in moving}
        deals = list(source.deals.filter(address__in=wanted))
    with changing(player, wanted) as entries:
        for deal in deals:
            entries[deal.address].merge(
                Entry(deal, (t for t in moving if t.address == deal.address))
            )
    # Until this is done the tries are in both logbooks, which does no harm.
    with deleting(), write_transaction():
        Try.objects.filter(pk__in=[each.pk for each in moving]).delete()
        left = source.tries.filter(address__in=wanted).values("address")
        source.deals.filter(address__in=wanted).exclude(address__in=left).delete()
        if len(moving) < TRIES_AT_ONCE:
            Logbook.objects.filter(pk=source.id).delete()
    return True
