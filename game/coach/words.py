"""The coach's sentences. The labels of its buttons are in `lost_game_buttons`."""

from django.contrib.humanize.templatetags.humanize import apnumber

from game.coach.rewinding import Rewind
from game.coach.why_lost import Loss, lacks_cells
from game.coach.winning_lines import Purpose
from game.grades import win_rates
from game.language import sentences
from game.play.history import Game
from game.rules import Move
from game.rules.position import Position
from game.solver import Verdict
from game.words import games
from game.words.cards import card_name
from game.words.counting import count
from game.words.narration import advice, move_words
from game.words.phrases import phrase

VERDICTS = {
    Verdict.WINNABLE: "You can still win.",
    Verdict.LOST: "This position cannot be won.",
    Verdict.UNKNOWN: "The solver is not sure whether this can be won.",
}
ALL_HOME = "Every card is home."
ASK_AGAIN = "Ask again in a moment."
TRY_AGAIN = "Try again in a moment."
COUNT_ONLY_AFTER_A_WIN = "The solver's count is shown after a win."
NO_SOLVER_FOR_VERDICT = "This site has no solver, so it cannot say whether this can be won."
NO_SOLVER_FOR_REWIND = "This site has no solver, so it cannot rewind to a position that can be won."
NO_SOLVER_FOR_SOLUTION = "This site has no solver, so it cannot show a solution."
NO_SOLVER_FOR_COUNT = "This site has no solver, so it cannot count the moves that this game needs."
# With brief speech, these go before the move.
BRIEF_HINT, BRIEF_UNPROVED_HINT = "brief_hint", "brief_unproved_hint"


def hint(position: Position, move: Move, purpose: Purpose) -> str:
    words = phrase("hint", advice=advice(position, move))
    if purpose.turns_left == 1:
        return f"{words} That wins the game."
    gains = ["empties the column"] if purpose.empties_column else []
    moves = "moves" if purpose.after > 1 else "move"
    wait = f" in {apnumber(purpose.after)} more {moves}" if purpose.after else ""
    if purpose.frees:
        gains.append(f"frees the {card_name(purpose.frees)}{wait}")
    if purpose.readies:
        gains.append(f"lets the {card_name(purpose.readies)} go home{wait}")
    gain = " and ".join(gains) or "is one more card home"
    return f"{words} That {gain}; a win is {count(purpose.turns_left, 'turn')} away."


def unproved_hint(position: Position, move: Move, why: str) -> str:
    return sentences(phrase("hint", advice=advice(position, move)), why, phrase("unproved_hint"))


def how_to_play_it(*, typed: bool, may_improve: bool = False) -> str:
    again = phrase("type_hint_again" if typed else "press_hint_again")
    return f"{again[:-1]}, unless a proved one is ready by then." if may_improve else again


def solver_count(moves: int) -> str:
    return f"The solver takes {count(moves, 'move')}." if moves else "The solver found no win."


def why_lost(game: Game, loss: Loss) -> str:
    if loss.start is Verdict.LOST and lacks_cells(game):
        return f"{_never_winnable(game)} {_more_cells(game, loss)}"
    if loss.start is Verdict.LOST or not game.can_undo:
        return _never_winnable(game)
    if loss.start is Verdict.WINNABLE:
        return f"{VERDICTS[Verdict.LOST]} Rewind looks for the last one that can."
    return VERDICTS[Verdict.LOST]


def rewound(rewind: Rewind) -> str:
    if rewind.game is None:
        return "The solver is unsure: it proved no position of this game winnable in time."
    if not rewind.turns_back:
        return "You can still win from here, so there is nothing to rewind."
    words = f"Rewound {count(rewind.turns_back, 'turn')}, to a position that can be won."
    if rewind.beyond is not Verdict.LOST:
        return f"{words} The solver is unsure whether the next move lost the game."
    blunder = move_words(rewind.game.position, rewind.game.next_turn[0])
    return f"{words} The move that lost the game was {blunder}."


def _never_winnable(game: Game) -> str:
    what = "deal" if game.deal_id else "board"
    if not lacks_cells(game):
        return f"This {what} itself cannot be won, however it is played. {_no_fault(game)}".strip()
    cells = count(game.variant.cells, "cell") if game.variant.cells else "no cells"
    return f"This {what} cannot be won with {cells}."


def _no_fault(game: Game) -> str:
    lost = round(100 - (win_rates.of(game.variant) or 100))
    if game.deal_id and lost:
        name = games.name(game.variant)
        return f"That is no fault of yours: {lost}% of deals in {name} are like this."
    return ""


def _more_cells(game: Game, loss: Loss) -> str:
    if loss.enough is None:
        if loss.sure:
            return f"Not even {game.variant.standard.cells} cells would win it."
        return "It is not known whether more cells would win it."
    words = f"It can with {loss.enough}"
    if loss.sure:
        return f"{words}, the fewest that win."
    return f"{words}; the solver is unsure whether {loss.enough - 1} would do."
