"""Replays and solutions, which are watched. The address holds all; nothing is stored."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_safe

from game import forms, limits
from game.board import Board
from game.storage.browser import Browser
from game.views import acting, rendering, replays
from game.views.acting import with_browser
from game.views.replays import Step as Step


@require_http_methods(["GET", "HEAD", "POST"])
@with_browser
def replay(browser: Browser, code: str) -> HttpResponse:
    """A POST is "Play on from here"."""
    if browser.request.method != "POST":
        return _watch(browser, code, solution=False)
    shown = replays.read(code, limits.toll(browser.request))
    game = shown.game_at(forms.step(browser.request.POST, shown.last, absent=shown.last))
    message = "This game is now yours to play on. Undo and Redo step through its moves."
    return acting.begin(browser, game, message)


@require_safe
@with_browser
def solution(browser: Browser, code: str) -> HttpResponse:
    return _watch(browser, code, solution=True)


def _watch(browser: Browser, code: str, **context: Any) -> HttpResponse:
    fields = browser.request.GET
    shown = replays.read(code, limits.toll(browser.request))
    step = forms.step(fields, shown.last)
    game = shown.game_at(step)
    playing = "play" in fields and "pause" not in fields and step < shown.last
    context |= {"game": game, "board": replace(Board.of(game), watched=True), "wins": browser.wins}
    context |= {"step": step, "last": shown.last, "now": shown.steps[step], "playing": playing}
    return rendering.page(browser, "watch.html", **context, listing=shown.listing)
