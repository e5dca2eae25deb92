"""Play by ear: Orca on Firefox, with real key presses. Pytest runs these only when named."""

import re

import pytest

from game.play.history import Game
from game.words import narration
from tests.platforms import engines
from tests.platforms.desktop import desktop
from tests.platforms.listener import Listener
from tests.platforms.window import Window
from tests.support.challenges import LINK
from tests.support.games import CARD_NAMES, EASY_DEAL, EASY_WIN, played, steps

TYPE = """for (const move of arguments[0]) {
    document.getElementById("command").value = move;
    document.getElementById("commands").requestSubmit();
}"""


@pytest.fixture(scope="module")
def seat(site):
    with desktop() as screen:
        orca = Listener(screen)
        with engines.firefox(screen) as driver:
            yield orca, Window(driver, screen, site.address)


@pytest.fixture
def orca(seat):
    return seat[0]


@pytest.fixture
def window(seat):
    return seat[1]


@pytest.fixture
def arrive(orca, window):
    """Opens a page, stops Orca reading it all out, and goes back to its top."""

    def arrive(path, first="Skip to the table", new=True, hearing=""):
        window.open(path, new=new)
        # A page that loads at once is read out with no word of its loading.
        orca.wait_for(hearing or f"(Finished loading [^.]*FreeCell|Browse mode banner).*{first}")
        orca.press("ctrl", until="")
        orca.press("ctrl+Home", until=first)

    return arrive


@pytest.fixture
def sit_down(arrive, orca):
    def sit_down(deal):
        arrive(f"/deal/{deal}/")
        assert "Focus mode" in orca.press("Return", until="column 1, last")

    return sit_down


def words(speech):
    return re.findall(r"\w+", speech)


def test_a_deal_is_won_by_ear(sit_down, orca):
    sit_down(EASY_DEAL)
    before = Game.dealt(EASY_DEAL)
    for number, (move, game) in enumerate(steps(EASY_DEAL, EASY_WIN)):
        last = CARD_NAMES[before.position.pile(move.source)[-1]]
        picked = orca.press(move.source, until="selected")
        # The table is named once, as the focus comes to rest on it.
        assert picked == "Table tool bar. " * (number == 0) + f"{last.capitalize()} selected."

        told = narration.turn(before.position, game.last_turn)
        moved = orca.press(move.target.replace("h", "f"), until=re.escape(told))
        assert len(words(moved.partition(told)[0] + told.partition(" Then ")[0])) <= 12
        if not game.position.won:
            assert moved == told
        before = game

    assert moved.count(told) == 1
    assert "You won in 76 moves, with a score of 444." in moved
    assert "Next: deal 25905" in orca.press("Tab", until="link")
    orca.press("n", until="New game: deal")
    orca.press("4", until="selected")


def test_a_refusal_undo_and_a_hint(sit_down, orca):
    sit_down(1)
    orca.press("1 a", until="Six of spades to cell a")
    orca.press("4", until="Six of hearts selected")
    assert orca.press("2", until="cannot") == (
        "The six of hearts cannot go on the nine of clubs. "
        "Only the eight of diamonds or eight of hearts can."
    )
    assert orca.press("u", until="Undone") == "Undone: six of spades to cell a."
    assert orca.press("ctrl+shift+z", until="Redone").endswith("Redone: six of spades to cell a.")

    hint = orca.press("h", until="Hint")
    ending = r"You can win in \d+ moves. Press Hint again to play this move."
    card = re.fullmatch(rf"Hint: \w+ the (\w+ of \w+) .* {ending}", hint)[1]
    assert orca.press("l", until="Hint") == hint
    assert orca.press("h", until=card.capitalize()).lower().count(card) == 1


def test_arrows_and_enter_say_each_thing_once(sit_down, orca):
    sit_down(617)
    for keys, speech in (
        ("Up", "four of spades, column 1 push button."),
        ("Left", "queen of hearts, column 8, last push button."),
        (
            "Return",
            "Queen of hearts selected. It can go to column 2, to column 3 or to a free cell.",
        ),
        ("Right", "jack of diamonds, column 1, last push button."),
        ("Right", "king of spades, column 2, last push button."),
        ("Return", "queen of hearts, column 2, last push button."),
    ):
        assert orca.press(keys, until=re.escape(speech)) == speech


def test_piles_are_read_and_the_command_field_is_a_key_away(sit_down, orca, window):
    sit_down(1)
    assert orca.press("s 6", until="Column 6").endswith(
        "Column 6: seven of hearts, queen of clubs, ace of spades, ace of clubs, "
        "two of clubs, three of diamonds."
    )
    assert "Type a move or a question" in orca.press("t", until="entry")
    orca.press("6 a Return", until="Three of diamonds to cell a")
    orca.press("Escape", until="six of spades, column 1, last")
    orca.press("6 b", until="Two of clubs to cell b")
    assert orca.press("s f", until="Home").endswith("Home: two of clubs, ace of spades.")


def test_the_list_of_keys_can_be_read(sit_down, orca):
    sit_down(1)
    assert "Browse mode" in orca.press("question", until="Close push button")
    orca.press("Down Down", until="Move around the table")
    assert "Focus mode" in orca.press("Escape", until="column 1, last")


def test_headings_lead_to_the_table(arrive, orca):
    arrive("/deal/1/")
    orca.press("2", until="Table heading level 2")
    assert "Focus mode" in orca.press("Tab", until="column 1, last")


def test_the_focus_comes_back_to_the_cards(arrive, orca, window):
    arrive("/deal/1/")
    orca.press("Tab " * 11, until="Hide these tips")
    orca.press("Return", until="six of spades, column 1, last")
    orca.press("4 a", until="Six of hearts to cell a")
    orca.press("p", until="Resume push button")
    orca.press("p", until="Table tool bar")
    orca.press("n", until="New game: deal")
    window.script("document.querySelector('#left-behind button').focus()")
    orca.hear("Resume deal 1")
    orca.press("Return", until="Back in deal 1")
    orca.press("3 b", until="Two of hearts to cell b")


def test_an_import_is_announced_and_can_be_played_at_once(arrive, orca):
    arrive("/import/", "FreeCell")
    orca.press("e", until="entry")
    orca.press("Insert+a", until="Focus mode")
    orca.press("6 1 7 Tab Tab Tab Tab Tab Tab", until="Import push button")
    orca.press("Return", until="Imported deal 617")
    orca.press("4 a", until="Four of hearts to cell a")


def test_brief_speech(arrive, orca, window):
    arrive("/settings/", "FreeCell")
    window.find("#choices > section:last-of-type summary").click()
    window.find("[name=speech][value=brief]").click()
    orca.wait_for("Saved")
    arrive("/deal/1/", new=False)
    orca.press("Return", until="column 1")
    assert orca.press("6", until="selected") == "Table tool bar. Three of diamonds selected."
    assert orca.press("a", until="cell a") == "Three diamonds, cell a."
    assert orca.press("6 b", until="cell b").endswith("Two clubs, cell b. 3 more home.")
    assert orca.press("l", until="went home").startswith("Two of clubs to cell b. Then")


def test_a_lesson_says_its_keys_its_task_a_miss_and_its_end(orca, window):
    window.open("/learn/build/")
    orca.wait_for("eight of hearts onto.*To move with the keyboard.*Skip to the table")
    orca.press("ctrl", until="")
    orca.press("ctrl+Home", until="Put cards in order")
    orca.press("Tab", until="Skip to the table link")
    assert "Focus mode" in orca.press("Return", until="column 1, last")
    assert "yours was taken back" in orca.press("2 a", until="from column 2 to column 1")
    task = "Now find the card that goes on the eight of hearts."
    assert orca.press("2 1", until=task).endswith(f"Eight of hearts to column 1. Good. {task}")
    assert orca.press("question", until=task) == task
    assert "Next lesson link" in orca.press("6 1", until="Well done. Black 9")


def test_a_review_gives_the_losing_turn_and_steps_through_the_game(orca, window):
    window.open(f"/review/{played('2', '2a 3b 4c 5d').replay_code()}/")
    window.find("#summary[data-done]")
    orca.wait_for("Turn 4 lost the game")
    orca.press("ctrl", until="")
    window.script("document.querySelector('#moment-2').focus()")
    orca.hear("Turn 2.*Ten of hearts to cell b")
    assert "Ten of hearts to cell b" in orca.press("Return", until="Better: Move")
    window.script("document.querySelector('#next').focus()")
    orca.hear("push button")
    said = orca.press("Return", until="Jack of hearts to cell c")
    assert said.index("Turn 3") < said.index("Jack of hearts to cell c")


def test_records_can_be_read_by_heading_and_by_line(arrive, orca, window):
    window.open(f"/deal/{EASY_DEAL}/")
    window.script(TYPE, EASY_WIN.split())
    window.find("#send-result")
    arrive("/stats/", "FreeCell", new=False)
    orca.press("1", until="Records heading level 1")
    said = orca.press("Down " * 10, until="100%")
    assert said.index("Win rate") < said.index("100%")
    orca.press("2", until="Recent deals heading level 2")
    orca.press("Down Down", until=f"Deal {EASY_DEAL}.*Won at the first try")


def test_a_challenge_says_what_there_is_to_beat_and_who_won(arrive, orca, window):
    arrive(LINK, hearing="Your friend won in 78 moves")
    # Until the focus is on the table, Orca takes digits for headings.
    assert "Focus mode" in orca.press("Return", until="column 1, last")
    first, *most, last = EASY_WIN.split()
    orca.press(" ".join(first), until="Four of spades to column 5")
    window.script(TYPE, most)
    window.shows()
    orca.press(" ".join(last), until="You beat your friend by 2 moves")
    orca.press("Tab", until="See both results link")
    page = orca.press("Return", until="Copy result")
    assert re.search("You beat your friend by 2 moves.*You .*76.*Your friend .*78", page)
    assert re.findall("(Your game|Your friend’s game) heading", page) == [
        "Your game",
        "Your friend’s game",
    ]
    assert "5 10 15" not in page


def test_a_key_is_read_out_and_a_wrong_one_is_refused(arrive, orca, window):
    arrive("/link/", "FreeCell")
    orca.press("e", until="Key or code password text")
    orca.press("Insert+a", until="Focus mode")
    orca.press("1 2 3 Return", until="That code is not right")
    arrive("/link/", "FreeCell", new=False)
    orca.press("b b", until="Make my key push button")
    said = orca.press("Return", until="it cannot be shown again")
    assert window.find("#code").text.split("-")[0] in said.replace(" ", "")
