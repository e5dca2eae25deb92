"""What a review says of the player's other moves in its deal."""

from game.models import State, Try
from game.words.counting import count


def dead_ends(ends: int, *, is_all: bool) -> str:
    found = f"Your other moves in this deal ran into {count(ends, 'dead end')}." * bool(ends)
    return found if is_all else f"{found} The solver had no time to check all that you tried."


def try_name(kept: Try, *, undone: bool = False) -> str:
    return f"Try {kept.number}, " + ("undone moves" if undone else kept.state)


def lost_at(number: int) -> str:
    return f"Dead end at turn {number:,}"


def length_of(kept: Try, turns: str) -> str:
    return count(kept.moves, "move") if kept.state == State.WON else count(turns.count(" "), "turn")
