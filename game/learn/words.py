"""What is said in any lesson or puzzle. A lesson's own sentences are in `all_lessons`."""

from game import rules
from game.rules import Move
from game.rules.position import CELLS, HOME, Position
from game.words.narration import CARD_NAMES, advice, move_words, sentence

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
