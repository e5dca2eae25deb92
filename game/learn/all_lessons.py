"""Every lesson's board, goals and sentences, in the order of the course."""

from game.learn.lesson import Goal, Lesson, Step
from game.rules.cards import KING, Card
from game.rules.position import HOME, Position

_FIVES_HOME = "Foundations: C-5 D-5 H-5 S-5"


def _ends(cards: str) -> Goal:
    """Some column ends with these."""
    run = tuple(map(Card, cards.split()))
    return lambda position: any(column[-len(run) :] == run for column in position.columns)


def _in_a_cell(card: str) -> Goal:
    return lambda position: card in position.cells


def _home(card: str) -> Goal:
    return lambda position: position.find(Card(card)) == HOME


def _column_emptied(position: Position) -> bool:
    return () in position.columns and not any(position.cells)


def _king_alone(position: Position) -> bool:
    return any(len(column) == 1 and column[0].rank == KING for column in position.columns)


_BUILD = Lesson(
    "build",
    "Build down",
    "A card goes on one that is a rank higher, and of the other colour.",
    f"""{_FIVES_HOME}
    6C KD JS 9S
    6D QC TH 8H
    6H KS 8C 7D
    6S QH TC 9H
    7C JD 9C KC
    7H TS QD 7S
    8D JC 9D KH
    8S TD QS JH""",
    (
        Step(
            "Drag the eight of hearts onto the nine of spades. Or tap one, then the other.",
            _ends("9S 8H"),
        ),
        Step(
            "Now find the card that goes on the eight of hearts.",
            _ends("8H 7S"),
        ),
    ),
    "Black nine, red eight, black seven. That is how columns are put in order.",
)

_CELL = Lesson(
    "cell",
    "Use a cell",
    "Each of the four free cells holds any one card, until it has a place to go.",
    f"""{_FIVES_HOME}
    6C KD 8S TS
    6D QH 9D JC
    6H KS 8C 7D
    6S QD TC KH
    7C JD 9C KC
    7H TH QC 7S
    8D JS 9H 9S
    8H TD JH QS""",
    (
        Step(
            "The jack of clubs is in the way. Put it in a free cell.",
            _in_a_cell("JC"),
        ),
        Step(
            "That freed the nine of diamonds. Build it on a black ten.",
            _ends("TS 9D"),
        ),
        Step(
            "Now the jack has a place. Take it out of its cell.",
            _ends("QH JC"),
        ),
    ),
    "All four cells are free again. Borrow them, and give them back.",
)

_HOME = Lesson(
    "home",
    "Go home",
    "Each suit goes home to its own pile, from ace to king. All 52 home is a win.",
    """KD 4C 9S 2C JH 6S 8D
    5H QC AS TD 3S 7C AH
    9D 2S KC 6H AD JS 4H
    7S TH 4D QS 8C 5D 2H
    3C JD 8H AC KS TC
    6D 9C 2D QH 3H 7D
    5S KH 7H 3D JC 9H
    4S TS 6C QD 5C 8S""",
    (
        Step(
            "Move the ace of hearts to the place marked with a heart.",
            _home("AH"),
        ),
        Step("Which heart is next? Send it home.", _home("2H")),
        Step(
            "The three of hearts is covered. Free it, and send it home.",
            _home("3H"),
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
    f"""{_FIVES_HOME}
    6C KD 8S JS TS
    6D QH 9S JC 7H
    8C 9D
    6S QD TC KH
    7C JD 9C 6H KC
    7D TH QC 7S
    8D 9H KS 8H
    TD JH QS""",
    (
        Step(
            "Empty the shortest column in two moves, with no cell.",
            _column_emptied,
            moves=2,
            aim="empty a column, with no card in a cell",
        ),
        Step(
            "A king fits on no card. Move one into the empty column.",
            _king_alone,
        ),
    ),
    "That king covers nothing now, and a whole run can grow on it.",
)

_RUN = Lesson(
    "run",
    "Move a run",
    "Cards in order move together: one card, and one more for each free cell.",
    f"""{_FIVES_HOME}
    Freecells: KC KS 7D -
    6C KD JS
    6D QC TH 9S
    6H 7C 8C
    6S 8D JD TC 9H
    7H 9C KH
    7S TS QD
    8H JC 9D QH
    QS 8S TD JH""",
    (
        Step(
            "Move the ten of hearts, with its nine, onto the jack of spades.",
            _ends("JS TH 9S"),
        ),
        Step(
            "The jack of diamonds heads three cards. Free a cell, then move them.",
            _ends("QC JD TC 9H"),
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
    f"""{_FIVES_HOME}
    Freecells: KC KS KH -
    6C 7D QD TH
    6S KD 8H
    6H 8C 9C JD
    6D TC 7H QS
    7C JS 9S 9D
    7S TS 8D QH
    8S JC 9H TD
    JH QC""",
    (
        Step(
            "Uncover the six of spades, in column 2. It takes three moves in all.",
            _ends("6S"),
            moves=3,
            aim="uncover the six of spades",
        ),
        Step("Now send the six home.", _home("6S")),
    ),
    "That is all of FreeCell. You are ready for a whole game.",
)

LESSONS = (_BUILD, _CELL, _HOME, _COLUMN, _RUN, _PLAN)
