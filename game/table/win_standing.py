"""How a won game stands among the player's other wins."""

from typing import NamedTuple

from game.play.history import Game
from game.storage.records import Records, Result
from game.storage.tally.totals import Totals


class Standing(NamedTuple):
    is_recorded: bool
    """Whether this is the win that its record holds, and the latest game to end."""
    streak: int
    earlier_streak: int
    """The longest before the present one."""
    other_wins: int
    fewest_moves: int | None
    """Among the other wins without help."""
    fewest_in_deal: int | None
    clean_streak: int
    """The latest games, in the order begun, that were all won without help."""


def standing_of(records: Records, game: Game) -> Standing:
    totals, record = records.totals(), records.find([game.record_id]).get(game.record_id)
    win = record if record and record.result == Result.WON else None
    fewest = list(totals.fewest)
    if win and not win.helped and win.moves in fewest:
        fewest.remove(win.moves)
    streaks = totals if game.recordable else Totals()
    plain = streaks.plain.whole()
    return Standing(
        is_recorded=bool(win and win.moves == game.moves and totals.latest == win.game_id),
        streak=plain.streak,
        earlier_streak=plain.earlier,
        other_wins=totals.results.won - bool(win),
        fewest_moves=min(fewest, default=None),
        fewest_in_deal=_fewest_in_deal(records, game),
        clean_streak=streaks.clean.whole(playing=game.record_id).streak,
    )


def has_won(records: Records, deal_id: str, cells: int) -> bool:
    return records.rows.filter(result=Result.WON, deal_id=deal_id, cells=cells).exists()


def _fewest_in_deal(records: Records, game: Game) -> int | None:
    won = records.rows.filter(result=Result.WON, deal_id=game.deal_id, cells=game.cells)
    moves = won.exclude(game_id=game.record_id).order_by("moves").values_list("moves")
    # One step into the index for each. SQLite takes `IN` there, but not a bare truth value.
    firsts = (moves.filter(helped__in=[helped]).first() for helped in (False, True))
    return min((first[0] for first in firsts if first), default=None)
