"""The lines in which a win is sent to a friend."""

from game.formats.links import Challenge
from game.words.challenges import DARE, score, title_of

NO_WIN = "That game has no win to share."


def message(win: Challenge, solver_moves: int | None, link: str, rival: Challenge | None) -> str:
    """It names no card and no move. With a `rival` it is an answer to the friend who sent that."""
    lines = [title_of(win), f"Won in {score(win)}."]
    if solver_moves:
        lines.append(f"The solver takes {solver_moves:,}.")
    lines.append(f"You took {score(rival)}. See both games:" if rival else DARE)
    return "\n".join([*lines, link])
