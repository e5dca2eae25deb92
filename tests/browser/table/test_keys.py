import pytest
from playwright.sync_api import expect

from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN
from tests.support.table import PHONE

pytestmark = pytest.mark.slow


def test_the_board_is_one_tab_stop(visit):
    table = visit()
    stops = []
    for _ in range(16):
        table.page.keyboard.press("Tab")
        stops.append(table.page.evaluate("Boolean(document.activeElement.closest('#board'))"))
    assert stops.count(True) == 1


def test_cards_are_named_with_their_place(visit):
    table = visit()
    table.type("1a")
    for name in ("two of hearts, column 3, last", "six of spades, cell a", "cell b, empty"):
        expect(table.button(name)).to_be_visible()


def test_the_shortcuts(visit):
    table = visit()
    press = table.page.keyboard.press
    table.page.keyboard.type("1a2b")
    for key, moves in (
        ("u", 1),
        ("Control+z", 0),
        ("Control+Shift+z", 1),
        ("Control+y", 2),
        ("r", 0),
    ):
        table.wait()
        press(key)
        table.shows(moves=moves)
    press("h")
    expect(table.board.locator(".card[data-hinted]")).to_have_count(1)
    press("?")
    expect(table.page.get_by_role("dialog", name="Keyboard")).to_be_visible()
    press("Escape")
    press("n")
    expect(table.board).not_to_have_attribute("data-deal", "1")


def test_the_browsers_own_shortcuts_are_left_alone(visit):
    table = visit()
    taken = table.page.evaluate("""() => [..."rnhuf1"].flatMap(key =>
        ["ctrlKey", "metaKey", "altKey"].filter(held => !document.body.dispatchEvent(
            new KeyboardEvent("keydown",
                {key, [held]: true, bubbles: true, cancelable: true}))))""")
    assert taken == []


def test_single_keys_can_be_turned_off(visit):
    table = visit(settings={"shortcuts": "off"})
    table.type("1a 2b")
    table.page.keyboard.type("rn3c")
    table.page.keyboard.press("Control+z")
    table.says("Undone")
    table.shows(deal=1, moves=1)


def test_focus_stays_where_the_player_expects(visit):
    table = visit(settings={"autoplay": "off"})
    table.type("6a")
    press = table.page.keyboard.press
    table.card("2C").focus()
    for keys, focused in (
        ("Enter Escape", "2C"),
        ("Enter ArrowUp ArrowLeft ArrowLeft", "sd"),
        ("Enter", "2C"),
        ("u", "sd"),
        ("6 b ArrowDown End ArrowLeft ArrowLeft", "AC"),
        ("f", "AS"),
    ):
        for key in keys.split():
            press(key)
        table.wait()
        assert table.focused() == focused, keys
    table.button("Undo").focus()
    for _ in range(4):
        press("Enter")
    table.says("nothing to undo")
    assert table.focused() == "undo"


def test_the_command_field_works_without_javascript(visit):
    table = visit(java_script_enabled=False)
    for command, answer in (("3a", "Two of hearts to cell a."), ("find 2h", "is in cell a")):
        table.page.locator("#command").fill(command)
        table.page.keyboard.press("Enter")
        table.says(answer)
        expect(table.page.locator("#command")).to_be_focused()


def strike(table, key, code, **held):
    """A key as another layout reports it. Says whether the page took it."""
    return not table.page.evaluate(
        """event => document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", {...event, bubbles: true, cancelable: true}))""",
        {"key": key, "code": code, **held},
    )


@pytest.mark.parametrize(
    ("one", "a", "z"),
    [
        (("1", "Digit1"), ("\u0444", "KeyA"), ("\u044f", "KeyZ")),
        (("&", "Digit1"), ("a", "KeyQ"), ("z", "KeyW")),
        (("1", "Numpad1"), ("\u03b1", "KeyA"), ("\u03b6", "KeyZ")),
        (("+", "Digit1"), ("A", "KeyA"), ("z", "KeyY")),
    ],
    ids=["Russian", "AZERTY", "Greek", "Czech"],
)
def test_keys_work_in_other_layouts(visit, one, a, z):
    table = visit()
    strike(table, *one)
    strike(table, *a)
    table.shows(moves=1)
    strike(table, *z, ctrlKey=True)
    table.shows(moves=0)


def test_a_key_does_not_also_mean_what_a_us_keyboard_has_there(visit):
    table = visit()
    assert not strike(table, "w", "KeyZ", ctrlKey=True)
    assert not strike(table, "q", "KeyA")
    assert not strike(table, "é", "KeyW")
    assert not strike(table, "!", "Digit1", shiftKey=True)
    assert not strike(table, "{", "Digit4", modifierAltGraph=True)
    assert strike(table, "1", "Digit1", shiftKey=True)


def test_piles_are_read_with_nothing_picked_up_or_put_down(visit):
    table = visit()
    table.page.keyboard.type("1")
    for keys, words in (
        ("sb", "Cell b: empty."),
        ("sf", "Home: empty."),
        ("s8", "Column 8: five of hearts, three of hearts,"),
        ("ss", "Column 1: jack of diamonds,"),
        ("sn", "That is not a pile."),
    ):
        table.page.keyboard.type(keys)
        table.says(words)
    table.page.keyboard.type("b")
    table.says("Six of spades to cell b.")
    table.shows(deal=1, moves=1)


def test_after_pile_keys_enter_and_the_arrows_go_on_from_that_pile(visit):
    table = visit()
    table.page.keyboard.type("1a")
    table.wait()
    assert table.focused() == "board"
    for key in ("Enter", "ArrowRight", "Enter"):
        table.page.keyboard.press(key)
    table.says("Six of spades to cell b.")


def test_brief_speech_shortens_only_what_is_heard_and_l_gives_it_whole(visit):
    table = visit(settings={"speech": "brief"})
    table.type("6a 6b")
    table.says("Two of clubs to cell b. Then")
    assert table.status.aria_snapshot() == "- status: Two clubs, cell b. 3 more home."
    table.page.keyboard.press("l")
    expect(table.status).to_match_aria_snapshot("- status: /^Two of clubs to cell b.*went home.$/")


def test_the_table_and_the_command_field_are_a_key_away(visit):
    table = visit(device=PHONE)
    for keys, focused in (("Tab Enter", "6S"), ("t", "command"), ("Escape", "6S")):
        for key in keys.split():
            table.page.keyboard.press(key)
        assert table.focused() == focused
    expect(table.page.locator("#command")).to_have_value("")


def test_the_focus_outlives_whatever_had_it(visit):
    table = visit(device=PHONE)

    def press(name):
        table.page.get_by_role("button", name=name).last.focus()
        table.page.keyboard.press("Enter")
        table.wait()
        return table.focused()

    assert press("Hide these tips") == "6S"
    assert press("Menu") == "menu"
    table.page.locator("#more-options").press("Enter")
    assert [press(name) for name in ("Pause", "Resume")] == ["resume", "open-menu"]
    table.type(DEAD_END)
    assert press("Undo") == "6D"
    assert [press(name) for name in ("New game", "Resume deal 1")] == ["new", "6D"]

    table.page.goto(f"/deal/{EASY_DEAL}/")
    *most, last = EASY_WIN.split()
    table.type(" ".join(most))
    table.page.keyboard.type(last)
    table.shows(state="won")
    assert table.focused() == "won"
    table.page.keyboard.press("n")
    expect(table.board.locator(".card:focus")).to_have_count(1)


def test_the_menu_closes_by_escape_by_tab_and_by_a_tap_anywhere_else(visit):
    table = visit(device=PHONE)
    for close in (
        lambda: table.page.keyboard.press("Escape"),
        lambda: table.page.keyboard.press("Shift+Tab"),
        lambda: table.page.touchscreen.tap(5, 5),
        table.button("Menu").tap,
    ):
        table.button("Menu").tap()
        expect(table.button("Menu")).to_have_attribute("aria-expanded", "true")
        close()
        expect(table.button("Pause")).to_be_hidden()


def test_no_key_leaves_the_player_stranded(visit):
    table = visit()
    for key in ("p", "t", "Escape", "p", "s"):
        table.page.keyboard.press(key)
    table.click_move("6S", "a")
    table.shows(moves=1)
    table.page.keyboard.press("u")
    table.shows(moves=0)
