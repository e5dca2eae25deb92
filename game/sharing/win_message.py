"""A win, as a few lines and a link to send."""

from contextlib import suppress

from django.urls import reverse

from game.formats.links import Challenge
from game.rules.position import Position
from game.sharing import words
from game.solver_queue.searches import Unavailable
from game.storage import rate_limits
from game.storage.entry import Entry
from game.storage.player import Player
from game.web import crawlers
from game.web.solver_turn import search_for


def message(
    player: Player, entry: Entry, win: Challenge, answering: Challenge | None = None
) -> str:
    link = player.request.build_absolute_uri(reverse("challenge", args=[win.code]))
    return words.message(win, solver_moves(player, entry, win.start), link, answering)


def solver_moves(player: Player, entry: Entry, start: Position) -> int | None:
    """None if the solver is missing or busy, or found no win. A crawler starts no search."""
    request = player.request
    if entry.deal.solver_moves:
        return entry.deal.solver_moves
    if crawlers.keeps_cookies(request) and not crawlers.is_automatic(request):
        with suppress(Unavailable, rate_limits.TooOften):
            search = search_for(player, asked=False)
            return len(search.short_line(start).line) or None
    return None
