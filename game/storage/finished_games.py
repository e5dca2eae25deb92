"""A player's tries that are over, in the form in which they are sent and compared."""

from contextlib import suppress
from datetime import date

from game.formats import links
from game.formats.errors import Unreadable
from game.formats.links import Challenge
from game.models import State, Try
from game.play.history import DamagedHistory
from game.storage import tries
from game.storage.entry import Entry


def best_win(entry: Entry, day: date | None) -> Challenge | None:
    """Sent for that `day`, whichever way it was dealt. One that is not counted comes last."""
    uncounted = [each for each in entry.in_state(State.WON) if not each.recordable]
    uncounted.sort(key=lambda each: (each.borrowed, entry.is_helped(each), each.moves))
    sent = (as_sent(entry, each, day) for each in (*entry.wins, *uncounted))
    # A win whose history was damaged has lost its moves.
    return next((each for each in sent if each and each.moves), None)


def as_sent(entry: Entry, kept: Try, day: date | None) -> Challenge | None:
    """None if it is damaged."""
    # A board's earlier tries may have been forgotten, so it is never known to be the first.
    is_numbered = kept.recordable or (kept.number > 1 and not kept.borrowed)
    with suppress(Unreadable, DamagedHistory):
        code = links.write_challenge_code(
            tries.replay_of(kept),
            day,
            helped=entry.is_helped(kept),
            borrowed=kept.borrowed,
            which_try=entry.which_try(kept) if is_numbered else 0,
            used_undo=None if kept.undos is None or kept.borrowed else kept.undos > 0,
            tag=links.tag_of(kept.win),
        )
        return links.parse_challenge_code(code)
    return None
