"""What puzzles and Your habits say."""

from typing import NamedTuple

from game import rules
from game.learn import words
from game.learn.puzzle import Goal, Proof, Puzzle, after, is_ruled_out
from game.learn.words import sentence
from game.play.history import Turn
from game.review import causes, reach
from game.review.causes import Fault
from game.review.mistakes import LOST_THE_GAME, Mistake
from game.review.reach import Limits, Way
from game.review.themes import Theme, buried
from game.rules import Move
from game.rules.position import HOME, Position
from game.words import games
from game.words.cards import card_name
from game.words.counting import count
from game.words.narration import advice
from game.words.narration import turn as turn_words


class About(NamedTuple):
    name: str
    advice: str
    habit: str


THEMES = {
    Theme.CELL: About(
        "Keep a cell",
        "A cell is easy to fill and hard to empty. Save it for the card that needs it.",
        "Using a cell that was better kept",
    ),
    Theme.COLUMN: About(
        "Empty a column",
        "An empty column is the best room that there is. Make one, and use it well.",
        "Missing or wasting an empty column",
    ),
    Theme.BURY: About(
        "Do not bury a low card",
        "Before you build on a column, look for low cards in it.",
        "Burying a low card",
    ),
    Theme.HOME: About(
        "Do not go home too early",
        "Nothing can be built on a card that has gone home.",
        "Sending a card home too early",
    ),
    Theme.ORDER: About(
        "The order of two moves",
        "When you want to make two moves, ask which must come first.",
        "Making two moves in the wrong order",
    ),
    Theme.BLOCK: About(
        "Do not block a move",
        "One move can take the card, or the place, that another needs.",
        "Blocking a move that you needed",
    ),
}

STILL_WINS = "That keeps the win."
NOT_JUDGED = "The solver could not tell in time whether that keeps the win. Try another move."
RETRIED = "Back before the move that lost."
NOTHING_TO_WATCH = "There is no more to watch."
NOT_LOST = "The game can still be won."
NO_HINT = "There is no hint here. Undo, or try again."
COMES_BACK = "This position will come back another day."
NO_SOLVER = "This site has no solver, so it cannot set or judge a puzzle."
NOT_A_PLAYER = "A puzzle is set only in a player's browser."
NOT_PROVED = "The solver could not check that puzzle in time. It will come back another day."
NOT_HELD = "That puzzle is no longer stored. Find the move has another."


def idea(puzzle: Puzzle, proof: Proof) -> str:
    if puzzle.turn:
        deed = words.deed(puzzle.position, proof.trap)
        name = games.deal_name(puzzle.deal_id, puzzle.position.variant)
        return f"In {name}, turn {puzzle.turn:,}, you {deed}. That was a dead end."
    return THEMES[proof.theme].advice


def challenge(puzzle: Puzzle, proof: Proof, moves: int) -> str:
    aim, takes = _aim(proof.goal), f"It can be done in {count(len(proof.way), 'move')}."
    if puzzle.turn:
        return f"Find a better move than yours, and {aim}. {takes}"
    if not proof.keeping:
        return f"{sentence(f'{aim} without losing the game')} {takes}"
    odds = f"Of the {moves} moves here, {moves - proof.keeping} would lose."
    return f"{sentence(aim)} {takes} {odds}"


def achieved(before: Position, way: Way) -> str:
    """What the first turn of a way to the goal has done."""
    return f"Good. {words.purpose(before, sum(way, ())) or STILL_WINS}"


def go_on(goal: Goal, turns: int) -> str:
    takes = f" It can be done in {turns} more moves." * (turns > 1)
    return f"Now {_aim(goal)}.{takes}"


def solved(start: Position, proof: Proof, end: Position) -> str:
    goal, trap = proof.goal, proof.trap
    met = f"The {card_name(goal)} is home" if goal else "A column is empty"
    met += ", and the game is won." if end.won else ", and the game can still be won."
    ruled_out = is_ruled_out(goal, reach.limits(after(start, trap)))
    result = "that could never have been done" if ruled_out else "it would have been lost"
    return f"{met} Had you first {words.deed(start, trap)}, {result}."


def slip(position: Position, move: Move, way: Way) -> str:
    """What a losing move did. `way` is one that would have kept the win."""
    deed = words.deed(position, move)
    cause = causes.of_blocking(position, (move,), sum(way, ()))
    if move.target == HOME or (cause and cause.fault is Fault.TOOK_BASE):
        return f"That {deed}, where nothing can be built on it."
    if low := buried(position, move, sum(way, ())):
        return f"That {deed}, which buries the {card_name(low)}."
    return f"That {deed}."


def playing_on(before: Position, turn: Turn, *, is_first: bool) -> str:
    return f"Playing on{' from the move that lost' * is_first}: {turn_words(before, turn)}"


def lost(position: Position, goal: Goal, limits: Limits | None, *, is_news: bool) -> str:
    if not limits:
        cause = "no way of playing on can win"
    elif not goal:
        cause = "no column can ever be emptied"
    else:
        never = "be freed" if goal in limits.never_freed else "go home"
        cause = f"the {card_name(goal)} can never {never}"
    if rules.is_stuck(position):
        return f"No legal move is left, and {cause}."
    return f"The game is lost: {cause} now." if is_news else f"It is no use: {cause}."


def no_time_for(deal_id: str) -> str:
    return (
        f"The solver had no time to look for dead ends in deal {deal_id}, so this is another"
        " position. It will look at that game again tomorrow."
    )


def example(mistake: Mistake) -> str:
    deed = words.deed(mistake.position, mistake.played)
    better = advice(mistake.position, mistake.better)[:-1].lower()
    lost = mistake.cost == LOST_THE_GAME
    cost = "was a dead end" if lost else f"cost {count(mistake.cost, 'move')}"
    return f"You {deed}, which {cost}. It was better to {better}."


def _aim(goal: Goal) -> str:
    return f"send the {card_name(goal)} home" if goal else "empty a column"
