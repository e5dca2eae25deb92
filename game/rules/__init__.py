"""The rules of FreeCell. Every move that a player makes or is shown passes through here."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.cards import DECK, SUITS, Card
from game.rules.position import CELLS, COLUMNS, HOME, PILES, Cards, Position

# The two cards of one rank and colour fit in the same places, so the first stands for both.
_LIKE = {card: next(c for c in DECK if (c.rank, c.red) == (card.rank, card.red)) for card in DECK}
_TAKES = {last: next((card for card in DECK if card.fits_on(last)), None) for last in DECK}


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
    NO_SUCH_CELL = auto()
    CELL_TAKEN = auto()
    ONE_AT_A_TIME = auto()
    NOT_NEXT_HOME = auto()
    DOES_NOT_FIT = auto()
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
    return (position.cells.count(None) + 1) << spare_columns


@lru_cache(maxsize=4096)
def last_run(cards: Cards) -> Cards:
    """The longest run, falling in alternate colours, that ends a pile."""
    head = len(cards) - 1
    while head > 0 and cards[head].fits_on(cards[head - 1]):
        head -= 1
    return cards[head:]


def objection(position: Position, move: Move) -> Reason | None:
    """Why the rules refuse a move, or None if they accept it."""
    found = position.find(move.card)
    if found == HOME:
        return Reason.ALREADY_HOME
    if found != move.source:
        return Reason.NOT_THERE
    if move.target == move.source:
        return Reason.SAME_PILE
    run = last_run(position.pile(move.source))
    if move.card not in run:
        return Reason.COVERED
    return _objection_at_target(position, run[run.index(move.card) :], move.target)


def _objection_at_target(position: Position, run: Cards, target: str) -> Reason | None:
    head = run[0]
    if target in COLUMNS:
        column = position.pile(target)
        if column and not head.fits_on(column[-1]):
            return Reason.DOES_NOT_FIT
        too_long = len(run) > capacity(position, into_empty_column=not column)
        return Reason.RUN_TOO_LONG if too_long else None
    if target != HOME and target not in position.cell_names:
        return Reason.NO_SUCH_CELL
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
    wanted: dict[Card | None, list[str]] = {}
    empty_columns = []
    for name, column in zip(COLUMNS, position.columns, strict=True):
        if column:
            wanted.setdefault(_TAKES[column[-1]], []).append(name)
        else:
            empty_columns.append(name)
    empty_cells = [name for name, card in zip(CELLS, position.cells, strict=False) if not card]
    empty = empty_columns + empty_cells
    needed = position.needed_home()
    onto_card, into_empty = capacity(position), capacity(position, into_empty_column=True)

    found = {}
    for run in (*map(last_run, filter(None, position.columns)), *zip(filter(None, position.cells))):
        last = run[-1]
        found[last] = wanted.get(_LIKE[last], []) + empty
        if last in needed:
            found[last].insert(0, HOME)
        if len(run) > 1:
            for length, card in enumerate(run[-2::-1], 2):
                builds = wanted.get(_LIKE[card], []) if length <= onto_card else []
                found[card] = builds + (empty_columns if length <= into_empty else [])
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
