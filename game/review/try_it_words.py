"""The sentences of "Try it"."""

from game.language import Message, gettext, ngettext, pgettext, sentences

BEGUN = Message("Your move. This is only practice, so your games and records do not change.")
LOST = Message("This position cannot be won. Press Undo or Restart.")
BEGAN_LOST = Message("The game was already lost when you took over, so no move can help.")
RESTARTED = Message("You are back where you took over.")


def too_long(most_moves: int) -> str:
    return ngettext(
        "Practice is limited to {count} move. Press Undo or Restart.",
        "Practice is limited to {count} moves. Press Undo or Restart.",
        most_moves,
    )


def title(game_name: str, number: int) -> str:
    # Translators: {game} is like "deal 617".
    return pgettext("heading", "Practice: {game}, from turn {turn}", game=game_name, turn=number)


def result(moves: int, game_took: int) -> str:
    """`game_took` is 0 for a game that was not won."""
    won = ngettext(
        "You won from there in {count} move.", "You won from there in {count} moves.", moves
    )
    return sentences(won, _compared(moves - game_took)) if game_took else won


def _compared(more: int) -> str:
    if more > 0:
        return ngettext(
            "That is {count} move more than in the original game.",
            "That is {count} moves more than in the original game.",
            more,
        )
    if more < 0:
        return ngettext(
            "That is {count} move fewer than in the original game.",
            "That is {count} moves fewer than in the original game.",
            -more,
        )
    return gettext("That is the same as in the original game.")
