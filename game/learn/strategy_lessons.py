"""The lessons on strategy, one for each main theme. In each, a tempting move loses a real deal."""

from game.language import Label, Message
from game.learn import goals
from game.learn.lesson import Lesson, Step, from_a_deal
from game.learn.themes import THEMES
from game.review.themes import Theme

_CELL = Lesson(
    "keep-a-cell",
    THEMES[Theme.CELL].name,
    Message("One empty cell lets you move two cards together. Look for that before you fill it."),
    from_a_deal("100171", "72 5a 3b 8c c3 43 26 6c 3d 35 48 c6 2c d2"),
    (
        Step(
            Message(
                "Dig out the two of spades. First move the nine of hearts onto the ten of clubs."
            ),
            goals.ends("TC 9H 8C"),
        ),
        Step(
            Message("Now move the jack of clubs without using the free cell."), goals.ends("QH JC")
        ),
        Step(
            Message("Now use the free cell, and send the two of spades home in two moves."),
            goals.home("2S"),
            moves=2,
            aim=Message("Now send the two of spades home."),
        ),
    ),
    Message("Four cards were in the way, and only the last one needed the free cell."),
)

_COLUMN = Lesson(
    "make-room",
    Label("title of a lesson or puzzle", "Make room"),
    Message("When the free cells are nearly full, look for a column that you can empty."),
    from_a_deal(
        "100069",
        "32 71 6a 48 62 3b 67 3c 57 31 86 14 2d 68 a5 7a d2 8d a7 3a d6 13 4d 43 d3 5d 6h a1",
    ),
    (
        Step(
            Message("Start with column 3. Move the eight of hearts onto the nine of spades."),
            goals.ends("9S 8H 7S"),
        ),
        Step(
            Message("Now empty column 3 in two moves, without using a free cell."),
            goals.emptied("3", free_cells=1),
            moves=2,
            aim=Message("Now empty column 3 without using a free cell."),
        ),
    ),
    Message("You emptied a column and filled no cell. Now you can move four cards at once."),
)

_BURY = Lesson(
    "low-cards",
    THEMES[Theme.BURY].name,
    THEMES[Theme.BURY].advice,
    from_a_deal("100470", "4a 47 34 85 5b 7c b5 2b 8d c7 1c 28 c7 14 71 52"),
    (
        Step(
            Message(
                "Moving the eight of spades onto the nine of diamonds would bury an ace. Put "
                "that nine in the free cell."
            ),
            goals.in_a_cell("9D"),
        ),
        Step(
            Message("Now send the ace of spades home in two moves."),
            goals.home("AS"),
            moves=2,
            aim=Message("Now send the ace of spades home."),
        ),
    ),
    Message("A legal move is not always a good one. First look at what it would cover."),
)

_HOME = Lesson(
    "not-yet-home",
    THEMES[Theme.HOME].name,
    THEMES[Theme.HOME].advice,
    from_a_deal("100138", "7a 2b 46 18 8c 15 84"),
    (
        Step(
            Message(
                "Sending the three of spades home would lose. "
                "Put the two of diamonds on it instead."
            ),
            goals.ends("3S 2D"),
        ),
        Step(
            Message("Two cells are free now. Empty column 7 in three moves."),
            goals.emptied("7", free_cells=0),
            moves=3,
            aim=Message("Now empty column 7."),
        ),
    ),
    Message("Send a card home once no lower card needs to go on it."),
)

STRATEGY = (_CELL, _COLUMN, _BURY, _HOME)
