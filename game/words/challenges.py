"""The sentences with which a win is sent to a friend, and two games are compared."""

from datetime import date

from game.formats.links import Challenge
from game.rules.position import CELLS
from game.words.narration import count

NOT_WON = "The moves in this link do not win the game, so there is no count to beat."
NO_WIN = "That game has no win to share."
OWN_LINK = (
    "That link holds your own win. A friend who opens it gets the deal, and your count to beat."
)
UNFINISHED = "Both results are shown once you have won or given up."
NO_SOLVER = "This site has no solver, so it cannot draw the charts."
DARE = "Can you beat it?"


def day_name(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def title(deal_id: str, day: date | None, cells: int) -> str:
    """As in "daily deal, 25 December 2026" or "deal 617, 2 cells"."""
    if day:
        return f"daily deal, {day_name(day)}"
    name = f"deal {deal_id}" if deal_id else "custom board"
    return name if cells == len(CELLS) else f"{name}, {count(cells, 'cell')}"


def title_of(game: Challenge) -> str:
    return title(game.deal_id, game.day, len(game.start.cells))


def manner(game: Challenge) -> str:
    if game.borrowed:
        return "with borrowed moves and help" if game.helped else "with borrowed moves"
    return "with help" if game.helped else "without help"


def score(game: Challenge) -> str:
    return f"{count(game.moves, 'move')}, {manner(game)}"


def to_beat(rival: Challenge) -> str:
    return f"To beat: {score(rival)}"


def greeting(rival: Challenge, *, seen: bool) -> str:
    onward = "You have seen a way, so a win is helped." if seen else "Win or give up to see how."
    return f"A friend won these cards in {score(rival)}. {onward}"


def preview(rival: Challenge) -> str:
    return f"Won in {score(rival)}. {DARE} Play the same cards, with no account and no clock."


def margin(moves: int, rival: Challenge) -> str:
    """How a win of so many moves compares."""
    gap = count(abs(moves - rival.moves), "move")
    if moves == rival.moves:
        return f"A tie with your friend, at {count(moves, 'move')}."
    if moves < rival.moves:
        return f"You beat your friend by {gap}."
    return f"Your friend took {gap} fewer."


def panel(moves: int, rival: Challenge, *, helped: bool) -> str:
    uneven = helped and not rival.helped and moves <= rival.moves
    return margin(moves, rival) + " But only you had help." * uneven


def run(days: int) -> str:
    return f"That makes {days:,} days in a row." if days > 1 else ""


def outcome(own: Challenge | None, won: bool, rival: Challenge) -> str:
    if not (own and won):
        return f"Your friend won in {score(rival)}."
    if manner(own) == manner(rival):
        return margin(own.moves, rival)
    return f"{margin(own.moves, rival)} You won {manner(own)}, and your friend {manner(rival)}."


def message(win: Challenge, solver_moves: int | None, link: str, rival: Challenge | None) -> str:
    """It names no card and no move. With a `rival` it is an answer to the friend who sent that."""
    lines = [f"FreeCell {title_of(win)}", f"Won in {score(win)}."]
    if solver_moves:
        lines.append(f"The solver takes {solver_moves:,}.")
    lines.append(f"You took {rival.moves:,}. See both games:" if rival else DARE)
    return "\n".join([*lines, link])


def concession(own: Challenge | None, rival: Challenge) -> str:
    gave_up = f"I gave up after {count(own.moves, 'move')}." if own and own.moves else "I gave up."
    return (
        f"FreeCell {title_of(rival)}\n{gave_up}\nYour win in {count(rival.moves, 'move')} stands."
    )
