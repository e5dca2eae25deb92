"""The lessons on the moves, each with as few cards as its point needs, and the whole course."""

from game.learn import goals
from game.learn.lesson import Lesson, Step, laid_out
from game.learn.strategy_lessons import STRATEGY

_BUILD = Lesson(
    "build",
    "Build down",
    "A card goes on one that is a rank higher, and of the other colour.",
    laid_out("9S", "8H", "", "", "7D", "7S"),
    (
        Step(
            "Drag the eight of hearts onto the nine of spades. Or tap one, then the other.",
            goals.ends("9S 8H"),
        ),
        Step(
            "Now find the card that goes on the eight of hearts.",
            goals.ends("8H 7S"),
        ),
    ),
    "Black nine, red eight, black seven. That is how columns are put in order.",
)

_CELL = Lesson(
    "cell",
    "Use a cell",
    "Each of the four free cells holds any one card, until it has a place to go.",
    laid_out("TS", "QH 9D JC"),
    (
        Step(
            "The jack of clubs is in the way. Put it in a free cell.",
            goals.in_a_cell("JC"),
        ),
        Step(
            "That freed the nine of diamonds. Build it on a black ten.",
            goals.ends("TS 9D"),
        ),
        Step(
            "Now the jack has a place. Take it out of its cell.",
            goals.ends("QH JC"),
        ),
    ),
    "All four cells are free again. Borrow them, and give them back.",
)

_HOME = Lesson(
    "home",
    "Go home",
    "Each suit goes home to its own pile, from ace to king. All 52 home is a win.",
    laid_out("", "AH", "", "2H", "", "3H 7D", "", "8S"),
    (
        Step(
            "Move the ace of hearts to the place marked with a heart.",
            goals.home("AH"),
        ),
        Step("Which heart is next? Send it home.", goals.home("2H")),
        Step(
            "The three of hearts is covered. Free it, and send it home.",
            goals.home("3H"),
            moves=2,
            aim="send the three of hearts home",
        ),
    ),
    "Three are home. In a game, cards that you no longer need go by themselves.",
)

_COLUMN = Lesson(
    "column",
    "Empty a column",
    "An empty column takes any card and can be built on, so it is worth more than a cell.",
    laid_out("TS", "5D", "8C 9D", "3C", "6H KC", "5H", "3S", "3H"),
    (
        Step(
            "Empty column 3 in two moves. Begin with the nine of diamonds.",
            goals.emptied("3", free_cells=4),
            moves=2,
            aim="empty column 3, with no card in a cell",
        ),
        Step(
            "A king fits on no card. Move one into the empty column.",
            goals.king_alone,
        ),
    ),
    "That king covers nothing now, and a whole run can grow on it.",
)

_RUN = Lesson(
    "run",
    "Move a run",
    "Cards in order move together: one card, and one more for each free cell.",
    laid_out("JS", "QC TH 9S", "2D 8C", "5D JD TC 9H", "3C", "5S", "3H", "5C", cells="KC KS 7D"),
    (
        Step(
            "Move the ten of hearts, with its nine, onto the jack of spades.",
            goals.ends("JS TH 9S"),
        ),
        Step(
            "The jack of diamonds heads three cards. Free a cell, then move them.",
            goals.ends("QC JD TC 9H"),
            moves=2,
            aim="move the jack of diamonds and its run onto the queen of clubs",
        ),
    ),
    "More free cells, longer runs. Each empty column doubles the number.",
)

_PLAN = Lesson(
    "plan",
    "Plan ahead",
    "Before you fill the last cell, see where each card in the way will go.",
    laid_out("3C", "AS KD 8H", "9C JD", "QS", "5D", "3H", "5S", "5C", cells="KC KS KH"),
    (
        Step(
            "Uncover the ace in three moves. Begin by putting the jack on the queen.",
            goals.ends("AS"),
            moves=3,
            aim="uncover the ace of spades",
        ),
        Step("Now send the ace home.", goals.home("AS")),
    ),
    "Those are all the moves. You are ready for a whole game.",
)

BASICS = (_BUILD, _CELL, _HOME, _COLUMN, _RUN, _PLAN)
LESSONS = BASICS + STRATEGY
