"""What the table, a shared win and both results all say of a game and its rival."""

from datetime import date

from game.formats.links import Challenge
from game.rules.position import CELLS
from game.words.narration import count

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
