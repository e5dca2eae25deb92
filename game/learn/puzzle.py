"""A position from a real game, and what the solver and the rules prove about it."""

import threading
from collections.abc import Callable, Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from cachetools import LRUCache

from game.coach.winning_lines import as_turns
from game.formats import links
from game.learn.exercise import choices
from game.play.history import Game, Turn
from game.review import causes, reach
from game.review.reach import Limits, Way
from game.review.themes import Theme, theme_of
from game.rules import Move
from game.rules.cards import SUITS, Card
from game.rules.position import HOME, Position
from game.solver import Verdict
from game.solver_queue.searches import GLANCE, Search

NEAR = 6
"""In turns. A goal that is further gives way to a nearer one, though the trap allows that."""
_NEAREST = 1500
"""So many positions are searched for the shortest way."""

Goal = Card | None
"""A card to send home, or else a column to empty."""


class Puzzle(NamedTuple):
    """All that is stored. The rest is proved afresh, so no claim can go stale."""

    position: Position
    trap: Move | None
    """A move that loses. With none, the first that does is taken."""
    deal_id: str = ""
    """If it comes from a game of the player's."""
    turn: int = 0
    """At which they played the trap, if they did."""

    @property
    def code(self) -> str:
        return links.write_position_code(self.position)

    @property
    def deal(self) -> Game | None:
        return Game.dealt(self.deal_id, self.position.variant) if self.deal_id else None


class Proof(NamedTuple):
    trap: Move
    goal: Goal
    """The nearest thing that can be done, with the win kept, and that the trap rules out.

    See `NEAR` for the exception.
    """
    way: Way
    theme: Theme
    shown_by: Turn
    """The moves that show the theme: those of the way, unless that is to a nearer goal."""
    keeping: int
    """How many of the position's `choices` keep the win, or 0 if any is in doubt."""


_proofs: LRUCache[tuple[Position, Move | None], Proof] = LRUCache(500)
_lock = threading.Lock()


def prove(puzzle: Puzzle, search: Search) -> Proof | None:
    """None if time runs out, or it is no puzzle."""
    key = puzzle.position, puzzle.trap
    with _lock:
        proof = _proofs.get(key)
    if not proof and (proof := _prove(*key, search)) and not search.out_of_time:
        with _lock:
            _proofs[key] = proof
    return proof


def is_met(goal: Goal, position: Position) -> bool:
    return position.is_home(goal) if goal else () in position.columns


def is_ruled_out(goal: Goal, limits: Limits | None) -> bool:
    return bool(limits and (goal in limits.never_home if goal else limits.never_empties))


def way_to(start: Position, is_there: Callable[[Position], bool], search: Search) -> Way:
    """One that keeps the win: the shortest if that is near, or else the solver's, or none."""
    for position, way in _ways_on(start, search):
        if is_there(position) and search.verdict(position, GLANCE) is Verdict.WINNABLE:
            # It may have got there sooner, in a position that a glance could not prove.
            passed = accumulate(way, causes.played_on, initial=start)
            return way[: next(made for made, each in enumerate(passed) if is_there(each))]
    return ()


def after(position: Position, move: Move) -> Position:
    return Game("", position).play(move, auto_play=True).position


def _ways_on(start: Position, search: Search) -> Iterator[tuple[Position, Way]]:
    yield from islice(reach.walk(start), 1, _NEAREST)
    position, turns = start, as_turns(start, search.short_line(start).line)
    for count, turn in enumerate(turns, start=1):
        position = causes.played_on(position, turn)
        yield position, tuple(turns[:count])


def _prove(position: Position, trap: Move | None, search: Search) -> Proof | None:
    verdicts = {move: search.verdict(after(position, move), GLANCE) for move in choices(position)}
    trap = trap or next((move for move, each in verdicts.items() if each is Verdict.LOST), None)
    if not trap:
        return None
    lost = Game("", position).play(trap, auto_play=True)
    if search.verdict(lost.position) is not Verdict.LOST:
        return None

    plain = _plain_goals(position)
    goals = _ruled_out(position, reach.limits(lost.position)) or plain
    goal, way = _nearest(position, goals, search)
    if not way:
        return None
    line = sum(way, ())
    theme = theme_of(position, trap, line, causes.of_blocking(position, lost.last_turn, line))
    if len(way) > NEAR and 0 < len((nearer := _nearest(position, plain, search))[1]) < len(way):
        goal, way = nearer

    found = list(verdicts.values())
    keeping = 0 if Verdict.UNKNOWN in found else found.count(Verdict.WINNABLE)
    # Whatever else it does, a trap stands in the way of the win.
    return Proof(trap, goal, way, theme or Theme.BLOCK, line, keeping)


def _plain_goals(position: Position) -> list[Goal]:
    return [goal for goal in (*position.needed_home(), None) if not is_met(goal, position)]


def _ruled_out(position: Position, limits: Limits | None) -> list[Goal]:
    """Of each suit the first card that can no longer go home, and perhaps a column."""
    if not limits:
        return []
    suits = ([card for card in limits.never_home if card.suit == suit] for suit in SUITS)
    cards: list[Goal] = [reach.lowest(cards) for cards in suits if cards]
    return cards + [None] * (limits.never_empties and not is_met(None, position))


def _nearest(position: Position, goals: list[Goal], search: Search) -> tuple[Goal, Way]:
    way = way_to(position, lambda there: any(is_met(goal, there) for goal in goals), search)
    sent = (move.card for move in sum(way, ()) if move.target == HOME)
    return next((card for card in sent if card in goals), None), way
