"""The map of the numbered deals, a hundred at a time."""

from collections import Counter

from django.db import connection
from django.http import HttpResponse

from game.rules import daily, deals
from game.rules.position import CELLS
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.storage.records import Records
from game.storage.tally.series import Series, under_way
from game.web import forms, pages
from game.web.decorators import player_view

BLOCK = 100

# One step into an index for each deal, however often it was played. The ORM would need a subquery
# written out for each. Backwards, the results are in the order "won", "open", "lost".
_BEST = """
    WITH deals (number) AS (VALUES {})
    SELECT number, (
        SELECT CASE WHEN result = 'won' AND helped THEN 'helped' ELSE result END FROM game_record
        WHERE session_id = %s AND cells = %s AND deal_id = number
        ORDER BY game_record.result DESC, helped LIMIT 1
    ) FROM deals
"""


@player_view("GET")
def deal_map(player: Player) -> HttpResponse:
    fields, known = player.request.GET, player.records.totals().series
    asked = forms.cells(fields) if forms.text(fields, "cells") else None
    number, cells = _where_play_is([each for each in known if asked in (None, each.cells)])
    cells = cells if asked is None else asked
    if typed := forms.text(fields, "deal"):
        number = _number(typed)
    first = number - (number - 1) % BLOCK
    numbers = range(first, min(first + BLOCK, deals.LAST_NUMBER + 1))
    marks = dict.fromkeys(daily.UNWINNABLE, "unwinnable")
    marks = best_results(player.records, numbers, cells) | marks
    tiles = {each: marks.get(each, "") for each in numbers}
    counts = Counter(tiles.values())
    series = under_way(known)
    return pages.page(
        player,
        "records/deal_map.html",
        tiles=tiles,
        first=first,
        last=numbers[-1],
        cells=cells,
        won=counts["won"] + counts["helped"],
        helped=counts["helped"],
        has_unwinnable=counts["unwinnable"],
        earlier=max(first - BLOCK, 0),
        later=numbers.stop if numbers.stop <= deals.LAST_NUMBER else 0,
        series=series,
        onward=[each.onward for each in series if each.cells == cells],
    )


def _where_play_is(known: list[Series]) -> tuple[int, int]:
    """A number and its cells: the next in order, or else the latest won by choice, or else 1."""
    if series := under_way(known):
        return series[0].onward, series[0].cells
    latest = max((each for each in known if each.latest), key=lambda s: s.latest, default=None)
    return (latest.last, latest.cells) if latest else (1, len(CELLS))


def _number(typed: str) -> int:
    deal_id = deals.parse_deal_id(typed)
    if not deal_id.isdigit():
        raise forms.Malformed("Only numbered deals are on the map.")
    return int(deal_id)


def best_results(records: Records, numbers: range, cells: int) -> dict[int, str]:
    """For each that was played: "won", "helped", "open" or "lost", whichever comes first."""
    if not records.key:
        return {}
    statement = _BEST.format(", ".join(["(%s)"] * len(numbers)))
    with borrowed_connection(), connection.cursor() as cursor:
        cursor.execute(statement, [*map(str, numbers), records.key, cells])
        return {int(number): result for number, result in cursor.fetchall() if result}
