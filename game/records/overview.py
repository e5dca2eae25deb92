"""The first page of Records."""

from collections import Counter

from django.http import HttpResponse
from django.urls import reverse

from game.models import WINS
from game.storage.player import Player
from game.web import body_limit, pages
from game.web.decorators import player_view


@player_view("GET")
def overview(player: Player) -> HttpResponse:
    return overview_page(player)


def overview_page(player: Player, problem: str = "", code: int = 200) -> HttpResponse:
    every = Counter(player.records.counted("").values_list("result", flat=True))
    counted, won = player.counted_deals.count(), sum(every[each] for each in WINS)
    unfinished = player.unfinished()
    figures = {
        "win-rate": f"{round(100 * won / counted)}%" if counted else "-",
        "first-try-rate": f"{round(100 * every['first'] / counted)}%" if counted else "-",
        "streak": player.streak,
        "best-streak": max(player.records.streaks(player.table_address), default=0),
        "played": every.total(),
        "won": won,
        "lost": every["lost"],
        "open": len(unfinished),
        "unhelped": won - every["helped"],
    }
    return pages.page(
        player,
        "records/overview.html",
        code=code,
        problem=problem,
        figures=figures,
        unfinished=unfinished,
        current=player.game,
        most_mb=body_limit.most(reverse("load")) >> 20,
    )
