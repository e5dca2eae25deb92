"""Links and text that carry a game elsewhere."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from game import addresses, forms, limits
from game.deals import UnknownDeal
from game.history import DamagedHistory, Game
from game.notation import links
from game.notation.boards import write_board
from game.notation.games import write_game
from game.position import Position
from game.storage import assistance
from game.storage.browser import Browser
from game.views import rendering
from game.views.acting import Table, View, about_board, with_browser

_TEXT = "text/plain; charset=utf-8"


class Link(NamedTuple):
    title: str
    words: str
    address: str
    position: Position
    """What its picture shows."""


def about_game(view: Callable[[Table], HttpResponse]) -> View:
    """`about_board`, or about a game named outright, which later play elsewhere cannot swap."""

    def named(browser: Browser) -> HttpResponse:
        try:
            return view(Table(browser.request.GET, browser, _named_game(browser)))
        except DamagedHistory:
            raise UnknownDeal("That game's moves are damaged, so it cannot be shared.") from None

    by_name, by_board = require_safe(with_browser(named)), about_board(view)

    def choose(request: HttpRequest) -> HttpResponse:
        return (by_name if request.GET.keys() & {"of", "replay"} else by_board)(request)

    return choose


def share(table: Table) -> HttpResponse:
    game = table.game
    limits.check_length(table.browser.request, game.moves)
    start, now = game.start, game.position
    links = [
        Link("This deal", "The cards as they were dealt.", addresses.start_address(game), start),
        Link("This position", "The cards as they lie now.", addresses.position_address(game), now),
        Link("A replay", "Every move so far, to watch.", addresses.replay_address(game), start),
    ]
    back, query = rendering.page_address(game), "?" + urlencode({"replay": game.replay_code()})
    return rendering.page(table.browser, "share.html", links=links, back=back, query=query)


def export_board(table: Table) -> HttpResponse:
    return HttpResponse(write_board(table.game.position), content_type=_TEXT)


def export_moves(table: Table) -> HttpResponse:
    game = table.game
    limits.check_length(table.browser.request, game.moves)
    moves = [move for turn in game.played_turns() for move in turn]
    response = HttpResponse(write_game(game.deal_id or None, game.start, moves), content_type=_TEXT)
    if code := table.fields.get("replay"):
        assistance.note_replay_shown(table.browser, code, game, response)
    return response


def _named_game(browser: Browser) -> Game:
    request = browser.request
    if code := request.GET.get("replay"):
        return Game.from_reading(links.parse_replay_code(code, toll=limits.toll(request)))
    if (found := browser.find(forms.text(request.GET, "of"))) and found.game:
        return found.game
    raise UnknownDeal("That game is no longer stored.")
