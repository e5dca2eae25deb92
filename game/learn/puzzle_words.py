"""What puzzles and Your habits say."""

from game import rules
from game.language import Message, Name, gettext, ngettext, sentences
from game.learn import words
from game.learn.puzzle import Goal, Proof, Puzzle
from game.learn.themes import THEMES
from game.play.history import Turn
from game.review import causes
from game.review.causes import Fault
from game.review.mistakes import LOST_THE_GAME, Mistake
from game.review.reach import Limits, Way
from game.review.themes import buried
from game.rules import Move
from game.rules.position import HOME, Position
from game.words import games, narration
from game.words.cards import card_name, pile_name
from game.words.phrases import phrase

STILL_WINS = Message("You can still win.")
NOT_JUDGED = Message("The solver could not check that move in time. Try a different one.")
RETRIED = Message("Back to just before the losing move.")
NOTHING_TO_WATCH = Message("There are no more moves to show.")
NO_HINT = Message("There is no hint here. Undo your move and try another.")
COMES_BACK = Message("You will get this puzzle again another day.")
NO_SOLVER = Message("This site runs without its solver, so it has no puzzles.")
NOT_A_PLAYER = Message("To get a puzzle, open this page in a browser.")
NOT_PROVED = Message("The solver could not check that puzzle in time.")
NOT_HELD = Message("That puzzle is no longer saved. Start another one.")
TRY_LATER = Message("Try again in a moment.")
_LOST_BY_IT = Message("That move lost the game.")


def idea(puzzle: Puzzle, proof: Proof) -> str:
    if not puzzle.turn:
        return THEMES[proof.theme].advice()
    played = _played(puzzle.deal_id, puzzle.turn, puzzle.position, proof.trap)
    return sentences(played, _LOST_BY_IT())


def challenge(puzzle: Puzzle, proof: Proof, choices: int) -> str:
    task = sentences(_aim(proof.goal), _takes(len(proof.way)))
    if puzzle.turn:
        return sentences(gettext("Find a better move."), task)
    if not proof.keeping:
        return sentences(task, gettext("Take care not to lose the game."))
    odds = ngettext(
        "Take care: {count} move here would lose.",
        "Take care: {count} moves here would lose.",
        choices - proof.keeping,
    )
    return sentences(task, odds)


def achieved(before: Position, way: Way) -> str:
    """What the first turn of a way to the goal has done."""
    return sentences(words.GOOD(), words.purpose(before, sum(way, ())) or STILL_WINS())


def go_on(goal: Goal, turns: int) -> str:
    return sentences(_aim(goal), _takes(turns) if turns > 1 else "")


def solved(proof: Proof, end: Position) -> str:
    if proof.goal:
        met = gettext("The {card} is home.", card=card_name(proof.goal))
    else:
        met = gettext("You have emptied a column.")
    return sentences(met, phrase("won") if end.won else STILL_WINS(), _avoided(proof.trap))


def slip(position: Position, move: Move, way: Way) -> str:
    """What a losing move did. `way` is one that would have kept the win."""
    line, harm = sum(way, ()), ""
    cause = causes.of_blocking(position, (move,), line)
    if move.target == HOME or (cause and cause.fault is Fault.TOOK_BASE):
        # Translators: The card has just gone home, or into a free cell.
        harm = gettext("There, the {card} cannot hold a lower card.", card=card_name(move.card))
    elif low := buried(position, move, line):
        harm = gettext("That buries the {card}.", card=card_name(low))
    return sentences(words.deed(position, move), harm)


def playing_on(before: Position, turn: Turn, *, is_first: bool) -> str:
    start = gettext("This is how the game could go on.") if is_first else ""
    return sentences(start, narration.turn(before, turn))


def lost(position: Position, goal: Goal, limits: Limits | None, *, is_news: bool) -> str:
    if rules.is_stuck(position):
        state = gettext("No legal move is left.")
    else:
        state = gettext("You can no longer win.") if is_news else gettext("You still cannot win.")
    return sentences(state, _never(goal, limits) if limits else "")


def no_time_for(deal: Name) -> str:
    return gettext(
        "The solver ran out of time to make a puzzle from {deal}, and will try again tomorrow. "
        "Here is a different one.",
        deal=deal,
    )


def example(deal_id: str, mistake: Mistake) -> str:
    cost = ngettext("That wasted {count} move.", "That wasted {count} moves.", mistake.cost)
    better = narration.move_words(mistake.position, mistake.better)
    return sentences(
        _played(deal_id, mistake.turn, mistake.position, mistake.played),
        _LOST_BY_IT() if mistake.cost == LOST_THE_GAME else cost,
        # Translators: {move} is like "seven of hearts to column 3".
        gettext("A better move: {move}.", move=better),
    )


def _played(deal_id: str, turn: int, position: Position, move: Move) -> str:
    deal = games.deal_heading(deal_id, position.variant)
    # Translators: As in "Deal 617, turn 12." It says where the player made a mistake.
    where = gettext("{deal}, turn {turn}.", deal=deal, turn=turn)
    return sentences(where, words.deed(position, move))


def _aim(goal: Goal) -> str:
    if goal:
        return gettext("Send the {card} home.", card=card_name(goal))
    # Translators: An instruction.
    return gettext("Empty a column.")


def _takes(turns: int) -> str:
    # Translators: Cards that go home by themselves are not counted.
    return ngettext(
        "You can do it in {count} move of your own.",
        "You can do it in {count} moves of your own.",
        turns,
    )


def _avoided(trap: Move) -> str:
    card, pile = card_name(trap.card), pile_name(trap.target)
    if trap.target == HOME:
        return gettext("Sending the {card} home first would have lost.", card=card)
    return gettext("Moving the {card} to {pile} first would have lost.", card=card, pile=pile)


def _never(goal: Goal, limits: Limits) -> str:
    if not goal:
        return gettext("No column can ever be emptied.")
    if goal in limits.never_freed:
        return gettext("The {card} can never be uncovered.", card=card_name(goal))
    return gettext("The {card} can never go home.", card=card_name(goal))
