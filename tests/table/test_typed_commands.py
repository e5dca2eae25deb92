import json
import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game import rules
from game.coach.actions import COMMANDS
from game.formats.cards import read_card
from game.formats.moves import parse_move
from game.play.history import Game
from game.rules.cards import DECK
from game.table import typed_commands, typed_questions
from game.words import narration
from tests.support.games import CARD_NAMES, DEAD_END, played, scattered

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("read a", "Cell a: three of diamonds."),
        ("Read 6.", "Column 6: seven of hearts, queen of clubs, ace of spades, ace of clubs, two"),
        ("read home", "Home: no clubs, no diamonds, no hearts, no spades."),
        ("find 7h", "The seven of hearts is in column 6, under 4 cards."),
        ("FIND 10♣", "The ten of clubs is at the end of column 8."),
        ("next", "The ace of clubs is in column 6, under 1 card. The ace of diamonds"),
        ("moves", "8 legal moves. 1b: six of spades to cell b. "),
        (" 3 B ", "Two of hearts to cell b."),
        ("undo", "Undone: three of diamonds to cell a."),
        ("find zz", "Find which card?"),
        ("12", "The six of spades cannot go on"),
    ],
)
def test_the_field_takes_moves_and_questions(player, typed, answer):
    player.start("1", "6a")
    assert player.post("/command/", command=typed, htmx=False).status.startswith(answer)


def test_every_example_in_the_help_works(player):
    player.start("1")
    help_text = player.post("/command/", command="help").status
    examples = re.findall(r"\. “([^”]+)”", help_text)
    assert [each.split()[0] for each in examples] == list(typed_questions.QUESTIONS)
    for typed in examples:
        assert player.post("/command/", command=typed)["outcome"] == "answered"


def test_what_was_typed_stays_text(player):
    player.start("1")
    page = player.post("/command/", command="<b id=x>{{7*7}}")
    assert "“<b id=x>{{7*7}}” is not a move" in page.status


def listed(answer):
    return re.findall(r"(\w+): ([^.]+)", answer)


@given(st.integers(0, 10**9).map(scattered))
@example(played("1", DEAD_END).position)
def test_every_code_that_moves_lists_makes_the_move_that_it_names(position):
    answer = typed_questions.answer(Game("", position), "moves", ())
    assert len(listed(answer)) == int(re.match(r"\d*", answer)[0] or 0)
    for code, words in listed(answer):
        move = parse_move(position, code)
        assert (narration.move_words(position, move), rules.objection(position, move)) == (
            words,
            None,
        )


def test_the_listed_moves_can_be_typed_with_a_column_empty(player):
    player.start("617", "4a 46 2b 42 27 72 4c 4d 47 ch")
    moves = listed(player.post("/command/", command="moves").status)
    assert ("74v1", "three of spades to column 4") in moves
    for code, words in moves:
        assert re.match(f"{words}[,.]", player.post("/command/", command=code).status.lower())
        player.post("/undo/")


def test_find_takes_a_card_however_the_importer_does():
    game, pictures = played("1", "6a"), [chr(code) for code in range(0x1F0A1, 0x1F0DF)]
    spellings = [
        "0h",
        "1s",
        "♠A",
        "H10",
        "❤️7",
        "\uff17\uff28",
        "the Ten of Hearts",
        "knave_of_clubs",
    ]
    spellings += [*DECK, *CARD_NAMES.values(), *filter(read_card, pictures)]
    for text in spellings:
        name = CARD_NAMES[read_card(text)]
        answer = typed_questions.answer(game, f"find {text}", ())
        assert re.match(f"The {name} is (in|at the end of) (cell|column)", answer), text


@pytest.mark.parametrize("typed", ["no hint", "hints", "find hint", "/hint/", "hint 36"])
def test_only_the_command_itself_plays_a_hinted_move(player, coach, typed):
    before = player.start("617")
    player.post("/hint/")
    page = player.post("/command/", command=typed)
    assert (page.piles, page["outcome"]) == (before.piles, "refused")


def test_the_page_knows_which_commands_and_buttons_take_a_search(player, coach):
    (searches,) = player.get("/deal/1/").having("data-searches")
    commands = typed_commands.ACTIONS | COMMANDS
    names, routes = searches["data-searches"].split(), json.loads(searches["data-routes"])
    assert [name for name in names if name in commands] == list(COMMANDS)
    buttons = {each["formaction"] for each in player.screen.having("formaction")}
    assert {routes[name] for name in names} <= buttons
