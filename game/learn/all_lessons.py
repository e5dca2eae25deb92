"""The lessons on the moves, each with as few cards as its point needs, and the whole course."""

from game.language import Label, Message
from game.learn import goals
from game.learn.lesson import Lesson, Step, laid_out
from game.learn.strategy_lessons import STRATEGY

_BUILD = Lesson(
    "build",
    Label("title of a lesson or puzzle", "Put cards in order"),
    Message("Put a red 8 on a black 9: a card goes on the next higher one of the other colour."),
    laid_out("9S", "8H", "", "", "7D", "7S"),
    (
        Step(
            Message(
                "Drag the eight of hearts onto the nine of spades. Or tap one, then the other."
            ),
            goals.ends("9S 8H"),
        ),
        Step(
            Message("Now find the card that goes on the eight of hearts."),
            goals.ends("8H 7S"),
        ),
    ),
    Message("Black 9, red 8, black 7. That is how you put a column in order."),
)

_CELL = Lesson(
    "cell",
    Label("title of a lesson or puzzle", "Use a free cell"),
    Message("Each of the four free cells can hold one card that is in your way."),
    laid_out("TS", "QH 9D JC"),
    (
        Step(
            Message("The jack of clubs is in the way. Put it in a free cell."),
            goals.in_a_cell("JC"),
        ),
        Step(
            Message("That uncovered the nine of diamonds. Put it on the black ten."),
            goals.ends("TS 9D"),
        ),
        Step(
            Message("Now move the jack from its cell onto the red queen."),
            goals.ends("QH JC"),
        ),
    ),
    Message("All four cells are free again. Empty them whenever you can."),
)

_HOME = Lesson(
    "home",
    Label("title of a lesson or puzzle", "Send cards home"),
    Message("Each suit has a home pile: ace, 2, 3 and so on to the king. Fill all four to win."),
    laid_out("", "AH", "", "2H", "", "3H 7D", "", "8S"),
    (
        Step(
            Message("Move the ace of hearts to the home pile marked with a heart."),
            goals.home("AH"),
        ),
        Step(Message("Which heart is next? Send it home."), goals.home("2H")),
        Step(
            Message("Move the card that covers the three of hearts. Then send the three home."),
            goals.home("3H"),
            moves=2,
            aim=Message("Now send the three of hearts home."),
        ),
    ),
    Message(
        "Three cards are home. In a game, cards that you no longer need go home by themselves."
    ),
)

_COLUMN = Lesson(
    "column",
    Label("title of a lesson or puzzle", "Empty a column"),
    Message("An empty column takes any card, and more can go on top. A free cell holds only one."),
    laid_out("TS", "5D", "8C 9D", "3C", "6H KC", "5H", "3S", "3H"),
    (
        Step(
            Message(
                "Empty column 3 in two moves. First put the nine of diamonds on the black ten."
            ),
            goals.emptied("3", free_cells=4),
            moves=2,
            aim=Message("Now empty column 3 without using a free cell."),
        ),
        Step(
            Message("A king cannot go on another card. Move the king to the empty column."),
            goals.king_alone,
        ),
    ),
    Message("The king covers nothing now. A red queen can go on it, then a black jack, and so on."),
)

_RUN = Lesson(
    "run",
    Label("title of a lesson or puzzle", "Move several cards"),
    Message("Cards in order are a run. You can move one card, plus one for each empty free cell."),
    laid_out("JS", "QC TH 9S", "2D 8C", "5D JD TC 9H", "3C", "5S", "3H", "5C", cells="KC KS 7D"),
    (
        Step(
            Message("Move the ten of hearts onto the jack of spades. The nine will go with it."),
            goals.ends("JS TH 9S"),
        ),
        Step(
            Message(
                "The jack of diamonds starts a run of three. Empty another cell, then move the run."
            ),
            goals.ends("QC JD TC 9H"),
            moves=2,
            aim=Message("Now move the jack of diamonds and its run onto the queen of clubs."),
        ),
    ),
    Message("Each empty cell lets you move one more card. Each empty column doubles the total."),
)

_PLAN = Lesson(
    "plan",
    Label("title of a lesson or puzzle", "Plan ahead"),
    Message("Before you fill the last free cell, work out where each card in your way will go."),
    laid_out("3C", "AS KD 8H", "9C JD", "QS", "5D", "3H", "5S", "5C", cells="KC KS KH"),
    (
        Step(
            Message("Uncover the ace in three moves. First put the jack on the queen."),
            goals.ends("AS"),
            moves=3,
            aim=Message("Now uncover the ace of spades."),
        ),
        Step(Message("Now send the ace of spades home."), goals.home("AS")),
    ),
    Message("You now know every kind of move. You are ready for a whole game."),
)

BASICS = (_BUILD, _CELL, _HOME, _COLUMN, _RUN, _PLAN)
LESSONS = BASICS + STRATEGY
