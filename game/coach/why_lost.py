"""Why a game is lost: by a move, for want of cells, or from the deal itself."""

from dataclasses import replace
from typing import NamedTuple

from game.play.history import Game
from game.rules.position import Position
from game.solver import Verdict
from game.solver_queue.searches import GLANCE, Search, Unavailable


class Loss(NamedTuple):
    start: Verdict
    """What is known of the game's first position."""
    enough: int | None = None
    """If that is lost, the fewest cells that are proved to win it."""
    sure: bool = False
    """Whether every smaller number of cells is proved to lose; with none enough, every number."""


def lacks_cells(game: Game) -> bool:
    """Whether it has fewer than its game usually has."""
    return game.variant.cells < game.variant.standard.cells


def at_sight(game: Game) -> Loss:
    """What is known of a lost game without a search."""
    if game.can_undo:
        return Loss(Verdict.UNKNOWN)
    return Loss(Verdict.LOST, sure=not lacks_cells(game))


def examine(game: Game, search: Search) -> Loss:
    """The game is known to be lost, so a busy solver only leaves less to say."""
    loss = at_sight(game)
    try:
        if loss.start is Verdict.UNKNOWN:
            loss = Loss(search.verdict(game.start), sure=not lacks_cells(game))
        return _with_more_cells(game.start, search) if loss.start is Verdict.LOST else loss
    except Unavailable:
        return loss


def with_cells(position: Position, cells: int) -> Position:
    """The same cards, with empty cells added to make so many."""
    return replace(position, cells=position.cells + (None,) * (cells - len(position.cells)))


def _with_more_cells(start: Position, search: Search) -> Loss:
    """A cell more never does harm, so a loss with some cells proves a loss with fewer.

    Wins are found quickly and losses are proved slowly. So glances look for a number that wins,
    and the full budget is spent only on the number below it.
    """
    more, enough = range(len(start.cells) + 1, start.variant.standard.cells + 1), None
    for cells in more:
        if search.verdict(with_cells(start, cells), GLANCE) is Verdict.WINNABLE:
            more, enough = range(more.start, cells), cells
            break
    for cells in reversed(more):
        verdict = search.verdict(with_cells(start, cells))
        if verdict is not Verdict.WINNABLE:
            return Loss(Verdict.LOST, enough, sure=verdict is Verdict.LOST)
        enough = cells
    return Loss(Verdict.LOST, enough, sure=True)
