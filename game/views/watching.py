"""Replays and solutions, which are watched. The address holds all; nothing is stored."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_safe

from game import forms, narration
from game.board import Board
from game.history import Game
from game.notation import links
from game.storage.browser import Browser
from game.views import acting, rendering
from game.views.acting import with_browser


class Step(NamedTuple):
    """What the page's script needs to show a turn, or take it back, with no rule of its own."""

    codes: str
    words: str
    moves: int
    score: int


@require_http_methods(["GET", "HEAD", "POST"])
@with_browser
def replay(browser: Browser, code: str) -> HttpResponse:
    """A POST is "Play on from here"."""
    if browser.request.method != "POST":
        return _watch(browser, code, solution=False)
    start, steps = _read(code)
    game = _at(start, forms.step(browser.request.POST, len(steps) - 1, absent=len(steps) - 1))
    message = "This game is now yours to play on. Undo and Redo step through its moves."
    return acting.begin(browser, game, message)


@require_safe
@with_browser
def solution(browser: Browser, code: str) -> HttpResponse:
    return _watch(browser, code, solution=True)


def _watch(browser: Browser, code: str, **context: Any) -> HttpResponse:
    fields = browser.request.GET
    start, steps = _read(code)
    last = len(steps) - 1
    step = forms.step(fields, last)
    game = _at(start, step)
    playing = "play" in fields and "pause" not in fields and step < last
    context |= {"game": game, "board": replace(Board.of(game), watched=True), "wins": browser.wins}
    context |= {"steps": steps, "step": step, "last": last, "now": steps[step], "playing": playing}
    return rendering.page(browser, "watch.html", **context)


@lru_cache(maxsize=16)
def _read(code: str) -> tuple[Game, list[Step]]:
    """The game at its first position, with every turn waiting for Redo."""
    game = start = Game.from_reading(links.parse_replay_code(code)).restart()
    steps = [Step("", "The first position.", 0, game.score)]
    while game.can_redo:
        turn, before, game = game.next_turn, game.position, game.redo()
        codes = " ".join(move.code for move in turn)
        steps.append(Step(codes, narration.turn(before, turn), game.moves, game.score))
    return start, steps


def _at(game: Game, step: int) -> Game:
    for _ in range(step):
        game = game.redo()
    return game
