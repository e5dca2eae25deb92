"""The sentences that come with beginning or leaving a game. Those of play are in `game.words`."""

from game.grades import Grade
from game.language import Label, gettext, sentences
from game.models import Deal, Result
from game.play.history import Game
from game.play.settings import DIFFICULTIES
from game.rules import finishing_moves
from game.words import games
from game.words.narration import game_name
from game.words.phrases import phrase

ANY_DEAL_INSTEAD = Label("button", "Take any deal")
TRY_AGAIN = Label("button", "Try again")


def new_game(game: Game, *, proved: bool = False, grade: Grade | None = None) -> str:
    return sentences(
        phrase("new_game", game=games.with_size(game_name(game), game.variant)),
        gettext("Difficulty: {level}.", level=DIFFICULTIES[grade]()) if grade else "",
        gettext("It can be won.") if proved else "",
    )


def without_solver() -> str:
    return gettext("This site has no solver, so it cannot say how hard it is or if it can be won.")


def none_found(grade: Grade | None) -> str:
    if grade:
        return gettext("No deal of that difficulty was found in time.")
    return gettext("No deal that can be won was found in time.")


def streak_fell(before: int, now: int) -> str:
    """Empty if it did not fall."""
    if now >= before:
        return ""
    if now:
        return gettext("Your streak falls from {before} to {now}.", before=before, now=now)
    return gettext("Your streak of {before} has ended.", before=before)


def left(deal: Deal, fall: str) -> str:
    if deal.helped or deal.retried:
        mend = gettext("That deal can no longer be won at the first try.")
    else:
        mend = gettext("To get it back, resume that deal and win without help or Restart.")
    return sentences(gettext("You left your last deal unfinished."), fall, mend)


def gave_up(game: Game, deal: Deal, fall: str) -> str:
    name = game_name(game)
    if not game.recordable:
        return gettext("You discarded {game}.", game=name)
    if finishing_moves(game.position):
        return gettext("Every card could go home in {game}, so it counts as a win.", game=name)
    if deal.result == Result.LOST:
        return sentences(gettext("You gave up {game}. That counts as a loss.", game=name), fall)
    if deal.result == Result.OPEN:
        why = gettext("That is not a loss, as you have another unfinished try at it.")
    else:
        why = gettext("That is not a loss, as you have won it before.")
    return sentences(gettext("You gave up that try at {game}.", game=name), why, fall)
