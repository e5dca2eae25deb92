"""The rules of each game. Every move that a player makes or is shown passes through here."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.cards import DECK, SUITS, Card
from game.rules.position import HOME, PILES, Cards, Position
from game.rules.variants import CELLS, COLUMNS, Variant


class Move(NamedTuple):
    """A card, with the run that it heads, going from one pile to another."""

    card: Card
    source: str
    target: str

    @property
    def code(self) -> str:
        """Four characters, such as ``7H13``, which need no position to be read back."""
        return "".join(self)

    @staticmethod
    @cache
    def from_code(code: str) -> Move:
        if code[2:3] not in PILES or code[3:] not in PILES:
            raise ValueError(f"{code!r} is not a move")
        return Move(Card(code[:2]), code[2], code[3])


class Reason(Enum):
    ALREADY_HOME = auto()
    NOT_THERE = auto()
    SAME_PILE = auto()
    COVERED = auto()
    NO_SUCH_PILE = auto()
    CELL_TAKEN = auto()
    ONE_AT_A_TIME = auto()
    NOT_NEXT_HOME = auto()
    DOES_NOT_FIT = auto()
    NEEDS_A_KING = auto()
    RUN_TOO_LONG = auto()


class IllegalMove(ValueError):
    """A move against the rules. `narration.refusal` puts it in a player's words."""

    def __init__(self, position: Position, move: Move, reason: Reason) -> None:
        super().__init__(position, move, reason)
        self.position, self.move, self.reason = position, move, reason

    def __str__(self) -> str:
        return f"{self.move.card} to {self.move.target}: {self.reason.name}"


def capacity(position: Position, *, into_empty_column: bool = False) -> int:
    """The longest run that may move. An empty destination is no help on the way there."""
    spare_columns = max(0, position.columns.count(()) - into_empty_column)
    # Where only a king may start a column, no other card can wait in one.
    return (position.cells.count(None) + 1) << (0 if position.variant.kings_only else spare_columns)


@lru_cache(maxsize=4096)
def last_run(cards: Cards, variant: Variant) -> Cards:
    """The longest run that ends a pile: each of its cards fits on the one beneath."""
    head = len(cards) - 1
    while head > 0 and variant.fits(cards[head], cards[head - 1]):
        head -= 1
    return cards[head:]


def run_in(position: Position, pile: str) -> Cards:
    return last_run(position.pile(pile), position.variant)


@cache
def taken_by(variant: Variant) -> dict[Card, Cards]:
    """For each card, those that fit on it."""
    return {last: tuple(card for card in DECK if variant.fits(card, last)) for last in DECK}


def objection(position: Position, move: Move) -> Reason | None:
    """Why the rules refuse a move, or None if they accept it."""
    found = position.find(move.card)
    if found == HOME:
        return Reason.ALREADY_HOME
    if found != move.source:
        return Reason.NOT_THERE
    if move.target == move.source:
        return Reason.SAME_PILE
    run = run_in(position, move.source)
    if move.card not in run:
        return Reason.COVERED
    return _objection_at_target(position, run[run.index(move.card) :], move.target)


def _objection_at_target(position: Position, run: Cards, target: str) -> Reason | None:
    head, variant = run[0], position.variant
    if target in position.column_names:
        column = position.pile(target)
        if column and not variant.fits(head, column[-1]):
            return Reason.DOES_NOT_FIT
        if not (column or variant.may_start_column(head)):
            return Reason.NEEDS_A_KING
        too_long = len(run) > capacity(position, into_empty_column=not column)
        return Reason.RUN_TOO_LONG if too_long else None
    if target != HOME and target not in position.cell_names:
        return Reason.NO_SUCH_PILE
    if len(run) > 1:
        return Reason.ONE_AT_A_TIME
    if target == HOME:
        return None if head.rank == position.home_rank(head.suit) + 1 else Reason.NOT_NEXT_HOME
    return Reason.CELL_TAKEN if position.pile(target) else None


def apply(position: Position, move: Move) -> Position:
    """The position after a move. Raises `IllegalMove`."""
    if reason := objection(position, move):
        raise IllegalMove(position, move, reason)
    return position.shift(*move)


def apply_all(position: Position, moves: Iterable[Move]) -> Position:
    """Raises `IllegalMove`."""
    for move in moves:
        position = apply(position, move)
    return position


def targets(position: Position) -> dict[Card, list[str]]:
    """The piles that each card may go to, for every card that can be picked up.

    Each board sent to a browser needs this, so it looks up where a card fits instead of
    asking `objection` about every pair of piles.
    """
    variant = position.variant
    takes, wanted, empty_columns = taken_by(variant), dict[Card, list[str]](), []
    for name, column in zip(COLUMNS, position.columns, strict=False):
        if column:
            for card in takes[column[-1]]:
                wanted.setdefault(card, []).append(name)
        else:
            empty_columns.append(name)
    empty_cells = [name for name, card in zip(CELLS, position.cells, strict=False) if not card]
    needed = position.needed_home()
    onto_card, into_empty = capacity(position), capacity(position, into_empty_column=True)

    found = {}
    runs = [last_run(column, variant) for column in position.columns if column]
    for run in (*runs, *zip(filter(None, position.cells))):
        for length, card in enumerate(run[::-1], 1):
            piles = found[card] = wanted.get(card, []) if length <= onto_card else []
            if empty_columns and length <= into_empty and variant.may_start_column(card):
                piles += empty_columns
            if length == 1:
                piles += empty_cells
                if card in needed:
                    piles.insert(0, HOME)
    return found


def legal_moves(position: Position) -> list[Move]:
    sources = {card: name for name, cards in position.piles() for card in cards}
    return [
        Move(card, sources[card], target)
        for card, piles in targets(position).items()
        for target in piles
    ]


def is_stuck(position: Position) -> bool:
    return not position.won and not any(targets(position).values())


def is_safe_home(position: Position, card: Card) -> bool:
    """Horne's rule: no card that is still in play could need this one to lie on."""
    if position.variant.by_suit:
        # The only card that fits on it goes home before it.
        return True
    other_colour = "CS" if card.red else "DH"
    return card.rank <= 2 or all(position.home_rank(s) >= card.rank - 1 for s in other_colour)


def auto_play(position: Position) -> tuple[Position, list[Move]]:
    """Send every safe card home. Returns the position reached, and the moves in order."""
    return _send_home(position, is_safe_home)


def finishing_moves(position: Position) -> list[Move]:
    """The moves that win if every remaining card can go straight home, and otherwise none."""
    end, moves = _send_home(position, lambda _position, _card: True)
    return moves if end.won else []


def _send_home(
    position: Position, may_go: Callable[[Position, Card], bool]
) -> tuple[Position, list[Move]]:
    moves: list[Move] = []
    while True:
        exposed = (*[column[-1] for column in position.columns if column], *position.cells)
        ready = [c for c in position.needed_home() if c in exposed and may_go(position, c)]
        if not ready:
            return position, moves
        # Lowest first, so that the foundations rise together.
        card = min(ready, key=lambda card: (card.rank, SUITS.index(card.suit)))
        moves.append(Move(card, position.find(card), HOME))
        position = position.shift(*moves[-1])


def score(position: Position, moves: int) -> int:
    return max(0, 10 * position.cards_home - moves)
