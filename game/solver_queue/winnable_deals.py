"""Fair deals that are proved winnable, and their grades."""

from game.grades import Grade
from game.rules import deals
from game.rules.position import Position
from game.rules.variants import Variant
from game.solver import Verdict
from game.solver_queue.searches import GLANCE, Search


def winnable_deal(search: Search, variant: Variant, grade: Grade | None = None) -> str | None:
    """The ID of the first fair deal that has the grade and is soon won. None if time runs out."""
    while not search.out_of_time:
        deal_id = deals.new_deal_id()
        deal = deals.deal(deal_id, variant)
        if grade and search.grade(deal, at_least=grade) is not grade:
            continue
        if search.verdict(deal, GLANCE) is Verdict.WINNABLE:
            return deal_id
    return None


def grade_of(search: Search, deal: Position) -> Grade | None:
    """A deal that is not proved winnable has none."""
    return search.grade(deal) if search.verdict(deal) is Verdict.WINNABLE else None
