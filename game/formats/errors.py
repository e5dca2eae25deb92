"""Why a text or a link gives no game."""

from game.language import ngettext

MAX_MOVES = 5000


class Unreadable(ValueError):
    """Text that gives no board or game. The message is one line, fit to show to a player."""


class TooLarge(Unreadable):
    """Past a limit on bytes or on moves."""


def check_move_count(count: int) -> None:
    if count > MAX_MOVES:
        raise TooLarge(
            ngettext(
                "That game is too long: the limit is {count} move.",
                "That game is too long: the limit is {count} moves.",
                MAX_MOVES,
            )
        )
