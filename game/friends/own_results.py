"""What the player has done with a challenge's cards."""

from game.formats import links
from game.formats.links import Challenge
from game.models import State, Try
from game.storage import finished_games
from game.storage.entry import Entry


def sent_from(entry: Entry, link: Challenge) -> Try | None:
    """The win that a link was made from, if the link is the player's own."""
    wins = entry.in_state(State.WON) if link.tag else []
    return next((each for each in wins if links.tag_of(each.win) == link.tag), None)


def may_have_sent(entry: Entry, link: Challenge) -> bool:
    """An earlier release put no tag in a link, and did not count Undo."""
    old_wins = (each.replay for each in entry.wins if each.undos is None)
    return not link.tag and link.replay in old_wins


def win(entry: Entry, rival: Challenge) -> Challenge | None:
    """The best one, once the player has won what the rival won."""
    won = any(not each.borrowed for each in _ended(entry, rival, State.WON))
    return finished_games.best_win(entry, rival.day) if won else None


def loss(entry: Entry, rival: Challenge) -> Try | None:
    """The latest try that was given up against this rival, or else the latest of all."""
    lost = [each for each in reversed(_ended(entry, rival, State.GIVEN_UP)) if not each.borrowed]
    return min(lost, key=lambda each: each.rival != rival.code, default=None)


def _ended(entry: Entry, rival: Challenge, state: State) -> list[Try]:
    """To play the same cards by number leaves the day still to be won."""
    return [each for each in entry.in_state(state) if rival.day in (None, each.day)]
