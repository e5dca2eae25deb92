"""Views about the game that a link names: the board on screen, a stored game, or a replay."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from game.play.history import DamagedHistory, Game
from game.rules.deals import UnknownDeal
from game.storage.player import Player
from game.table.pipeline import Table, about_board
from game.web import forms, replays
from game.web.decorators import View, with_player


def about_game(view: Callable[[Table], HttpResponse]) -> View:
    """`about_board`, or about a game named outright, which later play elsewhere cannot swap."""

    def named(player: Player) -> HttpResponse:
        try:
            return view(Table(player.request.GET, player, _named_game(player)))
        except DamagedHistory:
            raise UnknownDeal("That game's moves are damaged, so it cannot be shared.") from None

    by_name, by_board = require_safe(with_player(named)), about_board(view)

    def choose(request: HttpRequest) -> HttpResponse:
        return (by_name if request.GET.keys() & {"of", "replay"} else by_board)(request)

    return choose


def code_of(table: Table) -> str:
    """The replay code of the game of `about_game` or of an action. A link's is not written anew."""
    return code_in_link(table) or table.game.replay_code()


def code_in_link(table: Table) -> str:
    """Only a GET can name its game by a link's code."""
    return "" if table.player.request.method == "POST" else table.fields.get("replay", "")


def game_of_code(code: str) -> Game:
    replay = replays.read(code)
    return replay.game_at(replay.last)


def _named_game(player: Player) -> Game:
    request = player.request
    if code := request.GET.get("replay"):
        return game_of_code(code)
    if (found := player.find(forms.text(request.GET, "of"))) and found.game:
        return found.game
    raise UnknownDeal("That game is no longer stored.")
