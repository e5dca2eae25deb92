"""Whether a load or a join would leave a player with too much. Asking takes no lock.

Tries that are not counted have no limit here, as only a few are kept beside each unfinished one.
"""

from collections.abc import Sequence
from operator import attrgetter

from game.models import Deal, State, Try
from game.storage import records, tries
from game.storage.database.reading import borrowed_connection
from game.storage.entry import Entry
from game.storage.records import when_loading

_CONTENT = ("address", *(name for name in tries.FIELDS if name != "game_id"))


def in_words() -> str:
    deals, rows = when_loading(records.MOST_DEALS), when_loading(records.MOST_TRIES)
    return f"the limit of {deals:,} deals or {rows:,} tries"


def passed_by_joining(*keys: str) -> str:
    """The limit that these sessions would pass together, in words. Empty if there is none."""
    deals = Deal.objects.filter(logbook__session_id__in=keys).exclude(result="")
    rows = Try.objects.filter(logbook__session_id__in=keys)
    counted = rows.filter(recordable=True).values(*_CONTENT)
    unfinished = rows.filter(state=State.UNFINISHED).values("game_id")
    with borrowed_connection():
        for held, most, words in (
            (deals.values("address"), records.MOST_DEALS, in_words()),
            (counted, records.MOST_TRIES, in_words()),
            (unfinished, records.MOST_UNFINISHED, "the limit of {} unfinished games"),
        ):
            if held.count() > when_loading(most) < held.distinct().count():
                return words.format(when_loading(most))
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
