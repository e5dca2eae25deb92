"""Links and text that carry a game elsewhere."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.formats import links
from game.formats.reading import Toll
from game.importer.boards import write_board
from game.importer.games import write_game
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.rules.deals import UnknownDeal
from game.rules.position import Position
from game.sharing import win_message
from game.storage import finished_games, help_marks, rate_limits
from game.storage.finished_games import Ending
from game.storage.player import Browser
from game.storage.saves import GAME_ID
from game.table import rendering
from game.table.pipeline import Table, View, about_board, with_browser
from game.web import forms, long_games, replays
from game.web.back_links import came_from
from game.words import challenges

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


def code_of(table: Table) -> str:
    """The replay code of the game of `about_game` or of an action. A link's is not written anew."""
    if code := _linked_code(table):
        return code
    rate_limits.check_length(table.browser.request, table.game.moves)
    return table.game.replay_code()


def page(request: HttpRequest) -> HttpResponse:
    """`won` names a record, whose win outlasts its game."""
    return _of_record(request) if "won" in request.GET else about_game(share)(request)


@require_safe
@with_browser
def _of_record(browser: Browser) -> HttpResponse:
    request = browser.request
    name = forms.text(request.GET, "won")
    win = finished_games.of_record(browser, name) if GAME_ID.fullmatch(name) else None
    if not (win and win.won):
        raise UnknownDeal(challenges.NO_WIN)
    day = win.game.day.isoformat() if win.game.day else ""
    game = replace(_game_of(request, win.game.replay), day=day)
    return _page(browser, game, win.game.replay, win, came_from(request))


def share(table: Table) -> HttpResponse:
    browser, game, code = table.browser, table.game, code_of(table)
    if not (game.position.won and game.moves):
        win = None
    elif _linked_code(table):
        challenge = links.write_challenge_code(code, None, helped=False, borrowed=True)
        win = Ending(links.parse_challenge_code(challenge), won=True)
    else:
        win = finished_games.of_game(browser, game)
    return _page(browser, game, code, win, rendering.page_address(game))


def _page(browser: Browser, game: Game, code: str, win: Ending | None, back: str) -> HttpResponse:
    message = win_message.message(browser, win) if win else ""
    if message and rendering.is_htmx(browser.request):
        return render(browser.request, "sharing/message_text.html", {"message": message})
    start, now = game.start, game.position
    links = [
        Link("This deal", "The cards as they were dealt.", addresses.public_address(game), start),
        Link("This position", "The cards as they lie now.", addresses.position_address(game), now),
        Link("A replay", "Every move so far, to watch.", reverse("replay", args=[code]), start),
    ]
    if win:
        # An empty table is nothing to send.
        del links[1]
    query = "?" + urlencode({"replay": code})
    return rendering.page(
        browser, "sharing/page.html", links=links, back=back, query=query, message=message
    )


def export_board(table: Table) -> HttpResponse:
    return HttpResponse(write_board(table.game.position), content_type=_TEXT)


def export_moves(table: Table) -> HttpResponse:
    game = table.game

    def write(toll: Toll) -> str:
        toll(game.moves)
        moves = [move for turn in game.played_turns() for move in turn]
        return write_game(game.deal_id or None, game.start, moves)

    toll = rate_limits.toll(table.browser.request)
    text = long_games.once(("moves", game), toll, write, lambda text: len(text) + len(game.turns))
    response = HttpResponse(text, content_type=_TEXT)
    if code := _linked_code(table):
        help_marks.note_replay_shown(table.browser, code, game, response)
    return response


def _named_game(browser: Browser) -> Game:
    request = browser.request
    if code := request.GET.get("replay"):
        return _game_of(request, code)
    if (found := browser.find(forms.text(request.GET, "of"))) and found.game:
        return found.game
    raise UnknownDeal("That game is no longer stored.")


def _linked_code(table: Table) -> str:
    """Only a GET can name its game by a link's code."""
    return "" if table.browser.request.method == "POST" else table.fields.get("replay", "")


def _game_of(request: HttpRequest, code: str) -> Game:
    replay = replays.read(code, rate_limits.toll(request))
    return replay.game_at(replay.last)
