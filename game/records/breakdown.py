"""The page of results by grade, by cells, and week by week."""

from collections import Counter, defaultdict

from django.db.models import Count
from django.http import HttpResponse

from game.grades import Grade
from game.records import missing_grades
from game.records.figures import Rates
from game.records.weeks import latest_weeks
from game.rules.position import CELLS
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.web import pages
from game.web.decorators import player_view

_WEEKS = 52


@player_view("GET")
def page(player: Player) -> HttpResponse:
    with borrowed_connection():
        kinds = player.counted_deals.values_list("cells", "grade", "result").annotate(Count("pk"))
        rows, weeks = list(kinds), latest_weeks(player, _WEEKS)
        gaps = {name: deals.count() for name, deals in missing_grades.gaps(player.records).items()}
    by_cells: dict[int, Counter[str]] = defaultdict(Counter)
    # Every grade, so that the rows stay put as deals are graded.
    by_grade = defaultdict(Counter[str], {grade.capitalize(): Counter[str]() for grade in Grade})
    for cells, grade, result, count in rows:
        by_cells[cells][result] += count
        if cells == len(CELLS):
            name = "Not known" if grade is None else grade.capitalize() or "No win found"
            by_grade[name][result] += count
    return pages.page(
        player,
        "records/breakdown.html",
        by_grade=[(name, Rates(results)) for name, results in by_grade.items()],
        by_cells=[(cells, Rates(by_cells[cells])) for cells in sorted(by_cells, reverse=True)],
        weeks=weeks[::-1],
        gaps=gaps,
    )
