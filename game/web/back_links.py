"""The field `back`, by which "Back to the game" finds a table that is not in the session."""

import re
from urllib.parse import urlencode

from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest

from game.language import Label
from game.play import addresses
from game.play.history import Game

_REPLAY = re.compile(r"/replay/[0-9A-Za-z]{1,8000}/\?step=[0-9]{1,5}")
_PAGES = {
    Label("page name", "Both results"): re.compile(r"/challenge/[0-9A-Za-z]{1,8100}/results/"),
    Label("page name", "Puzzles"): re.compile("/learn/#find"),
    Label("page name", "Records"): re.compile(
        r"/stats/(games/|deal/[0-9A-Z-]{1,17}/)?(\?[\w%=&.+-]{1,400})?", re.ASCII
    ),
}
"""Those that a review, a replay or Try it can lead back to, by the words on its button."""


def page_address(game: Game) -> str:
    """Where a reload finds the game."""
    return addresses.address_of(game) if game.unstored else "/"


def back_query(address: str) -> str:
    """What links add so that "Back to the game" finds one that is not yet stored."""
    return "" if address == "/" else "?" + urlencode({"back": address})


def back_address(request: HttpRequest) -> str:
    """Where "Back to the game" leads. It is only ever one of our own addresses."""
    back = _back(request)
    if _REPLAY.fullmatch(back) or _page_at(back):
        return back
    game = unstored_game(request)
    return addresses.address_of(game) if game else "/"


def back_label(back: str) -> str:
    """Empty for a game's table."""
    return label() if (label := _page_at(back)) else ""


def unstored_game(request: HttpRequest) -> Game | None:
    try:
        return addresses.game_at(_back(request)[: addresses.LONGEST])
    except ValueError:
        return None


def with_back_query(request: HttpRequest, path: str, **fields: str) -> str:
    """The path, with the fields that are not empty and with the request's own way back."""
    back = back_address(request)
    fields["back"] = "" if back == "/" else back
    query = urlencode({name: value for name, value in fields.items() if value})
    return f"{path}?{query}" if query else path


def _page_at(address: str) -> Label | None:
    return next((label for label, page in _PAGES.items() if page.fullmatch(address)), None)


def _back(request: HttpRequest) -> str:
    try:
        return request.GET.get("back", "")
    except TooManyFieldsSent:
        # The page that says so has a way back too.
        return ""
