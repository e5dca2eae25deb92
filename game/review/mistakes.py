"""A mistake with a theme, as one line of `Deal.mistakes`. Your habits are counted from these."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from game import rules
from game.formats import links
from game.play.history import Turn
from game.review.explanations import Explanation
from game.review.findings import Kind, Review
from game.review.themes import Theme, theme_of
from game.rules import Move
from game.rules.position import Position

LOST_THE_GAME = 99
"""In place of the moves that it cost."""
_MOST = 10
"""Of one game, so that a very bad one does not stand for all the rest."""


class Mistake(NamedTuple):
    cost: int
    turn: int
    theme: Theme
    position: Position
    played: Move
    better: Move

    @staticmethod
    def read(line: str) -> Mistake | None:
        """None if it is damaged."""
        with suppress(ValueError):
            rank, turn, theme, code, *codes = line.split()
            position, (played, better) = links.parse_position_code(code), map(Move.from_code, codes)
            if not (rules.objection(position, played) or rules.objection(position, better)):
                cost = LOST_THE_GAME - int(rank)
                return Mistake(cost, int(turn), Theme(theme), position, played, better)
        return None


def written(cost: int, number: int, before: Position, turn: Turn, why: Explanation) -> str:
    """Empty if it has no theme. The worse a mistake, the earlier its line sorts."""
    if not (theme := theme_of(before, turn[0], why.line, why.cause)):
        return ""
    code, rank = links.write_position_code(before), LOST_THE_GAME - cost
    return f"{rank:02} {number} {theme} {code} {turn[0].code} {why.line[0].code}"


def mistakes_in(review: Review) -> list[str]:
    lines = []
    for each in review.moments(_MOST):
        if each.explanation and each.kind in (Kind.MISTAKE, Kind.LOSING):
            lost = each.kind is Kind.LOSING
            cost = LOST_THE_GAME if lost else min(each.wasted, LOST_THE_GAME - 1)
            lines.append(written(cost, each.number, each.before, each.turn, each.explanation))
    return list(filter(None, lines))
