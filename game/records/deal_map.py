from django.http import HttpResponse

from game.records.overview import overview_page
from game.storage.player import Player
from game.web.decorators import player_view


@player_view("GET", "POST")
def deal_map(player: Player) -> HttpResponse:
    return overview_page(player)
