"""Views about the game that a link names: the board on screen, a stored game, or a replay."""

from collections.abc import Callable

from django.http import HttpResponse

from game.formats import length_guard
from game.language import gettext
from game.play.history import DamagedHistory, Game
from game.rules.deals import UnknownDeal
from game.storage import tries
from game.storage.player import Player
from game.table.pipeline import Table, at_table
from game.web import forms, replays
from game.web.decorators import View, player_view


def about_game(view: Callable[[Table], HttpResponse]) -> View:
    """`about_board`, or about a game named outright, which later play elsewhere cannot swap."""

    @player_view("GET")
    def named(player: Player) -> HttpResponse:
        if not player.request.GET.keys() & {"of", "replay"}:
            return at_table(player, view)
        try:
            return view(Table(player.request.GET, player, _named_game(player)))
        except DamagedHistory:
            raise UnknownDeal(
                gettext("That game’s moves are damaged, so it cannot be shared.")
            ) from None

    return named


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
    wanted = forms.text(request.GET, "of")
    if player.game and player.game.id == wanted:
        return player.game
    if found := player.find(wanted):
        length_guard.check(found.moves)
        return tries.game_of(found)
    raise UnknownDeal(gettext("That game is no longer saved."))
