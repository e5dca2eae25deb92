"""The sentences of "Try it"."""

from game.words.counting import count

BEGUN = "Your move. This is only practice, so your games and records stay as they are."
LOST = "This position cannot be won. Undo, or Restart to try again."
BEGAN_LOST = "The game was already lost when you took over, so no move can help."
RESTARTED = "Back where this try began."


def too_long(most_moves: int) -> str:
    return f"A try has room for {most_moves} moves. Undo, or Restart to try again."


def title(game_name: str, number: int) -> str:
    return f"Trying {game_name} from turn {number:,}"


def result(moves: int, game_took: int) -> str:
    """`game_took` is 0 for a game that was not won."""
    won = f"Won from there in {count(moves, 'move')}"
    if not game_took:
        return f"{won}."
    if moves == game_took:
        return f"{won}, the same as the game."
    way = "fewer" if moves < game_took else "more"
    return f"{won}: {abs(moves - game_took)} {way} than the game."
