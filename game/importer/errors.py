"""Why a text is refused, in words for the player."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum

from game.formats.errors import Unreadable
from game.rules.variants import Variant
from game.words import games
from game.words.counting import series


class Problem(Enum):
    NOT_A_CARD = "{word} is not a card; write rank and suit, as in 7H or 10S"
    NOT_A_FOUNDATION = "{word} is not a foundation; write the suit and then its top rank, as in H-5"
    FOUNDATION_TWICE = "{word} gives a foundation that is already given"
    CELLS_TWICE = "the cells are already given"
    TOO_MANY_CELLS = "this game has at most {most} cells, not {count}"
    NO_SUCH_CELL = "{card} is in cell number {place}, but this game has {count}"
    OUT_OF_ORDER = "{kind} {number} should come next"
    NOT_A_MOVE = "move {number}, {word}, is not a source and a destination such as 36, 3a or 3h"
    NOT_A_SENTENCE = (
        "move {number}, {word}, cannot be read; write it as in 3a or 7H to 8S, "
        "or put # before a remark"
    )
    NO_SUCH_PILE = "move {number} names {word}, and there is no such pile"
    MOVES_IN_WORDS = "put the moves on a line of their own, below the remark"
    MOVES_WITHOUT_GAME = "moves need a Deal ID or a board above them"
    UNKNOWN_FORM = (
        "{word} is in no form that is known; give a Deal ID such as 617, "
        "or eight columns, one to a line, such as JD KD 2S 4C"
    )
    UNKNOWN_LINK = (
        "that link is in no form that is known; give its Deal ID, such as 617, "
        "or a link that ends as in /deal/617/"
    )
    UNKNOWN_CARDS = (
        "the cards here are in no form that is known; give a line only cards, "
        'or a label and cards as in "Freecells: 6S - - 4C" or "Foundations: H-5 C-A"'
    )
    UNCLEAR_NUMBER = "{word} may be one number or two; write the deal's in digits, with no spaces"
    ANOTHER_DEAL = "this names a second deal, and a text holds one game"
    ANOTHER_GAME = "{word} names a game that is not played here; the games are {games}"
    MOVES_AFTER_REPLAY = "a replay link cannot be followed by more moves"
    PART_OF_A_BOARD = "these cards are not a whole board"
    TOO_MANY_WORDS = "at most {most} lines of words are skipped; paste the game without them"
    ANOTHER_BOARD = "no move leads to the board that starts here, and a text holds one game"

    def at(self, line: int, **facts: object) -> Refused:
        return Refused(self, f"Line {line}: {self.value.format(**facts)}.")


class Refused(Unreadable):
    def __init__(self, problem: Problem, message: str) -> None:
        super().__init__(message)
        self.problem = problem


class WhichGame(Unreadable):
    """A board that suits several games."""

    def __init__(self, suited: Sequence[Variant]) -> None:
        self.suited = sorted(suited, key=lambda each: each.any_size)
        names = series(map(games.name, self.suited), "or")
        super().__init__(f"Which game is this board from? It could be {names}.")


def quote(text: str, longest: int = 20) -> str:
    """Someone's own text, made short and printable for a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:longest])
    return f'"{shown}..."' if len(text) > longest else f'"{shown}"'


def listed(things: Iterable[object], most: int = 6) -> str:
    """As in "2, 5 and 7"."""
    names = [str(thing) for thing in things]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return series(names)
