"""The first page of Records."""

from django.http import HttpResponse
from django.urls import reverse

from game.records import one_game
from game.records.figures import Figures
from game.records.in_order import NumberedWins
from game.records.streak import Streak
from game.records.summary import summaries
from game.records.trend import Trend
from game.records.weeks import latest_weeks
from game.storage import invitations
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.web import body_limit, pages
from game.web.decorators import player_view

_RECENT, _WEEKS = 5, 12
_IN_FULL = 3
"""Unfinished games. Any more are folded away, and listed by name."""


@player_view("GET")
def overview(player: Player) -> HttpResponse:
    return overview_page(player)


def overview_page(
    player: Player, problem: str = "", code: int = 200, *, file_problem: str = ""
) -> HttpResponse:
    records, table = one_game.records(player), player.table_address
    with borrowed_connection():
        latest = records.counted("").order_by("-changed", "-pk").only("address")
        unfinished = player.unfinished(_IN_FULL)[:_IN_FULL]
        others = player.left_unfinished.exclude(game_id__in=[each.game_id for each in unfinished])
        context = {
            "figures": Figures(records, table),
            "streak": Streak(player, records),
            "trend": Trend(latest_weeks(records, table, _WEEKS)),
            "places": NumberedWins(records).places(),
            "unfinished": unfinished,
            "more_unfinished": list(others.values_list("game_id", "address", "day")),
            "listed": summaries(player, list(latest[:_RECENT])),
        }
    most_bytes = body_limit.most(reverse("load"))
    return pages.page(
        player,
        "records/overview.html",
        code=code,
        problem=problem,
        file_problem=file_problem,
        current=player.game,
        key_made=invitations.key_made(player.session),
        most_bytes=most_bytes,
        most_mb=most_bytes >> 20,
        **context | one_game.context(player),
    )
