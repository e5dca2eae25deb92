"""How a won game stands among the player's other wins."""

from game.models import Result
from game.play.history import Game
from game.storage.records import Records
from game.storage.tally.totals import Totals


class Standing:
    def __init__(self, records: Records, game: Game) -> None:
        totals, record = records.totals(), records.find([game.record_id]).get(game.record_id)
        win = record if record and record.result == Result.WON else None
        self.is_recorded = bool(win and win.moves == game.moves and totals.latest == win.game_id)
        """Whether this is the win that its record holds, and the latest game to end."""
        self.other_wins = totals.results.won - bool(win)

        fewest = list(totals.fewest)
        if win and not win.helped and win.moves in fewest:
            fewest.remove(win.moves)
        self.fewest_moves = min(fewest, default=0)
        """Among the other wins without help, or 0 if there is none."""
        self.fewest_in_deal = _fewest_in_deal(records, game)

        streaks = totals if game.recordable else Totals()
        plain = streaks.plain.whole()
        self.streak, self.is_longest_streak = plain.streak, plain.streak > plain.earlier
        self.clean_streak = streaks.clean.whole(playing=game.record_id).streak
        """The latest games, in the order begun, that were all won without help."""


def has_won(records: Records, deal_id: str, cells: int) -> bool:
    return records.rows.filter(result=Result.WON, deal_id=deal_id, cells=cells).exists()


def _fewest_in_deal(records: Records, game: Game) -> int:
    won = records.rows.filter(result=Result.WON, deal_id=game.deal_id, cells=game.cells)
    moves = won.exclude(game_id=game.record_id).order_by("moves").values_list("moves")
    # One step into the index for each. SQLite takes `IN` there, but not a bare truth value.
    firsts = (moves.filter(helped__in=[helped]).first() for helped in (False, True))
    return min((first[0] for first in firsts if first), default=0)
