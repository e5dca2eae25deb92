"""A request's turn at the solver, counted against its rate limit."""

from game.solver_queue import searches
from game.solver_queue.searches import Search
from game.storage import rate_limits
from game.storage.player import Player


def search_for(player: Player, *, asked: bool = True) -> Search:
    """Raises `Unavailable` or `TooOften`, and the search may raise `Unavailable` later."""
    search = searches.search(asked=asked)
    rate_limits.check(player.request, "search")
    return search
