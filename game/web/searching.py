"""A request's turn at the solver, counted against its rate limit."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.solver_queue import searches
from game.solver_queue.searches import Search
from game.storage import rate_limits
from game.storage.player import Player


@contextmanager
def search_for(player: Player, *, asked: bool = True) -> Iterator[Search]:
    search = searches.search(asked=asked)
    rate_limits.check(player.request, "search")
    yield search
