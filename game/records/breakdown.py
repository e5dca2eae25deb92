"""The page of results by grade, by game, and week by week."""

from collections import Counter, defaultdict

from django.db.models import Count
from django.http import HttpResponse

from game.grades import Grade, has_grades
from game.language import pgettext
from game.records import missing_grades, one_game, words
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
    by_grade: dict[str | None, Counter[str]] = defaultdict(Counter, {g: Counter() for g in Grade})
    for number, grade, result, count in rows:
        by_game[number][result] += count
        if has_grades(OFFERED[number]):
            by_grade[grade if grade in ("", *Grade) else None][result] += count
    return pages.page(
        player,
        "records/breakdown.html",
        by_grade=[(_row_name(grade), Rates(results)) for grade, results in by_grade.items()],
        by_game=[
            (games.name(OFFERED[number]), Rates(by_game[number]))
            for number in sorted(by_game, key=one_game.in_order)
        ],
        weeks=weeks[::-1],
        gaps=gaps,
        **one_game.context(player),
    )


def _row_name(grade: str | None) -> str:
    if grade is None:
        return pgettext("difficulty", "Not known")
    # Translators: In a table's list of difficulties, the deals that the solver could not win.
    return words.difficulty_of(grade) or pgettext("difficulty", "No solution found")
