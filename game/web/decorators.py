"""Gives a view its player."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from game.storage.player import Player
from game.storage.session.backend import Conflict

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

    @wraps(view)
    def loading(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        for _ in range(_ATTEMPTS - 1):
            try:
                return view(Player(request), *args, **kwargs)
            except Conflict:
                continue
        return view(Player(request), *args, **kwargs)

    return loading
