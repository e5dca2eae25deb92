"""A win, as a few lines and a link to send."""

from contextlib import suppress

from django.urls import reverse

from game.formats.links import Challenge
from game.rules.position import Position
from game.sharing import words
from game.solver_queue.searches import Unavailable
from game.storage import rate_limits
from game.storage.finished_games import FinishedGame
from game.storage.player import Player
from game.web import crawlers
from game.web.solver_turn import search_for


def message(player: Player, win: FinishedGame, answering: Challenge | None = None) -> str:
    link = player.request.build_absolute_uri(reverse("challenge", args=[win.game.code]))
    moves = win.solver_moves or solver_moves(player, win.game.start)
    return words.message(win.game, moves, link, answering)


def solver_moves(player: Player, start: Position) -> int | None:
    """None if the solver is missing or busy, or found no win. A crawler starts no search."""
    request = player.request
    if crawlers.keeps_cookies(request) and not crawlers.is_automatic(request):
        with suppress(Unavailable, rate_limits.TooOften):
            search = search_for(player, asked=False)
            return len(search.short_line(start).line) or None
    return None
