"""What is said in any lesson or puzzle. A lesson's own sentences are in `all_lessons`."""

from collections.abc import Sequence

from game import rules
from game.rules import Move
from game.rules.position import CELLS, HOME, Position
from game.words.narration import CARD_NAMES, advice, move_words, pile_name, sentence

GOOD = "Good."
WELL_DONE = "Well done."
RESTARTED = "Back at the first position."
OVER = "This one is done. Go on, or start it again."
TRY_AGAIN = "Try again."
TAKEN_BACK = "Move taken back. Try again."

FIND_THE_MOVE = "Find the move"
GENERATED = "This game can still be won, but many moves lose it."
NO_CHANGE = "That changes nothing."
COMES_BACK = "This position will come back another day."
NO_SOLVER = "This site has no solver, so it cannot set a position."
NOT_A_PLAYER = "A position is set only in a player's browser."
NONE_FOUND = "No position was found in time. Try again."
NOT_HELD = "That position is no longer stored. Find the move has another."


def what_it_did(position: Position, move: Move) -> str:
    card = f"the {CARD_NAMES[move.card]}"
    if move.target == HOME:
        return f"That sent {card} home."
    if move.target in CELLS:
        last = move.source not in CELLS and position.cells.count(None) == 1
        return f"That put {card} in {'the last' if last else 'a'} cell."
    if column := position.pile(move.target):
        return f"That put {card} on the {CARD_NAMES[column[-1]]}."
    return f"That put {card} in an empty column."


def go_on(aim: str, moves: int) -> str:
    return f"Now {aim}." if moves == 1 else f"Now {aim}. That takes {moves} more moves."


def why(position: Position, way: Sequence[Move]) -> str:
    """What the first move of the shortest way to a lesson's goal is, and what it is for."""
    first, *later = way
    card, where = f"the {CARD_NAMES[first.card]}", pile_name(first.source)
    step = sentence(f"{card}, in {where}, can go {_place(position, first)}")
    under = position.pile(first.source)[: -len(position.cards_from(first.card))]
    after = position.shift(*first)
    for move in later:
        other = f"the {CARD_NAMES[move.card]}"
        if move.card in under:
            return f"{step} It is in the way of {other}."
        if move.target == first.source and under and move.card.fits_on(under[-1]):
            return f"{step} That uncovers a place for {other}."
        if move.target == first.target and move.card.fits_on(after.pile(move.target)[-1]):
            return f"{step} That makes a place for {other}."
        if first.source in CELLS and len(after.cards_from(move.card)) > 1:
            return f"{step} That frees a cell, so a longer run can move."
    return step


def _place(position: Position, move: Move) -> str:
    if move.target == HOME:
        return "home"
    if move.target in CELLS:
        return "to a free cell"
    column = position.pile(move.target)
    return f"on the {CARD_NAMES[column[-1]]}" if column else "to the empty column"


def no_time_for(deal_id: str) -> str:
    return (
        f"The solver had no time to find where you lost deal {deal_id}, so this is another"
        " position. It will look at that game again tomorrow."
    )


def hint(position: Position, move: Move) -> str:
    return sentence(advice(position, move))


def from_own_game(deal_id: str, turn: int, early: bool = False, changed: int = 0) -> str:
    when = "just after this" if early else "here"
    lost = f"You lost deal {deal_id} {when}, at turn {turn:,}."
    if changed:
        return f"{lost} To make it harder, {changed} cards have changed places."
    return f"{lost} It could still be won."


def challenge(keeping: int, moves: int) -> str:
    if keeping == 1:
        return f"Only one of {moves} moves keeps the win. Find it."
    return f"Only {keeping} of {moves} moves keep the win. Find one."


def found(keeping: int) -> str:
    return "That was the only move that keeps the win." if keeping == 1 else "That keeps the win."


def so_does(position: Position, move: Move) -> str:
    return f"So does the {move_words(position, move)}."


def loses(position: Position, move: Move) -> str:
    stuck = rules.is_stuck(position.shift(*move))
    cost = "It leaves no legal move." if stuck else "No way of playing on can win after it."
    return f"{what_it_did(position, move)} {cost}"
