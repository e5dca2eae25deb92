"""Why a text is refused, in words for the player."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any

from game.formats.errors import Unreadable
from game.language import Message, Plural, either, gettext, ngettext, pgettext, series
from game.rules.variants import NO_SUCH_GAME, Variant
from game.words import games

MOST_LISTED = 6


class Problem(Enum):
    """What is wrong with one line. Tell errors apart by this, as their words are translated."""

    # The deal
    # Translators: JD KD 2S 4C are cards as they must be typed. Leave them as they are.
    UNKNOWN_FORM = Message(
        "“{word}” cannot be read. Give a deal number such as 617, "
        "or the cards with one line for each column, such as JD KD 2S 4C."
    )
    UNKNOWN_LINK = Message("No deal was found in this link. Give the deal number, such as 617.")
    UNCLEAR_NUMBER = Message(
        "“{word}” could be one number or two. Write the deal number in digits, with no spaces."
    )
    ANOTHER_DEAL = Message("This is a second deal. Import one deal at a time.")
    TOO_MANY_WORDS = Message("There is too much other text. Paste only the deal and its moves.")

    # The game
    ANOTHER_GAME = NO_SUCH_GAME
    # Translators: {given} and {earlier} are like "2 free cells" or "Eight Off".
    AGAINST_THE_CHOICE = Message(
        "This asks for “{given}”, but the game is already set to “{earlier}”. Change one of them."
    )
    # Translators: {given} and {earlier} are like "2 free cells" or "Eight Off".
    AGAINST_A_LINE = Message(
        "This asks for “{given}”, but line {other} asks for “{earlier}”. Change one of them."
    )

    # The cards
    # Translators: 7H and 10S are cards as they must be typed. Leave them as they are.
    NOT_A_CARD = Message("“{word}” is not a card. Write the rank and the suit, as in 7H or 10S.")
    # Translators: H-5 is hearts up to the five, as it must be typed. Leave it as it is.
    NOT_A_FOUNDATION = Message(
        "“{word}” is not a home pile. Write the suit and then the highest rank, as in H-5."
    )
    FOUNDATION_TWICE = Message("“{word}” is a second home pile for its suit. List each suit once.")
    CELLS_TWICE = Message("The free cells are listed twice. List them once.")
    TOO_MANY_CELLS = Plural(
        "This game has {count} free cell, but this line shows more.",
        "This game has {count} free cells, but this line shows more.",
    )
    # Translators: Leave the two examples in English, as they must be typed.
    UNKNOWN_CARDS = Message(
        "The cards on this line cannot be read. Write only cards, or a label and cards, "
        "as in “Freecells: 6S - - 4C” or “Foundations: H-5 C-A”."
    )
    PART_OF_A_BOARD = Message("These cards are only part of a position. Give all 52 cards.")
    # Translators: Of the numbers in front of pasted columns, rows or moves.
    OUT_OF_ORDER = Message("The numbering is wrong. Number {number} should come next.")

    # How the cards lie
    COLUMNS_OR_ROWS = Message(
        "It is not clear whether the cards from here on are in columns or in rows. Start each "
        "column with a colon, or write the numbers 1 to {last} above the rows."
    )
    TOO_MANY_COLUMNS = Plural(
        "This game has {count} column, but there are more here.",
        "This game has {count} columns, but there are more here.",
    )
    TOO_FEW_COLUMNS = Plural(
        "Only {count} column was found from here on. "
        "For each empty column, write a line with only a colon.",
        "Only {count} columns were found from here on. "
        "For each empty column, write a line with only a colon.",
    )
    EMPTY_ROW = Message("This row has no cards. Remove it.")
    # Translators: {code} is a card as it was typed, like 7H.
    GAP_ABOVE = Message("{code} has a gap above it in column {number}.")
    UNCLEAR_SPACING = Message(
        "The spacing does not show which column each card is in. Write -- in each gap."
    )

    # The moves
    # Translators: Leave 3a and “7H to 8S” in English, as they must be typed.
    NOT_A_MOVE = Message(
        "Move {number}, “{word}”, cannot be read. Write it like 3a or “7H to 8S”. "
        "If it is a comment, put # and a space before it."
    )
    # Translators: {word} is a column or a free cell as it was typed, like "stack 9".
    NO_SUCH_PILE = Message("Move {number} uses “{word}”, which this game does not have.")
    MOVES_IN_WORDS = Message("Moves are mixed with other words. Put them on a line of their own.")
    MOVES_WITHOUT_GAME = Message("These moves need a deal number or the cards above them.")
    MOVES_AFTER_REPLAY = Message("Moves cannot follow a replay link. Import the link on its own.")
    ANOTHER_BOARD = Message(
        "No move leads to the position that starts here. Import one deal at a time."
    )
    TOO_MANY_READINGS = Message("The moves from here on can be read in too many ways.")
    # Translators: Leave “dialect:” in English. {names} are the words that may be typed after it.
    NOT_A_DIALECT = Message("“{word}” cannot follow “dialect:”. Write {names}.")

    def at(self, line: int, **facts: Any) -> Refused:
        return Refused(self, on_line(line, self.value(**facts)))


class Refused(Unreadable):
    def __init__(self, problem: Problem, message: str) -> None:
        super().__init__(message)
        self.problem = problem


class WhichGame(Unreadable):
    """A board that suits several games."""

    def __init__(self, suited: Sequence[Variant]) -> None:
        self.suited = sorted(suited, key=lambda each: each.any_size)
        names = either(map(games.name, self.suited))
        super().__init__(
            gettext("Which game are these cards from? It could be {games}.", games=names)
        )


def on_line(line: int, problem: str) -> str:
    # Translators: {problem} is one or more whole sentences.
    return pgettext("an error in pasted text", "Line {line}: {problem}", line=line, problem=problem)


def excerpt(text: str, longest: int = 20) -> str:
    """Someone's own text, made short and printable for a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:longest])
    return f"{shown}…" if len(text) > longest else shown


def first_few(things: Iterable[object]) -> str:
    """As in "2, 5 and 7", or "2, 5, 7, 8, 9 and 3 more"."""
    names = [str(thing) for thing in things]
    if names[MOST_LISTED:]:
        rest = len(names) - MOST_LISTED + 1
        # Translators: It ends a list of cards or line numbers, as in "2, 5, 7, 8, 9 and 3 more".
        names[-rest:] = [ngettext("{count} more", "{count} more", rest)]
    return series(names)
