"""What a review says of the player's other moves in its deal."""

from game.language import Label, gettext, ngettext, pgettext, sentences
from game.models import State, Try
from game.play.history import count_moves

_TRIES: dict[str, Label] = {
    State.UNFINISHED: Label("one go at a deal", "Try {number}, unfinished"),
    State.WON: Label("one go at a deal", "Try {number}, won"),
    State.RESTARTED: Label("one go at a deal", "Try {number}, restarted"),
    State.GIVEN_UP: Label("one go at a deal", "Try {number}, given up"),
}
_UNDONE = Label("one go at a deal", "Try {number}, undone moves")


def dead_ends(ends: int, *, is_all: bool) -> str:
    # Translators: A dead end is a position from which the game could not be won.
    found = ngettext(
        "Your other moves in this deal ran into {count} dead end.",
        "Your other moves in this deal ran into {count} dead ends.",
        ends,
    )
    rest = "" if is_all else gettext("The solver had no time to check all your other moves.")
    return sentences(found if ends else "", rest)


def try_name(kept: Try, *, undone: bool = False) -> str:
    return (_UNDONE if undone else _TRIES[kept.state])(number=kept.number)


def lost_at(number: int) -> str:
    return pgettext("where a try was lost", "Dead end at turn {number}", number=number)


def length_of(kept: Try, turns: str) -> str:
    moves = kept.moves if kept.state == State.WON else count_moves(turns)
    return ngettext("{count} move", "{count} moves", moves)
