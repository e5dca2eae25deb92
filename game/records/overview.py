"""The first page of Records."""

from django.http import HttpResponse
from django.urls import reverse

from game.grades import Grade
from game.models import Result
from game.records.clean_streak import CleanStreak
from game.records.figures import Figures
from game.records.game_list import listing
from game.records.paging import Page, Pages
from game.records.recent_games_chart import bars
from game.records.shelf_queries import ids_and_addresses
from game.records.trend import Trend
from game.storage.player import Player
from game.storage.tally.counts import Results
from game.storage.tally.series import under_way
from game.storage.tally.totals import NO_GRADE, NOT_GRADED, Totals
from game.web import body_limit, pages
from game.web.decorators import player_view

IN_FULL = 6
"""Unfinished games whose saves are read. Any more are listed by name."""

_NO_GRADES = {NO_GRADE: "No win found", NOT_GRADED: "Not known"}
_RECENT = 8


@player_view("GET")
def overview(player: Player) -> HttpResponse:
    return overview_page(player)


def overview_page(player: Player, problem: str = "", code: int = 200) -> HttpResponse:
    totals, page = player.records.totals(), Pages(player.records).newest()
    has_older = page.has_older or len(page.records) > _RECENT
    recent = Page(page.records[:_RECENT], has_newer=False, has_older=has_older)
    ended = [record for record in reversed(page.records) if record.result != Result.OPEN]
    unfinished = player.unfinished(IN_FULL + 1)
    shown = {each.game_id for each in unfinished[:IN_FULL]}
    rest = ids_and_addresses(player.shelf) if unfinished[IN_FULL:] else []
    return pages.page(
        player,
        "records/overview.html",
        code=code,
        problem=problem,
        figures=Figures(totals),
        clean=CleanStreak(player, totals.clean),
        series=under_way(totals.series),
        trend=Trend(totals.weeks),
        by_grade=_by_grade(totals),
        by_cells=[row for row in sorted(totals.by_cells.items(), reverse=True) if row[1].played],
        ungraded=totals.ungraded,
        uncounted=totals.uncounted,
        **listing(player, recent),
        bars=bars(ended),
        unfinished=unfinished[:IN_FULL],
        more_unfinished=[each for each in rest if each[0] not in shown],
        current=player.game,
        most_mb=body_limit.most(reverse("load")) >> 20,
    )


def _by_grade(totals: Totals) -> list[tuple[str, Results]]:
    """Every grade, so that the rows stay put as games are graded."""
    rows = [(grade.capitalize(), totals.by_grade.get(grade, Results())) for grade in Grade]
    others = [(name, totals.by_grade.get(key, Results())) for key, name in _NO_GRADES.items()]
    return rows + [(name, results) for name, results in others if results.won or results.lost]
