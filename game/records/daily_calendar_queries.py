"""What a player has of the daily deals. Each query goes by the index `record_days`."""

from datetime import date, timedelta

from game.storage.daily_runs import run_through
from game.storage.player import Player
from game.storage.records import Result


def standing_run(player: Player, today: date) -> int:
    """A run stands until a whole day has passed without its win."""
    return run_through(player, today) or run_through(player, today - timedelta(days=1))


def in_progress(player: Player, first: date, last: date) -> dict[date | None, str]:
    """For each such day, the ID of the shelved line to resume, or nothing if it is on the table."""
    begun = player.records.rows.filter(result=Result.OPEN, day__range=(first, last))
    days = dict(begun.order_by("changed").values_list("game_id", "day"))
    lines = player.shelved.latest_lines(list(days)) if days else {}
    on_table = player.game.record_id if player.game and player.game.unfinished else ""
    found = {day: lines.get(name, "") for name, day in days.items()}
    return found | ({days[on_table]: ""} if on_table in days else {})
