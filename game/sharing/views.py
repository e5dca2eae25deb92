"""Links and text that carry a game elsewhere."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from game.formats import links
from game.formats.export import write_board, write_game
from game.formats.links import Challenge
from game.language import gettext, pgettext
from game.models import State
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.rules.deals import UnknownDeal
from game.rules.position import Position
from game.sharing import win_message, words
from game.storage import finished_games, solver_help, tries
from game.storage.entry import Entry
from game.storage.player import Player
from game.table.named_game import about_game, code_in_link, code_of, game_of_code
from game.table.pipeline import Table
from game.web import back_links, forms, long_games, pages
from game.web.back_links import back_address
from game.web.decorators import player_view

_TEXT = "text/plain; charset=utf-8"


class Link(NamedTuple):
    title: str
    words: str
    address: str
    position: Position
    """What its picture shows."""


def page(request: HttpRequest) -> HttpResponse:
    """`won` names a try that was won, which need not be on the table."""
    return _of_record(request) if "won" in request.GET else about_game(share)(request)


@player_view("GET")
def _of_record(player: Player) -> HttpResponse:
    request = player.request
    name = forms.text(request.GET, "won")
    # A win whose try is being played on may have an ID that is not stored yet.
    found = player.records.find(name) or player.entry(player.table_address).find(name)
    if found and found.state == State.WON:
        with suppress(DamagedHistory):
            code = tries.replay_of(found)
            game = replace(game_of_code(code), day=str(found.day or ""))
            if game.position.won:
                return _page(player, game, code, back_address(request))
    raise UnknownDeal(words.NO_WIN())


def share(table: Table) -> HttpResponse:
    return _page(table.player, table.game, code_of(table), back_links.page_address(table.game))


def _result(entry: Entry, game: Game, code: str) -> Challenge | None:
    """After a win, the best of the deal. A win that is only a link's is sent as borrowed."""
    if not (game.position.won and game.moves):
        return None
    day = date.fromisoformat(game.day) if game.day else None
    return finished_games.best_win(entry, day) or links.parse_challenge_code(
        links.write_challenge_code(code, day, helped=game.helped, borrowed=game.borrowed)
    )


def _page(player: Player, game: Game, code: str, back: str) -> HttpResponse:
    entry = player.entry(addresses.start_address(game))
    win = _result(entry, game, code)
    message = win_message.message(player, entry, win) if win else ""
    if message and pages.is_htmx(player.request):
        return render(player.request, "sharing/message_text.html", {"message": message})
    start, now = game.start, game.position
    links = [
        Link(
            pgettext("heading", "This deal"),
            gettext("The cards as they were dealt."),
            addresses.public_address(game),
            start,
        ),
        Link(
            pgettext("heading", "This position"),
            gettext("The cards as they lie now."),
            addresses.position_address(game),
            now,
        ),
        Link(
            pgettext("heading", "Replay"),
            gettext("Every move so far, to watch."),
            reverse("replay", args=[code]),
            start,
        ),
    ]
    if win:
        # An empty table is nothing to send.
        del links[1]
    return pages.page(
        player,
        "sharing/page.html",
        links=links,
        back=back,
        query="?" + urlencode({"replay": code}),
        message=message,
        other_moves=game.moves if win and win.replay != code else 0,
    )


def export_board(table: Table) -> HttpResponse:
    return HttpResponse(write_board(table.game.position), content_type=_TEXT)


def export_moves(table: Table) -> HttpResponse:
    game = table.game

    def write() -> str:
        moves = [move for turn in game.played_turns() for move in turn]
        return write_game(game.deal_id or None, game.start, moves)

    text = long_games.once(("moves", game), write, lambda text: len(text) + len(game.turns))
    response = HttpResponse(text, content_type=_TEXT)
    if code := code_in_link(table):
        solver_help.note_replay(table.player, game, code)
    return response
