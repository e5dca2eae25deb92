"""A browser joins another's session, and brings along all that it held.

The join itself is one short transaction, which hands the browser's logbook over. Its entries are
merged afterwards, a few at a time. If that is cut short, the player's next page finishes it.
"""

from dataclasses import replace

from django.contrib.sessions.models import Session

from game.language import Message, gettext, sentences
from game.learn import saved_practice
from game.models import Invitation, Logbook
from game.play import seen_marks
from game.storage import devices, invitations, limits, merging, solver_help
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import write_transaction
from game.storage.game_changes import changing
from game.storage.invitations import CannotJoin, Offer
from game.storage.player import Player
from game.storage.records import Records
from game.storage.saves import new_revision
from game.storage.session.backend import SessionStore
from game.storage.versions import SaveIsNewer

NEWER = Message(
    "One of your games was saved by a newer version of FreeCell. Update FreeCell, then try again."
)
_SAVING_OFF = Message("Saving has been turned off on the other device. Make a new code there.")


def join(player: Player, offer: Offer) -> int:
    """Returns how many deals it added. Raises `CannotJoin`, and then the code is still good."""
    session, hosts = player.session, _logbook_of(offer.session_key)
    if limit := limits.passed_by_joining(str(session.row_key), offer.session_key):
        raise CannotJoin(sentences(limit, gettext("Nothing was changed.")))
    unfinished = merging.unfinished_ids(Records(hosts.pk))
    try:
        player.check_may_change_games()
        with devices.leaving(session) as leave, write_transaction():
            if not player.is_stored:
                player.save()
            with devices.changing(session, offer.session_key) as (_, host):
                invitations.use(offer)
                if SessionStore().decode(host.session_data).get("_session_expiry") == 0:
                    raise CannotJoin(_SAVING_OFF())
                if not offer.lasting:
                    invitations.check_has_room(host.session_key)
                leave()
                _hand_over(player.reloaded(), host, by_key=offer.lasting)
    except SaveIsNewer:
        raise CannotJoin(NEWER()) from None
    merging.finish_joining(player)
    merging.take_up_latest(player, besides=unfinished)
    return player.reloaded().session.logbook.deals - hosts.deals


def _logbook_of(key: str) -> Logbook:
    with borrowed_connection():
        return Logbook.objects.filter(session_id=key, joining=False).first() or Logbook(pk=0)


def _hand_over(guest: Player, host: Session, *, by_key: bool) -> None:
    with changing(guest, {guest.table_address} - {""}):
        # That brings the row of the try on the table up to date.
        token, practice, seen = guest.session.session_key, saved_practice.load(guest), guest.seen
    brought, key = guest.records, devices.admit(host, str(token), by_key=by_key)
    if Logbook.objects.filter(session_id=token).update(session_id=key, joining=True):
        Logbook.objects.get_or_create(session_id=key, joining=False)
    # The guest's own key goes on opening the games that it was made for.
    Invitation.objects.filter(session_id=token, lasting=True).update(session_id=key)
    Session.objects.filter(pk=token).delete()

    both = guest.reloaded()
    both.check_may_change_games()
    both.saved_settings = both.saved_settings.with_newcomer(guest.saved_settings)
    both.receipts = both.receipts.with_all(guest.receipts)
    both.newly_seen = seen_marks.mixed(seen, both.seen)
    if game := both.game:
        if (guest.game and guest.game.id == game.id) or brought.find(game.id):
            # A tab may show the guest's own copy, at the very same revision.
            game = replace(game, revision=new_revision())
        both.game = replace(game, helped=game.helped or solver_help.has_had(both, game))
    saved_practice.save(both, saved_practice.load(both).united_with(practice))
