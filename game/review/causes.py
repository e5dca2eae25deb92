"""Why a turn is worse than the better line, read from that line and the best one after the turn.

Either the turn spends moves on its own card, or it stands in the better line's way. The second is
found by playing that line on after the turn, to the first move that the rules then refuse.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from game import rules
from game.coach.winning_lines import as_turns
from game.play.history import Turn
from game.review.transposition import Obstacle, obstacle, place_of
from game.rules import Move
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS

SOON = 4
"""In turns of the better line. A player can see so far, so such a cause comes first."""


class Fault(Enum):
    """The comments say what `Cause.card` is."""

    TAKEN_BACK = auto()
    BROKE_RUN = auto()
    """The head of a run, with which the better line carries the moved card."""
    DETOUR = auto()
    """What the better line first puts the moved card on, or none for home."""
    NO_CELL = auto()
    """The one that finds no cell."""
    NO_COLUMN = auto()
    """The one that finds no empty column."""
    NO_ROOM = auto()
    """The head of a run that is then too long for the room that is left."""
    LENGTHENED = auto()
    """The head of a run that is too long with the moved card in it."""
    TOOK_PLACE = auto()
    """The one that the better line puts there."""
    COVERED = auto()
    """One under the moved card, which the better line plays."""
    TOOK_BASE = auto()
    """The one that the better line builds on the moved card."""


class Cause(NamedTuple):
    fault: Fault
    card: Card | None = None
    turn: int = 1
    """Of the better line, at which it shows."""
    target: str = ""
    """Of the move that is blocked."""
    length: int = 1
    """Of the run that it carries."""
    aim: Card | None = None
    """A card that it is digging for."""


class Contrast(NamedTuple):
    """What sets apart two cards that could each go to a cell: the player's and the better one."""

    frees: Card | None
    """A card that the better one lies over, and that its line soon uses."""
    uncovers: Card | None
    """The card under the player's, if no move can use it yet."""
    wait: int
    """The moves for which the better line leaves the player's card where it is."""


def contrast(position: Position, played: Move, better: Turn) -> Contrast | None:
    choice = better[0]
    both_park = all(move.source in COLUMNS and move.target in CELLS for move in (played, choice))
    if not both_park or played.card == choice.card:
        return None
    after = position.shift(*played)
    carrying = _first_to_carry(position, better, played.card)
    useless = [card for card in after.pile(played.source)[-1:] if not _has_a_use(after, card)]
    return Contrast(
        _aim(position, better),
        next(iter(useless), None),
        carrying[0] if carrying else 0,
    )


def _has_a_use(position: Position, card: Card) -> bool:
    """Whether it can go home or onto another card, or take one that can be moved."""
    return any(
        (move.target == HOME or (move.target in COLUMNS and position.pile(move.target)))
        if card in position.cards_from(move.card)
        else move.target == position.find(card)
        for move in rules.legal_moves(position)
    )


def of_waste(position: Position, turn: Turn, best_after: Turn, better: Turn) -> Cause | None:
    if _is_taken_back(position, turn, best_after):
        return Cause(Fault.TAKEN_BACK)
    extra = extra_moves(turn + best_after, better)
    own = _shorter_way(position, turn[0], better) if turn[0].card in extra else None
    blocked = of_blocking(position, turn, better)
    found = filter(None, (own, blocked))
    return min(found, key=lambda cause: max(cause.turn, SOON), default=None)


def of_blocking(position: Position, turn: Turn, better: Turn) -> Cause | None:
    after = played_on(position, turn)
    found = obstacle(better, position, after)
    if not (found and (fault := _blame(position, turn[0], after, found))):
        return None
    move, rest = better[found.at], better[found.at :]
    number, run = _turn_of(position, better, found.at), found.meant.cards_from(move.card)
    return Cause(fault, move.card, number, move.target, len(run), _aim(found.meant, rest))


def extra_moves(line: Turn, better: Turn) -> Counter[Card]:
    """How many more moves each card heads than in the better line."""
    return Counter(move.card for move in line) - Counter(move.card for move in better)


def played_on(position: Position, moves: Sequence[Move]) -> Position:
    for move in moves:
        position = position.shift(*move)
    return position


def _is_taken_back(position: Position, turn: Turn, best_after: Turn) -> bool:
    card = turn[0].card
    if len(turn) > 1 or not best_after or best_after[0].card != card:
        return False
    return place_of(played_on(position, (*turn, best_after[0])), card) == place_of(position, card)


def _shorter_way(start: Position, played: Move, better: Turn) -> Cause | None:
    """By the first move of the better line that carries the played card."""
    if not (carrying := _first_to_carry(start, better, played.card)):
        return None
    index, position, move = carrying
    number = _turn_of(start, better, index)
    if move.card != played.card:
        was_a_run = move.card in rules.run_in(start, played.source)
        return Cause(Fault.BROKE_RUN, move.card, number) if was_a_run else None
    if move.target == HOME:
        return Cause(Fault.DETOUR, None, number) if played.target != HOME else None
    base = position.pile(move.target)[-1:]
    same = played.target != HOME and base == start.pile(played.target)[-1:]
    return Cause(Fault.DETOUR, base[0], number) if base and not same else None


def _first_to_carry(start: Position, line: Turn, card: Card) -> tuple[int, Position, Move] | None:
    """The first move of a line that carries a card, after its index and the position before it."""
    position = start
    for index, move in enumerate(line):
        if card in position.cards_from(move.card):
            return index, position, move
        position = position.shift(*move)
    return None


def _blame(before: Position, played: Move, after: Position, found: Obstacle) -> Fault | None:
    """Only if the played card itself, lying where the better line does not have it, is the bar."""
    card, (_, move, meant, actual) = played.card, found
    if place_of(actual, card) == place_of(meant, card):
        return None
    in_cell = played.target in CELLS and card in actual.cells
    to_empty = played.target in COLUMNS and not before.pile(played.target)
    in_column = to_empty and any(column[:1] == (card,) for column in actual.columns)
    run = actual.cards_from(move.card)

    if card in run[1:] and card not in meant.cards_from(move.card):
        if card not in after.cards_from(move.card):
            return None
        own = meant.cards_from(move.card)
        if len(own) == 1 or run != rules.last_run(run, actual.variant):
            return Fault.COVERED
        added_alone = run == own + after.cards_from(card)
        return Fault.LENGTHENED if added_alone and _has_place(move, meant, actual) else None
    if run != meant.cards_from(move.card) or move.target == HOME:
        return None
    if move.target in CELLS:
        return Fault.NO_CELL if in_cell else None
    if _has_place(move, meant, actual):
        return Fault.NO_ROOM if in_cell or in_column else None
    if not (column := meant.pile(move.target)):
        return Fault.NO_COLUMN if in_column else None
    if column[-1] == card:
        return Fault.TOOK_BASE if actual.find(card) not in COLUMNS else None
    stayed = place_of(after, card) == place_of(actual, card) == column[-1]
    return Fault.TOOK_PLACE if stayed else None


def _has_place(move: Move, meant: Position, actual: Position) -> bool:
    """Whether a column ends as the move's own does, or is as empty."""
    return any(column[-1:] == meant.pile(move.target)[-1:] for column in actual.columns)


def _aim(position: Position, line: Turn) -> Card | None:
    """A card under the first move's that the line soon sends home, or else moves or builds on."""
    pile = position.pile(line[0].source)
    under, used = pile[: pile.index(line[0].card)], []
    for move in chain.from_iterable(as_turns(position, line)[:SOON]):
        if move.target == HOME and move.card in under:
            return move.card
        base = position.pile(move.target)[-1:] if move.target in COLUMNS else ()
        used += [card for card in (move.card, *base) if card in under]
        position = position.shift(*move)
    return min(used, key=under.index, default=None)


def _turn_of(position: Position, line: Turn, index: int) -> int:
    return len(as_turns(position, line[: index + 1]))
