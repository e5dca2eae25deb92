"""The lines in which a win is sent to a friend. They are in the sender's language."""

from game.formats.links import Challenge
from game.language import Message, gettext, ngettext
from game.words.challenges import DARE, title_of, won_in, your_result

NO_WIN = Message("That game has no win to share.")


def message(win: Challenge, solver_moves: int | None, link: str, rival: Challenge | None) -> str:
    """It names no card and no move. With a `rival` it is an answer to the friend who sent that."""
    lines = [title_of(win), won_in(win)]
    if solver_moves:
        lines.append(
            ngettext(
                "The solver takes {count} move.", "The solver takes {count} moves.", solver_moves
            )
        )
    # Translators: A link follows.
    lines += [your_result(rival), gettext("See both results:")] if rival else [DARE()]
    return "\n".join([*lines, link])
