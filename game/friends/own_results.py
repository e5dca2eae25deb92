"""The player's own results on a challenge's cards."""

from contextlib import suppress

from game.formats.links import Challenge
from game.models import Result
from game.play.history import DamagedHistory
from game.storage.database.reading import borrowed_connection
from game.storage.finished_games import FinishedGame, of_game, of_records
from game.storage.player import Player

_MOST_TRIES = 50
"""Of one deal, with each result."""
_ENDED = (Result.WON, Result.LOST)


def on_table(player: Player, deal: Challenge) -> FinishedGame | None:
    """A win of those cards that is still on show, and so is known even if it has no record."""
    game = player.game
    if game and game.position.won and game.start == deal.start:
        with suppress(DamagedHistory):
            return of_game(player, game)
    return None


def of_deal(player: Player, deal: Challenge) -> list[FinishedGame]:
    """The wins, the best first, and then the losses, the latest first."""
    if not deal.deal_id:
        return []
    tries = player.records.rows.filter(deal_id=deal.deal_id, cells=len(deal.start.cells))
    # In the order of the deals' index, or the database would walk every loss by its date.
    tries = tries.order_by("helped", "moves")
    with borrowed_connection():
        wins, losses = (list(tries.filter(result=each)[:_MOST_TRIES]) for each in _ENDED)
    return list(of_records([*wins, *sorted(losses, key=lambda each: each.changed, reverse=True)]))
