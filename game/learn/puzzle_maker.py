"""Makes puzzles: from where a player lost a game, or else by varying one of a stock of patterns."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random

from game import rules
from game.coach.rewinding import rewind
from game.formats import links
from game.learn import variations
from game.learn.exercise import choices
from game.learn.puzzle import Puzzle
from game.play.history import Game
from game.rules import Move
from game.rules.position import Position
from game.solver import Verdict
from game.solver_queue.searches import GLANCE, Search

MANY = 6
"""The fewest moves to choose from."""
FEW = 1 / 3
"""The largest share of them that may keep the win."""
FEW_IF_COLUMN = 1 / 2
"""Any card can go from its cell to an empty column and back, which makes four that keep it."""
FEW_IF_OWN = 1 / 2
"""A player has lost here once already, so it is hard enough."""
MOST_CHANGED = 8
"""Cards, in a position of the player's own, which they should still know."""
SOON = 3000
"""Positions. While sifting, a verdict that takes more is not worth waiting for."""

PATTERNS = Path(__file__).with_name("patterns.txt")
"""Position codes, from `python -m scripts.breed_patterns`. Chance gives only early ones."""

_EXCHANGES = 40
_SHARPENING_TRIES = 300
_MOST_EARLY = 3

Judge = Callable[[Position], Verdict]


def few(position: Position) -> float:
    return FEW if all(position.columns) else FEW_IF_COLUMN


def answers(position: Position, judge: Judge, share: float) -> tuple[Move, ...]:
    """Those that keep the win, if they are few of many, and the rest are proved to lose it."""
    moves, keeping = choices(position), []
    for move in moves if len(moves) >= MANY else ():
        verdict = judge(position.shift(*move))
        if verdict is Verdict.WINNABLE:
            keeping.append(move)
        if verdict is Verdict.UNKNOWN or len(keeping) > share * len(moves):
            return ()
    return tuple(keeping)


def from_position(position: Position, search: Search, share: float = FEW) -> Puzzle | None:
    keeping = answers(position, partial(search.verdict, budget=GLANCE), share)
    return Puzzle(position, keeping) if keeping else None


def from_own_game(game: Game, search: Search) -> Puzzle | None:
    """The losing turn; or if that left little choice, the last before it that did not."""
    before, _, beyond = rewind(game, search)
    if not before or beyond is not Verdict.LOST:
        return None
    turn, early = before.own_moves + 1, 0
    # With auto-play off, a safe move home would be an answer that teaches nothing.
    while len(choices(played := rules.auto_play(before.position)[0])) < MANY:
        if early == _MOST_EARLY or not before.can_undo:
            return None
        before, early = before.undo(), early + 1
    if not (puzzle := from_position(played, search, FEW_IF_OWN)):
        sharper = _sharpened(played, before.redo().last_turn[0], search)
        if not (puzzle := from_position(sharper, search, FEW_IF_OWN)):
            return None
    changed = variations.distance(played, puzzle.position)
    return replace(puzzle, deal_id=game.deal_id, turn=turn, early=early > 0, changed=changed)


def generated(search: Search, chance: Random) -> Puzzle | None:
    """Cards of a pattern change places, as long as it stays a puzzle. None if time runs out."""
    judge = partial(search.rough_verdict, budget=SOON)
    while not search.out_of_time:
        pattern = links.parse_position_code(chance.choice(patterns()))
        position, share = variations.disguised(pattern, chance), few(pattern)
        for _ in range(_EXCHANGES):
            other = variations.exchanged(position, chance)
            if variations.built(other) < variations.built(pattern):
                continue
            if variations.is_natural(other) and _share(other, judge, share) <= share:
                position = other
        if puzzle := from_position(position, search, share):
            return puzzle
    return None


@cache
def patterns() -> list[str]:
    return PATTERNS.read_text(encoding="ascii").split()


def _sharpened(position: Position, played: Move, search: Search) -> Position:
    """A few cards change places, so that more moves lose. The player's own fares as it did."""
    judge = partial(search.rough_verdict, budget=SOON)

    def fate(changed: Position) -> Verdict | None:
        return None if rules.objection(changed, played) else judge(changed.shift(*played))

    # Seeded, so that a game gives the same puzzle on each device.
    chance, sharpest = Random(links.write_position_code(position)), position
    share, as_played = _share(position, judge, 1), fate(position)
    for _ in range(_SHARPENING_TRIES):
        if share <= FEW_IF_OWN or search.out_of_time:
            break
        other = variations.exchanged(sharpest, chance)
        if variations.distance(position, other) > MOST_CHANGED or not variations.is_natural(other):
            continue
        if fate(other) is as_played and (less := _share(other, judge, share)) < share:
            sharpest, share = other, less
    return sharpest


def _share(position: Position, judge: Judge, most: float) -> float:
    """Of the moves, those that keep the win. It is 1 if there are too many, or none, or a doubt."""
    keeping = answers(position, judge, most) if judge(position) is Verdict.WINNABLE else ()
    return len(keeping) / len(choices(position)) if keeping else 1
