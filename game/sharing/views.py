"""Links and text that carry a game elsewhere."""

from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from game.formats import links
from game.formats.export import write_board, write_game
from game.play import addresses
from game.play.history import Game
from game.rules.deals import UnknownDeal
from game.rules.position import Position
from game.sharing import win_message, words
from game.storage import finished_games, solver_help
from game.storage.finished_games import FinishedGame
from game.storage.player import Player
from game.storage.saves import GAME_ID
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
    """`won` names a record, whose win outlasts its game."""
    return _of_record(request) if "won" in request.GET else about_game(share)(request)


@player_view("GET")
def _of_record(player: Player) -> HttpResponse:
    request = player.request
    name = forms.text(request.GET, "won")
    win = finished_games.of_record(player, name) if GAME_ID.fullmatch(name) else None
    if not (win and win.won):
        raise UnknownDeal(words.NO_WIN)
    day = win.game.day.isoformat() if win.game.day else ""
    game = replace(game_of_code(win.game.replay), day=day)
    return _page(player, game, win.game.replay, win, back_address(request))


def share(table: Table) -> HttpResponse:
    player, game, code = table.player, table.game, code_of(table)
    if not (game.position.won and game.moves):
        win = None
    elif code_in_link(table):
        challenge = links.write_challenge_code(code, None, helped=False, borrowed=True)
        win = FinishedGame(links.parse_challenge_code(challenge), won=True)
    else:
        win = finished_games.of_game(player, game)
    return _page(player, game, code, win, back_links.page_address(game))


def _page(
    player: Player, game: Game, code: str, win: FinishedGame | None, back: str
) -> HttpResponse:
    message = win_message.message(player, win) if win else ""
    if message and pages.is_htmx(player.request):
        return render(player.request, "sharing/message_text.html", {"message": message})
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
    return pages.page(
        player, "sharing/page.html", links=links, back=back, query=query, message=message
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
