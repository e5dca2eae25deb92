"""Adds another set of entries to a player's own: those of a file, or of a device that joins.

Merging is a union (see `Entry.merge`), so it can stop at any point and be done again. It goes a
few tries at a time, so that no other player waits.
"""

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from django.db.models import F, Q

from game.formats import length_guard
from game.models import Logbook, State, Try
from game.play.history import DamagedHistory
from game.storage import rate_limits, records, tries
from game.storage.database.damage import deleting
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import let_others_write, write_transaction
from game.storage.entry import DEAL_FIELDS, Entry
from game.storage.game_changes import changing
from game.storage.player import Player
from game.storage.records import Records, when_loading
from game.storage.session.backend import Conflict
from game.storage.versions import SaveIsNewer

TRIES_AT_ONCE = 200
MOVED_AT_ONCE = 1000
"""More, as the database does that by itself."""

_T = TypeVar("_T")


@dataclass
class Added:
    """What a load changed, to be told to the player."""

    deals: int = 0
    tries: int = 0
    left_out: int = 0
    """Unfinished games for which there was no room."""


def add_entries(player: Player, entries: Iterable[Entry]) -> Added:
    """The player must be stored. If they are cleared meanwhile, they stay so."""
    total, had = Added(), unfinished_ids(player.records)
    for part in _parts(entries):
        added = _when_alone(player, partial(_add_part, part=part)) or Added()
        total.deals += added.deals
        total.tries += added.tries
        total.left_out += added.left_out
    take_up_latest(player, besides=had)
    return total


def finish_joining(player: Player) -> None:
    """Empty every logbook that a device has brought into the player's own."""
    with suppress(SaveIsNewer):
        while _when_alone(player, _move_a_part):
            pass


def unfinished_ids(own: Records) -> set[str]:
    with borrowed_connection():
        return set(own.unfinished.values_list("game_id", flat=True))


def take_up_latest(player: Player, *, besides: Collection[str]) -> None:
    """The latest unfinished game that a merge brought takes the table, unless one is in play."""

    def take_up(player: Player) -> None:
        if not (player.game and player.game.unfinished):
            with borrowed_connection():
                kept = player.left_unfinished.exclude(game_id__in=besides).first()
            if kept:
                # Its date stays, as nobody has played it.
                with suppress(DamagedHistory), changing(player, [kept.address]) as entries:
                    player.game = entries[kept.address].game_of(kept)

    _when_alone(player, take_up)


def _when_alone(player: Player, step: Callable[[Player], _T]) -> _T | None:
    """Do a step on the player's latest data, again if a move overtakes it."""
    # Comparing two tries may mean playing both through. Past the limit, both are simply kept.
    count_moves = partial(rate_limits.check, player.request, "length")
    while (player := player.reloaded()).is_stored:
        began = time.monotonic()
        with suppress(Conflict), length_guard.set_to(count_moves):
            result = step(player)
            let_others_write(min((time.monotonic() - began) / 2, 0.05))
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
        had = _contents(entries.values())
        new_deals = [entry.deal for entry in entries.values() if not entry.deal.begun]
        for theirs in part:
            ours = entries[theirs.deal.address]
            is_tight = len(theirs.in_state(State.UNFINISHED)) > max(room, 0)
            for some in [[each] for each in theirs.tries] if is_tight else [theirs.tries]:
                if is_tight and room <= 0 and _needs_room(ours, some[0]):
                    added.left_out += 1
                    continue
                room += len(ours.in_state(State.UNFINISHED))
                ours.merge(Entry(theirs.deal, some))
                room -= len(ours.in_state(State.UNFINISHED))
    added.deals = sum(bool(deal.begun) for deal in new_deals)
    added.tries = len(_contents(entries.values()) - had)
    return added


def _contents(entries: Iterable[Entry]) -> set[object]:
    return {(each.address, tries.content(each)) for entry in entries for each in entry.tries}


def _needs_room(entry: Entry, offered: Try) -> bool:
    """Whether it is one more unfinished game, and no other copy of a try that is there."""
    goes_on = (tries.covers(offered, each) for each in entry.in_state(State.UNFINISHED))
    return offered.state == State.UNFINISHED and not (entry.holder_of(offered) or any(goes_on))


def _move_a_part(player: Player) -> bool:
    """Returns whether there was anything left to do.

    Most deals are either new to the player or just the same, and so never have to be read.
    """
    if not player.session.joining:
        return False
    source, own = Records(player.session.joining[0]), player.records
    with borrowed_connection():
        in_order = source.tries.order_by("address").values_list("address", flat=True)
        addresses = list(in_order[:MOVED_AT_ONCE])
    if not addresses:
        with deleting(), write_transaction():
            player.save_entries([])
            Logbook.objects.filter(pk=source.id).delete()
        return True

    part = Q(address__range=(addresses[0], addresses[-1]))
    to_merge = _differing(source, own, part) | ({player.table_address} & set(addresses))
    for some in _parts(source.entries(to_merge).values()):
        with changing(player, {entry.deal.address for entry in some}) as entries:
            for theirs in some:
                entries[theirs.deal.address].merge(theirs)
    is_new = part & ~Q(address__in=own.deals.filter(part).values("address"))
    with deleting(), write_transaction():
        # This raises `Conflict` if either logbook has changed since they were compared.
        player.save_entries([])
        won = source.tries.filter(is_new).values_list("address", "win", "state", "recordable")
        wins = sum(state == State.WON and counted for *_, state, counted in set(won))
        Logbook.objects.filter(pk=own.id).update(
            wins=F("wins") + wins,
            deals=F("deals") + source.deals.filter(is_new).exclude(result="").count(),
            tries=F("tries") + source.tries.filter(is_new).count(),
        )
        for rows in (source.tries, source.deals):
            rows.filter(is_new).update(logbook_id=own.id)
            rows.filter(part).delete()
    return True


def _differing(source: Records, own: Records, part: Q) -> set[str]:
    """The addresses of the deals that both have, and of which the source says something else."""
    shared = part & Q(address__in=own.deals.filter(part).values("address"))
    found = set()
    with borrowed_connection():
        for theirs, ours, fields in (
            (source.deals, own.deals, ("address", *DEAL_FIELDS)),
            (source.tries, own.tries, ("address", *tries.FIELDS)),
        ):
            offered = theirs.filter(shared).values_list(*fields)
            found |= {row[0] for row in offered.difference(ours.filter(part).values_list(*fields))}
    return found
