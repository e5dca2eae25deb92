"""What is said in any lesson or puzzle. See also `all_lessons` and `puzzle_words`."""

from collections.abc import Sequence

from game import rules
from game.rules import Move
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS
from game.words.cards import card_name, pile_name
from game.words.narration import advice

GOOD = "Good."
WELL_DONE = "Well done."
RESTARTED = "Back at the first position."
OVER = "This one is done. Go on, or start it again."
TRY_AGAIN = "Try again."
TAKEN_BACK = "Move taken back. Try again."


def deed(position: Position, move: Move) -> str:
    """As in "put the jack of clubs in the last cell"."""
    card = f"the {card_name(move.card)}"
    if move.target == HOME:
        return f"sent {card} home"
    if move.target in CELLS:
        last = move.source not in CELLS and position.cells.count(None) == 1
        return f"put {card} in {'the last' if last else 'a'} cell"
    if column := position.pile(move.target):
        return f"put {card} on the {card_name(column[-1])}"
    return f"put {card} in an empty column"


def go_on(aim: str, moves: int) -> str:
    return f"Now {aim}." if moves == 1 else f"Now {aim}. That takes {moves} more moves."


def why(position: Position, way: Sequence[Move]) -> str:
    """What the first move of the shortest way to a lesson's goal is, and what it is for."""
    first = way[0]
    card, where = f"the {card_name(first.card)}", pile_name(first.source)
    step = sentence(f"{card}, in {where}, can go {_place(position, first)}")
    return f"{step} {purpose(position, way)}".strip()


def purpose(position: Position, way: Sequence[Move]) -> str:
    """What the first move does for the earliest later one that it helps, if any."""
    first, *later = way
    under = position.pile(first.source)[: -len(position.cards_from(first.card))]
    after = now = position.shift(*first)
    has_more_room = rules.capacity(after) > rules.capacity(position)
    freed = "frees a cell" if first.source in CELLS else "empties a column"
    for move in later:
        other = f"the {card_name(move.card)}"
        base = now.pile(move.target)[-1:] if move.target in COLUMNS else ()
        if move.card in under:
            return f"That {'frees' if move.card == under[-1] else 'helps to free'} {other}."
        if base and base == under[-1:]:
            return f"That uncovers a place for {other}."
        if base and base[0] in position.cards_from(first.card):
            return f"That makes a place for {other}."
        if move.target == first.target == HOME and move.card.suit == first.card.suit:
            return f"That lets {other} follow it home."
        if has_more_room and len(now.cards_from(move.card)) > rules.capacity(position):
            return f"That {freed}, so a longer run can move."
        if has_more_room and move.target != HOME and not base:
            return f"That {freed}, which makes room for {other}."
        now = now.shift(*move)
    return ""


def _place(position: Position, move: Move) -> str:
    if move.target == HOME:
        return "home"
    if move.target in CELLS:
        return "to a free cell"
    column = position.pile(move.target)
    return f"on the {card_name(column[-1])}" if column else "to an empty column"


def hint(position: Position, move: Move) -> str:
    return advice(position, move)


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
