"""A browser joins another's session, and brings along all that it held."""

from django.contrib.sessions.models import Session

from game.downloads import data_file, loading
from game.learn import saved_practice
from game.models import Record, ShelvedGame
from game.storage import devices, help_marks, invitations
from game.storage.database.writing import write_transaction
from game.storage.invitations import MAKE_ANOTHER, CannotJoin, Offer
from game.storage.player import Player
from game.storage.records import FIELDS, MOST_LOADED_RECORDS, Records
from game.storage.session.backend import SessionStore
from game.storage.shelf import MOST_LOADED_GAMES
from game.storage.versions import SaveIsNewer

NEWER = "A saved game comes from a newer version of FreeCell. Update FreeCell, then try again."
_SAVING_OFF = f"Saving has been turned off where that code was made. {MAKE_ANOTHER}"
_TOO_MANY_GAMES = (
    f"Together the devices would pass the limit of {MOST_LOADED_GAMES} unfinished games or "
    f"{MOST_LOADED_RECORDS:,} records. Nothing was changed."
)


def join(player: Player, offer: Offer) -> loading.Changes:
    """All of it happens, or none and the code is still good. Raises `CannotJoin`."""
    session = player.session
    try:
        player.check_may_change_games()
        with write_transaction():
            if not player.is_stored:
                player.save()
            with devices.changing(session, offer.key) as (_, host):
                invitations.use(offer)
                if SessionStore().decode(host.session_data).get("_session_expiry") == 0:
                    raise CannotJoin(_SAVING_OFF)
                invitations.check_has_room(host.session_key)
                if session.has_other_devices:
                    devices.leave(session)
                return _merge(player.reloaded(), host)
    except SaveIsNewer:
        raise CannotJoin(NEWER) from None
    except data_file.BadFile:
        raise CannotJoin(_TOO_MANY_GAMES) from None


def _merge(guest: Player, host: Session) -> loading.Changes:
    token = str(guest.session.session_key)
    games, practice, seen = guest.games(), saved_practice.load(guest), help_marks.to_pass_on(guest)
    key = devices.admit(host, token)
    moved, records = _hand_over_records(token, key, {game.record_id for game in games})
    _hand_over_damaged(token, key, {game.id for game in games})
    Session.objects.filter(pk=token).delete()

    both = guest.reloaded()
    both.saved_settings = both.saved_settings.with_newcomer(guest.saved_settings)
    both.receipts = both.receipts.with_all(guest.receipts)
    changes = loading.merge(both, data_file.Contents({}, games, records, practice, seen), live=True)
    if changes.left_out:
        raise CannotJoin(_TOO_MANY_GAMES)
    changes.records += moved
    return changes


def _hand_over_records(token: str, key: str, in_play: set[str]) -> tuple[int, dict[str, Record]]:
    """Most records need only the new key, which is quick. Returns their number, and the rest."""
    theirs, ours = (Record.objects.filter(session_id=each) for each in (token, key))
    unknown = theirs.exclude(game_id__in=ours.values("game_id")).exclude(game_id__in=in_play)
    moved = unknown.update(session_id=key)
    differing = theirs.values(*FIELDS).difference(ours.values(*FIELDS))
    return moved, Records(token).find({each["game_id"] for each in differing} | in_play)


def _hand_over_damaged(token: str, key: str, sound: set[str]) -> None:
    """They stay on the shelf until the player discards them, as a later release may read them."""
    known = ShelvedGame.objects.filter(session_id=key).values("game_id")
    damaged = ShelvedGame.objects.filter(session_id=token).exclude(game_id__in=sound)
    damaged.exclude(game_id__in=known).update(session_id=key)
