"""A win, as a few lines and a link to send."""

from contextlib import suppress

from django.urls import reverse

from game import challenge_words as words
from game import limits
from game.coach.searches import Unavailable
from game.notation.links import Challenge
from game.position import Position
from game.storage.browser import Browser
from game.storage.endings import Ending
from game.views import visitors
from game.views.coaching import search_for


def message(browser: Browser, win: Ending, answering: Challenge | None = None) -> str:
    link = browser.request.build_absolute_uri(reverse("challenge", args=[win.game.code]))
    moves = win.solver_moves or solver_moves(browser, win.game.start)
    return words.message(win.game, moves, link, answering)


def solver_moves(browser: Browser, start: Position) -> int | None:
    """None if the solver is missing or busy, or found no win. A crawler starts no search."""
    request = browser.request
    if visitors.keeps_cookies(request) and not visitors.is_automatic(request):
        with suppress(Unavailable, limits.TooOften), search_for(browser, asked=False) as search:
            return len(search.short_line(start).line) or None
    return None
