"""The sentences that come with a new game. Those of play are in `game.words`."""

from game.grades import Grade
from game.play.history import Game
from game.rules.position import CELLS
from game.words.narration import count

ORDINARY_INSTEAD = "Deal an ordinary game"
TRY_AGAIN = "Try again"


def new_game(game: Game, *, proved: bool = False, grade: Grade | None = None) -> str:
    what = f"a {grade} deal, {game.deal_id}" if grade else f"deal {game.deal_id}"
    cells = f", with {count(game.cells, 'free cell')}" if game.cells != len(CELLS) else ""
    return f"New game: {what}{cells}{', proved winnable' if proved else ''}."


def without_solver(grade: Grade | None) -> str:
    if grade:
        return "It is neither graded nor proved winnable, as this site has no solver."
    return "It is not proved winnable, as this site has no solver."


def none_found(grade: Grade | None) -> str:
    if grade:
        return f"No {grade} deal was found in time."
    return "No deal was proved winnable in time."
