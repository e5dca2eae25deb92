"""A browser joins another's session, and brings along all that it held.

The join itself is one short transaction, which hands the browser's logbook over. Its entries are
merged afterwards, a few at a time. If that is cut short, the player's next page finishes it.
"""

from dataclasses import replace

from django.contrib.sessions.models import Session

from game.downloads import data_file
from game.learn import saved_practice
from game.models import Logbook
from game.play import seen_marks
from game.storage import devices, invitations, merging, records, solver_help
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import write_transaction
from game.storage.game_changes import changing
from game.storage.invitations import MAKE_ANOTHER, CannotJoin, Offer
from game.storage.player import Player
from game.storage.records import Records
from game.storage.saves import new_revision
from game.storage.session.backend import SessionStore
from game.storage.versions import SaveIsNewer

NEWER = "A saved game comes from a newer version of FreeCell. Update FreeCell, then try again."
_SAVING_OFF = f"Saving has been turned off where that code was made. {MAKE_ANOTHER}"


def join(player: Player, offer: Offer) -> int:
    """Returns how many deals it added. Raises `CannotJoin`, and then the code is still good."""
    session, hosts = player.session, _records_of(offer.key)
    _check_room(player.records, hosts)
    before, brings_more = hosts.count(), player.records.count() > hosts.count()
    try:
        player.check_may_change_games()
        with write_transaction():
            _write_the_table_down(player)
            with devices.changing(session, offer.key) as (_, host):
                invitations.use(offer)
                if SessionStore().decode(host.session_data).get("_session_expiry") == 0:
                    raise CannotJoin(_SAVING_OFF)
                invitations.check_has_room(host.session_key)
                if session.has_other_devices:
                    devices.leave(session)
                _hand_over(player.reloaded(), host, brings_more=brings_more)
    except SaveIsNewer:
        raise CannotJoin(NEWER) from None
    merging.finish_joining(player)
    merging.take_up_latest(player)
    return player.reloaded().records.count() - before


def _records_of(key: str) -> Records:
    with borrowed_connection():
        logbook = Logbook.objects.filter(session_id=key, joining=False).first()
    return Records(logbook.pk if logbook else 0)


def _check_room(guests: Records, hosts: Records) -> None:
    most = records.when_loading(records.MOST_UNFINISHED)
    with borrowed_connection():
        unfinished = {
            each for own in (guests, hosts) for each in own.unfinished.values_list("game_id")
        }
    addresses = guests.deals.values_list("address", flat=True)
    game_ids = guests.tries.values_list("game_id", flat=True)
    if len(unfinished) > most or not merging.fits(hosts, addresses, game_ids):
        limit = (
            f"the limit of {most} unfinished games" if len(unfinished) > most else data_file.LIMIT
        )
        raise CannotJoin(f"Together the devices would pass {limit}. Nothing was changed.")


def _write_the_table_down(player: Player) -> None:
    """The row of the try on the table catches up, so that the logbook lacks no move."""
    with changing(player, {player.table_address} - {""}):
        pass


def _hand_over(guest: Player, host: Session, *, brings_more: bool) -> None:
    token, own = str(guest.session.session_key), guest.records.id
    practice, seen = saved_practice.load(guest), guest.seen
    key = devices.admit(host, token)
    Logbook.objects.filter(session_id=token).update(session_id=key, joining=True)
    Session.objects.filter(pk=token).delete()

    both = guest.reloaded()
    both.saved_settings = both.saved_settings.with_newcomer(guest.saved_settings)
    both.receipts = both.receipts.with_all(guest.receipts)
    both.newly_seen = seen_marks.mixed(seen, both.seen)
    if both.game:
        # Either device may have a tab that shows its own copy at the old revision.
        helped = both.game.helped or solver_help.has_had(both, both.game)
        both.game = replace(both.game, revision=new_revision(), helped=helped)
    _write_the_table_down(both)
    saved_practice.save(both, saved_practice.load(both).united_with(practice))
    if brings_more:
        # The smaller logbook is the quicker to empty.
        Logbook.objects.filter(session_id=key).update(joining=True)
        Logbook.objects.filter(pk=own).update(joining=False)
