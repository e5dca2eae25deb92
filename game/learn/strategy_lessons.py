"""The lessons on strategy, one for each main theme. In each, a tempting move loses a real deal."""

from game.learn import goals
from game.learn.lesson import Lesson, Step, from_a_deal
from game.learn.puzzle_words import THEMES
from game.review.themes import Theme

_CELL = Lesson(
    "keep-a-cell",
    THEMES[Theme.CELL].name,
    "The last free cell lets two cards move together. Look for such a move before you fill it.",
    from_a_deal("100171", "72 5a 3b 8c c3 43 26 6c 3d 35 48 c6 2c d2"),
    (
        Step(
            "The two of spades is buried. Move the nine of hearts, with its eight, onto the ten.",
            goals.ends("TC 9H 8C"),
        ),
        Step("The jack of clubs is next. Move it, and still keep the cell.", goals.ends("QH JC")),
        Step(
            "Now the cell is worth using. Send the two of spades home in two moves.",
            goals.home("2S"),
            moves=2,
            aim="send the two of spades home",
        ),
    ),
    "Four cards were in the way, and only the last of them needed the cell.",
)

_COLUMN = Lesson(
    "make-room",
    "Work for an empty column",
    "When the cells are nearly full, look for a column whose cards all have a place to go.",
    from_a_deal(
        "100069",
        "32 71 6a 48 62 3b 67 3c 57 31 86 14 2d 68 a5 7a d2 8d a7 3a d6 13 4d 43 d3 5d 6h a1",
    ),
    (
        Step(
            "Begin on column 3: move the eight of hearts, with its seven, onto the nine of spades.",
            goals.ends("9S 8H 7S"),
        ),
        Step(
            "Now empty column 3 in two moves, and leave the cell free.",
            goals.emptied("3", free_cells=1),
            moves=2,
            aim="empty column 3, and leave the cell free",
        ),
    ),
    "Five cards moved, and no cell was filled. Now a run of four can move onto a card.",
)

_BURY = Lesson(
    "low-cards",
    THEMES[Theme.BURY].name,
    THEMES[Theme.BURY].advice,
    from_a_deal("100470", "4a 47 34 85 5b 7c b5 2b 8d c7 1c 28 c7 14 71 52"),
    (
        Step(
            "The eight of spades would bury an ace. Put the nine of diamonds in the cell instead.",
            goals.in_a_cell("9D"),
        ),
        Step(
            "Now send the ace of spades home in two moves.",
            goals.home("AS"),
            moves=2,
            aim="send the ace of spades home",
        ),
    ),
    "A move that fits is not always good. First look at what it would cover.",
)

_HOME = Lesson(
    "not-yet-home",
    THEMES[Theme.HOME].name,
    THEMES[Theme.HOME].advice,
    from_a_deal("100138", "7a 2b 46 18 8c 15 84"),
    (
        Step(
            "Sending the three of spades home loses. Put the two of diamonds on it instead.",
            goals.ends("3S 2D"),
        ),
        Step(
            "That freed a second cell. Now empty column 7 in three moves.",
            goals.emptied("7", free_cells=0),
            moves=3,
            aim="empty column 7",
        ),
    ),
    "Send a card home when nothing is left that needs to be built on it.",
)

STRATEGY = (_CELL, _COLUMN, _BURY, _HOME)
