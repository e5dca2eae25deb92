"""Finds the latest position of a game that is proved winnable."""

from typing import NamedTuple

from game.play.history import Game
from game.solver import Verdict
from game.solver_queue.searches import GLANCE, Search


class Rewind(NamedTuple):
    game: Game | None
    """The latest game proved winnable, if any was."""
    turns_back: int
    beyond: Verdict
    """What is known of the position after it; of the first position, if there is no game."""


def rewind(game: Game, search: Search) -> Rewind:
    """A lost game stays lost, so all the winnable positions come before all the others.

    Wins are found quickly and losses are proved slowly. So glances look for the boundary,
    and the full budget is spent only on the position just past it.
    """
    past = [game]

    def back(turns: int) -> int:
        while len(past) <= turns and past[-1].can_undo:
            past.append(past[-1].undo())
        return min(turns, len(past) - 1)

    def glance(turns: int) -> bool:
        return search.verdict(past[turns].position, GLANCE) is Verdict.WINNABLE

    # Both count turns back from the present.
    bad, good = -1, 0
    while not glance(good):
        if search.out_of_time:
            return Rewind(None, 0, Verdict.UNKNOWN)
        if not past[good].can_undo:
            verdict = search.verdict(past[good].position)
            if verdict is not Verdict.WINNABLE:
                return Rewind(None, 0, verdict)
            break
        bad, good = good, back(2 * good + 1)
    while good - bad > 1:
        middle = (good + bad) // 2
        bad, good = (bad, middle) if glance(middle) else (middle, good)

    beyond = Verdict.WINNABLE
    while good and (beyond := search.verdict(past[good - 1].position)) is Verdict.WINNABLE:
        good -= 1
    return Rewind(past[good], good, beyond)
