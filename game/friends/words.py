"""The sentences with which a challenge opens, and both results are compared."""

from game.formats.links import Challenge
from game.words.challenges import DARE, margin, score, title_of
from game.words.counting import count

NOT_WON = "The moves in this link do not win the game, so there is no count to beat."
OWN_LINK = (
    "That link holds your own win. A friend who opens it gets the deal, and your count to beat."
)
UNFINISHED = "Both results are shown once you have won or given up."
NO_SOLVER = "This site has no solver, so it cannot draw the charts."


def greeting(rival: Challenge, *, seen: bool) -> str:
    onward = "You have seen a way, so a win is helped." if seen else "Win or give up to see how."
    return f"A friend won these cards in {score(rival)}. {onward}"


def preview(rival: Challenge) -> str:
    return f"Won in {score(rival)}. {DARE} Play the same cards, with no account and no clock."


def outcome(win: Challenge | None, rival: Challenge) -> str:
    return margin(win, rival) if win else f"Your friend won in {score(rival)}."


def concession(own: Challenge | None, rival: Challenge) -> str:
    gave_up = f"I gave up after {count(own.moves, 'move')}." if own and own.moves else "I gave up."
    return f"{title_of(rival)}\n{gave_up}\nYour win in {count(rival.moves, 'move')} stands."
