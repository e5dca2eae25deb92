"""The page of results by grade, by game, and week by week."""

from collections import Counter, defaultdict

from django.db.models import Count
from django.http import HttpResponse

from game.grades import Grade, has_grades
from game.records import missing_grades, one_game
from game.records.figures import Rates
from game.records.weeks import latest_weeks
from game.rules.variants import OFFERED
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.web import pages
from game.web.decorators import player_view
from game.words import games

_WEEKS = 52


@player_view("GET")
def page(player: Player) -> HttpResponse:
    records = one_game.records(player)
    with borrowed_connection():
        kinds = records.counted(player.table_address).values_list(
            "variant_number", "grade", "result"
        )
        rows = list(kinds.annotate(Count("pk")))
        weeks = latest_weeks(records, player.table_address, _WEEKS)
        gaps = {name: deals.count() for name, deals in missing_grades.gaps(player.records).items()}
    by_game: dict[int, Counter[str]] = defaultdict(Counter)
    # Every grade, so that the rows stay put as deals are graded.
    by_grade = defaultdict(Counter[str], {grade.capitalize(): Counter[str]() for grade in Grade})
    for number, grade, result, count in rows:
        by_game[number][result] += count
        if has_grades(OFFERED[number]):
            name = "Not known" if grade is None else grade.capitalize() or "No win found"
            by_grade[name][result] += count
    return pages.page(
        player,
        "records/breakdown.html",
        by_grade=[(name, Rates(results)) for name, results in by_grade.items()],
        by_game=[
            (games.name(OFFERED[number]), Rates(by_game[number]))
            for number in sorted(by_game, key=one_game.in_order)
        ],
        weeks=weeks[::-1],
        gaps=gaps,
        **one_game.context(player),
    )
