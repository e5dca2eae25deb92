"""Why a text or a link gives no game."""

MAX_MOVES = 5000


class Unreadable(ValueError):
    """Text that gives no board or game. The message is one line, fit to show to a player."""


class TooLarge(Unreadable):
    """Past a limit on bytes or on moves."""


def check_move_count(count: int) -> None:
    if count > MAX_MOVES:
        raise TooLarge(f"That game is too long: the limit is {MAX_MOVES:,} moves.")
