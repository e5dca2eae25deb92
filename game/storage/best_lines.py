"""The shortest win of a deal that the solver has found for a player. Its length is the count."""

from dataclasses import replace

from django.db.models import Q

from game.play import addresses
from game.play.history import Game, Turn
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import guarded_write
from game.storage.player import Player


def known(player: Player, game: Game) -> Turn:
    """From the game's first position. Empty if none is kept, or the rules do not accept it."""
    deal = player.records.deals.filter(address=addresses.start_address(game))
    with borrowed_connection():
        text = deal.values_list("solver_line", flat=True).first()
    return replace(Game.laid_out(game.start), plan=text).planned_line() if text else ()


def offer(player: Player, game: Game, line: Turn) -> Turn:
    """Returns the shorter of this and the known one. It is kept only if the deal has an entry."""
    best = known(player, game)
    if not line or (best and len(best) <= len(line)):
        return best
    deal = player.records.deals.filter(address=addresses.start_address(game))
    longer = deal.filter(Q(solver_line=None) | Q(solver_moves__gt=len(line)))
    with borrowed_connection():
        if longer.exists():
            # No tab goes stale for this.
            with guarded_write():
                longer.update(solver_line=game.with_plan(line).plan, solver_moves=len(line))
    return line
