"""The pages that a browser caches. Made with no request, they hold nothing of a player's."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from game.language import ENGLISH, LANGUAGES
from game.play import addresses
from game.play.board import Board
from game.play.history import Game
from game.play.settings import Settings
from game.solver_queue.searches import has_solver
from game.table import game_list
from game.web import languages
from game.web.reply import Reply

TEMPLATES = {
    "offline_table": "offline/table.html",
    "offline_guide": "learn/guide.html",
    "needs_server": "offline/needs_server.html",
}
"""By the names of their routes."""


@require_safe
def page(request: HttpRequest, route: str) -> HttpResponse:
    language = asked_language(request)
    headers = {"X-Robots-Tag": "noindex", "Content-Language": language}
    return HttpResponse(rendered(route, has_solver(), language), headers=headers)


def asked_language(request: HttpRequest) -> str:
    """The address names it, since what is cached must not depend on who asks."""
    code = request.GET.get("language", "")
    return code if code in LANGUAGES else ENGLISH


@cache
def rendered(route: str, with_solver: bool, language: str) -> str:
    with languages.speaking(language):
        return _rendered(route, with_solver)


def _rendered(route: str, with_solver: bool) -> str:
    # The table's script lays the player's own game out with these cards.
    context = nobodys_board(Game.dealt("1")) | {
        "is_cached": True,
        "has_solver": with_solver,
        "settings": Settings(),
        "games": game_list.named(),
        "back": "/",
        "back_query": "",
    }
    return render_to_string(TEMPLATES[route], context)


def nobodys_board(game: Game) -> dict[str, Any]:
    """What the `board` tag needs. The script puts in the player's wins and settings."""
    return {
        "game": game,
        "board": Board.of(game),
        "reply": Reply(),
        "brief": "",
        "wins": 0,
        "autoplay": "",
        "with_turns": True,
        "visit": "unnamed" if game.unstored else "",
        "address": addresses.address_of(game),
        "start_address": addresses.public_address(game),
    }
