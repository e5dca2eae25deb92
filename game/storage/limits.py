"""Whether a load or a join would leave a player with too much. Asking takes no lock.

Tries that are not counted have no limit here, as only a few are kept beside each unfinished one.
"""

from collections.abc import Sequence
from operator import attrgetter

from game.language import Plural
from game.models import Deal, State, Try
from game.storage import records, tries
from game.storage.database.reading import borrowed_connection
from game.storage.entry import Entry
from game.storage.records import when_loading

_CONTENT = ("address", *(name for name in tries.FIELDS if name != "game_id"))
_TOO_MANY_DEALS = Plural(
    "Together the devices have more than {count} deal, which is the limit.",
    "Together the devices have more than {count} deals, which is the limit.",
)
_TOO_MANY_TRIES = Plural(
    "Together the devices have more than {count} try, which is the limit.",
    "Together the devices have more than {count} tries, which is the limit.",
)
_TOO_MANY_UNFINISHED = Plural(
    "Together the devices have more than {count} unfinished game, which is the limit.",
    "Together the devices have more than {count} unfinished games, which is the limit.",
)


def passed_by_joining(*keys: str) -> str:
    """A sentence on the limit that these sessions would pass together. Empty if there is none."""
    deals = Deal.objects.filter(logbook__session_id__in=keys).exclude(result="")
    rows = Try.objects.filter(logbook__session_id__in=keys)
    counted = rows.filter(recordable=True).values(*_CONTENT)
    unfinished = rows.filter(state=State.UNFINISHED).values("game_id")
    with borrowed_connection():
        for held, most, words in (
            (deals.values("address"), records.MOST_DEALS, _TOO_MANY_DEALS),
            (counted, records.MOST_TRIES, _TOO_MANY_TRIES),
            (unfinished, records.MOST_UNFINISHED, _TOO_MANY_UNFINISHED),
        ):
            if held.count() > when_loading(most) < held.distinct().count():
                return words(when_loading(most))
    return ""


def has_room(key: str, entries: Sequence[Entry]) -> bool:
    """Whether a session can take in these entries."""
    offered = [each for entry in entries for each in entry.tries if each.recordable]
    held = Try.objects.filter(logbook__session_id=key, recordable=True)
    most_deals, most_tries = when_loading(records.MOST_DEALS), when_loading(records.MOST_TRIES)
    with borrowed_connection():
        deals = {*held.values_list("address", flat=True), *(each.address for each in offered)}
        rows = held.count() + len(offered)
        if rows > most_tries:
            rows = len({*held.values_list(*_CONTENT), *map(attrgetter(*_CONTENT), offered)})
    return len(deals) <= most_deals and rows <= most_tries
