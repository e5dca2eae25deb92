"""The player's own results on a challenge's cards."""

from contextlib import suppress

from game.formats.links import Challenge
from game.models import State
from game.play import addresses
from game.play.history import DamagedHistory
from game.storage.finished_games import FinishedGame, of_game, of_tries
from game.storage.player import Player

_MOST_TRIES = 50
"""Of one deal, with each result."""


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
    entry = player.entry(addresses.deal_address(deal.deal_id, len(deal.start.cells)))
    losses = [each for each in reversed(entry.in_state(State.GIVEN_UP)) if each.recordable]
    return list(of_tries(entry, [*entry.wins[:_MOST_TRIES], *losses[:_MOST_TRIES]]))
