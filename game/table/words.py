"""The sentences that come with beginning or leaving a game. Those of play are in `game.words`."""

from game.grades import Grade
from game.models import Deal, Result
from game.play.history import Game
from game.rules import finishing_moves
from game.words import games
from game.words.narration import game_name

ORDINARY_INSTEAD = "Deal an ordinary game"
TRY_AGAIN = "Try again"


def new_game(game: Game, *, proved: bool = False, grade: Grade | None = None) -> str:
    graded = f"a {grade} {games.title_if_unusual(game.variant)}".rstrip()
    what = f"{graded} deal, {game.deal_id}" if grade else game_name(game)
    what = games.with_size(what, game.variant)
    return f"New game: {what}{', proved winnable' if proved else ''}."


def without_solver(grade: Grade | None) -> str:
    if grade:
        return "It is neither graded nor proved winnable, as this site has no solver."
    return "It is not proved winnable, as this site has no solver."


def none_found(grade: Grade | None) -> str:
    if grade:
        return f"No {grade} deal was found in time."
    return "No deal was proved winnable in time."


def streak_fell(before: int, now: int) -> str:
    """As in "ends your streak of 6". Empty if it did not fall."""
    if now >= before:
        return ""
    return (
        f"cuts your streak from {before:,} to {now:,}" if now else f"ends your streak of {before:,}"
    )


def left(deal: Deal, fall: str) -> str:
    if deal.helped or deal.retried:
        mend = "That deal can no longer be won at the first try."
    else:
        mend = "To mend it, go back and win without help or Restart."
    return f"Leaving your last deal {fall}. {mend}"


def gave_up(game: Game, deal: Deal, fall: str) -> str:
    name, also = game_name(game), f" It {fall}." * bool(fall)
    if not game.recordable:
        return f"Discarded {name}."
    if finishing_moves(game.position):
        return f"Only Finish was left in {name}, so it counts as a win."
    if deal.result == Result.LOST:
        return f"You gave up {name}. That counts as a loss.{also}"
    why = "another try at it is unfinished" if deal.result == Result.OPEN else "you have won it"
    return f"You gave up that try at {name}. It is no loss, as {why}.{also}"
