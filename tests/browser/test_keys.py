from playwright.sync_api import expect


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
    for key, moves in (("u", 1), ("Control+z", 0), ("Control+Shift+z", 1), ("r", 0)):
        table.wait()
        press(key)
        table.shows(moves=moves)
    press("h")
    expect(table.board.locator(".card[data-hinted]")).to_have_count(1)
    press("?")
    expect(table.page.get_by_role("dialog", name="Keys")).to_be_visible()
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
