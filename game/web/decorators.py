"""Gives a view its player."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from game.storage import cookies, merging
from game.storage.player import Player
from game.storage.session.backend import Conflict
from game.web import languages

_ATTEMPTS = 20
P = ParamSpec("P")
View = Callable[[HttpRequest], HttpResponse]
_OfPlayer = Callable[Concatenate[Player, P], HttpResponse]
_OfRequest = Callable[Concatenate[HttpRequest, P], HttpResponse]


def player_view(*methods: str) -> Callable[[_OfPlayer[P]], _OfRequest[P]]:
    """`with_player`, for a view that allows only these methods. GET allows HEAD too."""
    allowed = sorted([*methods, "HEAD"] if "GET" in methods else methods)
    return lambda view: require_http_methods(allowed)(with_player(view))


def with_player(view: _OfPlayer[P]) -> _OfRequest[P]:
    """Load the player's data for a view, and run it afresh if another request saved first.

    So a view must save at most once, and be safe to repeat up to that point.
    """

    def once(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        player = Player(request)
        languages.follow(request, player.settings)
        if (
            player.session.joining
            and request.method == "GET"
            and "HTTP_HX_REQUEST" not in request.META
        ):
            # A page must show all of the player's deals. A move need not wait for that.
            merging.finish_joining(player)
            player = player.reloaded()
        response = view(player, *args, **kwargs)
        if player.newly_seen and not player.is_stored:
            cookies.remember_help(response, player.seen, player.settings.saving)
        return response

    @wraps(view)
    def loading(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        for _ in range(_ATTEMPTS - 1):
            try:
                return once(request, *args, **kwargs)
            except Conflict:
                continue
        return once(request, *args, **kwargs)

    return loading
