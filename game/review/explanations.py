"""Why a turn was a mistake: a better line, the cause, and what it cost."""

from enum import Enum, auto
from typing import NamedTuple

from game import rules
from game.play.history import Turn
from game.review import causes, reach
from game.review.causes import Cause
from game.review.transposition import transpose
from game.rules.cards import Card
from game.rules.position import Position


class Cost(Enum):
    HANDLING = auto()
    """A card heads more moves than in the better line."""
    STUCK = auto()
    NEVER_FREED = auto()
    NO_WIN = auto()
    NO_WIN_KNOWN = auto()


class Explanation(NamedTuple):
    line: Turn
    """The better line."""
    cause: Cause | None
    cost: Cost
    cost_card: Card | None = None


def of_waste(position: Position, turn: Turn, best: Turn, best_after: Turn) -> Explanation:
    better = _choice_first(position, best)
    # The played line is the longer, so some card heads more of its moves.
    card = causes.extra_moves(turn + best_after, better).most_common(1)[0][0]
    cause = causes.of_waste(position, turn, best_after, better)
    return Explanation(better, cause, Cost.HANDLING, card)


def of_loss(position: Position, turn: Turn, best: Turn, *, proved: bool) -> Explanation:
    better, after = _choice_first(position, best), causes.played_on(position, turn)
    cause = causes.of_blocking(position, turn, better)
    if not proved:
        return Explanation(better, cause, Cost.NO_WIN_KNOWN)
    if rules.is_stuck(after):
        return Explanation(better, cause, Cost.STUCK)
    if (limits := reach.limits(after)) and limits.never_freed:
        return Explanation(better, cause, Cost.NEVER_FREED, reach.lowest(limits.never_freed))
    return Explanation(better, cause, Cost.NO_WIN)


def _choice_first(position: Position, line: Turn) -> Turn:
    """With auto-play off a line opens with safe moves home, which teach nothing."""
    waiting = len(rules.auto_play(position)[1])
    if 0 < waiting < len(line) and not rules.objection(position, choice := line[waiting]):
        rest = transpose(line, position, position.shift(*choice))
        if rest is not None and len(rest) + 1 == len(line):
            return (choice, *rest)
    return line
