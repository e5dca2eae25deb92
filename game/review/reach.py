"""What can still be done from a position, found by trying every move through the rules.

The solver proves that a game is lost. This finds what a player would call the reason.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game import rules
from game.play.history import Turn
from game.rules.cards import DECK, Card
from game.rules.position import Position

MOST_WALKED = 6000
"""Positions. Most lost games have far fewer left."""

Way = tuple[Turn, ...]


class Limits(NamedTuple):
    """Of a lost game, over every way of playing on."""

    never_home: frozenset[Card]
    never_freed: frozenset[Card]
    never_empties: bool
    """Whether no column is ever empty."""


def walk(start: Position) -> Iterator[tuple[Position, Way]]:
    """Each position with the way to it, the nearest first. Auto-play closes no way, so it is on."""
    seen = {start.shape}
    waiting: deque[tuple[Position, Way]] = deque([(start, ())])
    yield start, ()
    while waiting:
        position, way = waiting.popleft()
        for move in rules.legal_moves(position):
            after = position.shift(*move)
            if (key := after.shape) in seen:
                continue
            seen.add(key)
            after, sent_home = rules.auto_play(after)
            if not sent_home or after.shape not in seen:
                seen.add(after.shape)
                waiting.append((after, (*way, (move, *sent_home))))
                yield waiting[-1]


@lru_cache(maxsize=256)
def limits(start: Position, most: int = MOST_WALKED) -> Limits | None:
    """None if the game can be won, or has more than the `most` positions left."""
    out = {card for card in DECK if not start.is_home(card)}
    covered = {card for column in start.columns for card in column[:-1]}
    empties, homes = False, set()
    for count, (position, _) in enumerate(walk(start)):
        if count == most or position.won:
            return None
        empties |= () in position.columns
        covered.difference_update(column[-1] for column in position.columns if column)
        if position.home not in homes:
            homes.add(position.home)
            gone = {card for card in out if position.is_home(card)}
            out, covered = out - gone, covered - gone
    return Limits(frozenset(out), frozenset(covered), not empties)


@lru_cache(maxsize=256)
def best_effort(start: Position, card: Card | None) -> Way:
    """In a lost game: the most cards home, and then as far as it goes towards freeing `card`."""

    def merit(reached: tuple[Position, Way]) -> tuple[int, bool, int]:
        position = reached[0]
        cover = len(position.cards_from(card)) if card else 0
        return position.cards_home, rules.is_stuck(position), -cover

    return max(islice(walk(start), 1, MOST_WALKED), key=merit, default=(start, ()))[1]


def lowest(cards: Iterable[Card]) -> Card:
    return min(cards, key=DECK.index)
