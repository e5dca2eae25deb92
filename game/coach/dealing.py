"""Fair deals that are proved winnable."""

from game import deals
from game.coach.searches import GLANCE, Search
from game.solver import Verdict


def winnable_deal(search: Search, cells: int) -> str | None:
    """The ID of the first fair deal that is soon won, or None if time runs out."""
    while not search.out_of_time:
        deal_id = deals.new_deal_id()
        if search.verdict(deals.deal(deal_id, cells), GLANCE) is Verdict.WINNABLE:
            return deal_id
    return None
