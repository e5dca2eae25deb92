"""With no JavaScript, answers a mistake in the form under Games beside its field."""

from django.http import HttpRequest, HttpResponse

from game.rules.deals import UnknownDeal
from game.rules.variants import UnknownVariant
from game.storage.player import Player
from game.table import rendering
from game.table.which_game import game_to_stay_on
from game.web import pages
from game.web.decorators import View, with_player


def answering_mistakes(new_game: View) -> View:
    def view(request: HttpRequest) -> HttpResponse:
        try:
            return new_game(request)
        except (UnknownDeal, UnknownVariant) as error:
            if request.POST.get("from") != "games" or pages.is_htmx(request):
                raise
            return _table_with_games_open(request, error)

    return view


@with_player
def _table_with_games_open(player: Player, error: Exception) -> HttpResponse:
    return rendering.table_page(
        player,
        game_to_stay_on(player),
        code=404 if isinstance(error, UnknownDeal) else 400,
        deal_problem=str(error),
        typed=player.request.POST,
    )
