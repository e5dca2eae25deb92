"""How a browser has fared at each of a block of numbered deals."""

from django.db import connection

from game.storage.database.reading import borrowed_connection
from game.storage.records import Records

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


def best_results(records: Records, numbers: range, cells: int) -> dict[int, str]:
    """For each that was played: "won", "helped", "open" or "lost", whichever comes first."""
    if not records.key:
        return {}
    statement = _BEST.format(", ".join(["(%s)"] * len(numbers)))
    with borrowed_connection(), connection.cursor() as cursor:
        cursor.execute(statement, [*map(str, numbers), records.key, cells])
        return {int(number): result for number, result in cursor.fetchall() if result}
