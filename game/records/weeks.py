"""A player's deals by the week in which they were begun, from Monday in UTC."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.db import connection

from game.records.figures import rate
from game.storage.records import Records

_COUNTED = """game_deal
    WHERE logbook_id = %(logbook)s AND result <> '' AND (result <> 'open' OR address <> %(table)s)
    {game}
"""
_MEASURED = "FILTER (WHERE result IN ('first', 'won') AND solver_moves > 0)"
# One week's figures, and where the week before ends. To group by week would sort every deal, and
# the ORM takes longer to write this than the database takes to answer it.
_WEEK = f"""
    SELECT
        (SELECT begun FROM {_COUNTED} AND begun < %(since)s ORDER BY begun DESC LIMIT 1),
        COUNT(*),
        COUNT(*) FILTER (WHERE result = 'first'),
        COUNT(*) {_MEASURED},
        SUM(moves) {_MEASURED},
        SUM(solver_moves) {_MEASURED},
        COUNT(*) FILTER (WHERE solver_moves IS NULL AND result IN ('first', 'won'))
    FROM {_COUNTED} AND begun BETWEEN %(since)s AND %(until)s
"""


class Week(NamedTuple):
    monday: date
    deals: int
    first_try: int
    measured: int
    """Its deals that were won without help, and have the solver's count."""
    all_moves: int
    all_solver_moves: int
    unknown: int
    """Those that would be measured, once the solver has been asked."""

    @property
    def first_try_rate(self) -> int | None:
        return rate(self.first_try, self.deals)

    @property
    def moves(self) -> int:
        """In an average best win."""
        return round(self.all_moves / self.measured)

    @property
    def solver_moves(self) -> int:
        return round(self.all_solver_moves / self.measured)

    @property
    def extra(self) -> int | None:
        """Of the rounded figures, so that a row of the table adds up."""
        return self.moves - self.solver_moves if self.measured else None


def latest_weeks(records: Records, on_table: str, most: int) -> list[Week]:
    """Those in which a deal was begun, the oldest first."""
    weeks: list[Week] = []
    whose: dict[str, Any] = {"logbook": records.id, "table": on_table}
    whose["game"] = records.variant.number if records.variant else None
    query = _WEEK.format(game="AND variant_number = %(game)s" if records.variant else "")
    since = until = datetime.max.replace(tzinfo=UTC)
    while records.id and until and len(weeks) < most:
        first, last = map(connection.ops.adapt_datetimefield_value, (since, until))
        with connection.cursor() as cursor:
            cursor.execute(query, whose | {"since": first, "until": last})
            until, *figures = cursor.fetchone()
        if any(figures):
            weeks.insert(0, Week(since.date(), *figures))
        if until:
            since = datetime.combine(until - timedelta(days=until.weekday()), time(), UTC)
    return weeks
