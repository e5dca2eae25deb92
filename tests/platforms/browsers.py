"""The game in other engines. They are slow, so pytest runs them only when named.

Each run leaves its screenshots in `.pytest_cache/d/screenshots`.
"""

import time

import pytest
from selenium.webdriver import Keys

from game.play.addresses import replay_address
from game.rules import deals, one_tap
from game.rules.cards import Card
from tests.platforms import engines
from tests.platforms.desktop import desktop
from tests.platforms.window import Window
from tests.support.games import EASY_DEAL, EASY_WIN, played, steps

# Selenium's own class for WebKitGTK uses an argument that it has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

SCRIPTED = ["firefox_102", "firefox", "webkit"]
ALL = ["firefox_68", *SCRIPTED]
SIZES = {"laptop": (1366, 850), "tablet": (800, 990), "phone": (450, 850), "sideways": (850, 480)}
RED = (0xE2, 0x33, 0x11)

# What a player needs of each card: a solid face in sight, and nothing over its index.
ILLEGIBLE = """
    return [].filter.call(document.querySelectorAll(".column .card"), function (card) {
        var box = card.getBoundingClientRect(), face = card.firstElementChild;
        var over = document.elementFromPoint(box.left + box.width / 2, box.top + box.width * 0.22);
        return box.width < 40 || box.left < 0 || box.right > innerWidth || !card.contains(over)
            || Math.abs(face.getBoundingClientRect().height - box.width * 1.4) > 2
            || !/^rgb\\(2[3-5]\\d, 2[3-5]\\d/.test(getComputedStyle(face).backgroundColor);
    }).map(function (card) { return card.id; });
"""


@pytest.fixture(scope="module")
def engine(request, site):
    with desktop() as screen, getattr(engines, request.param)(screen) as driver:
        yield request.param, Window(driver, screen, site.address)


@pytest.fixture
def window(engine):
    return engine[1]


@pytest.fixture
def photograph(engine, pytestconfig):
    name, window = engine
    folder = pytestconfig.cache.mkdir("screenshots")

    def photograph(what):
        picture = window.desktop.photograph()
        picture.save(folder / f"{name}-{what}.png")
        return picture

    return photograph


def red_ink(picture):
    """How many pixels have the very colour of the hearts and diamonds."""
    return sum(count for count, colour in picture.getcolors(2**24) if colour == RED)


def in_each(names):
    return pytest.mark.parametrize("engine", names, indirect=True)


@in_each(ALL)
def test_a_deal_is_won_by_clicks(window, photograph):
    window.open(f"/deal/{EASY_DEAL}/")
    for number, (move, game) in enumerate(steps(EASY_DEAL, EASY_WIN)):
        window.click_move(move.card, move.target)
        window.shows(moves=game.moves)
        if number == 15:
            photograph("playing")
    window.shows(state="won", wins=1)
    window.find("#board:not([data-celebrating])")
    window.until(lambda: "You won" in window.find("#won").text)
    photograph("won")


@in_each(ALL)
def test_the_cards_are_legible_on_every_screen(window, photograph):
    for name, size in SIZES.items():
        window.open("/deal/617/", size)
        window.click("#cQH")
        window.says("selected")
        window.shows()
        window.until(lambda name=name: red_ink(photograph(name)) > 1000, f"the faces on a {name}")
        assert window.script(ILLEGIBLE) == [], name


@in_each(ALL)
def test_the_menu_opens_and_a_press_outside_closes_it(window, photograph):
    window.open("/deal/1/", SIZES["phone"])
    window.click("#open-menu")
    window.until(window.find("#can-i-win").is_displayed)
    photograph("menu")
    window.click(".facts")
    window.until(lambda: not window.find("#can-i-win").is_displayed())
    window.click("#open-menu")
    window.until(window.find("#can-i-win").is_displayed)
    window.click("#can-i-win")
    window.says("You can still win")
    assert not window.find("#can-i-win").is_displayed()


@in_each(ALL)
def test_undo_hint_and_the_other_pages(window, photograph):
    window.open("/deal/1/")
    window.click_move("6S", "a")
    window.shows(moves=1)
    window.click("#undo")
    window.shows(moves=0)
    window.click("#hint")
    window.says("You can win in")
    photograph("hint")
    window.open(replay_address(played("1", "6a 6b 3c")))
    for button, moves in (("#forward", 1), ("#forward", 5), ("#back", 1)):
        window.click(button)
        window.shows(moves=moves)
    photograph("replay")
    review = f"review/{played('1', '6a 6b 3c').replay_code()}"
    pages = ("settings", "link", "guide", "stats", "stats/games", "stats/deals", "learn/build")
    for page in (*pages, f"{review}/try", review):
        window.open(f"/{page}/")
        photograph("-".join(part for part in page.split("/") if part.isalpha()))
        assert window.script("return document.documentElement.scrollWidth <= innerWidth")


@in_each(["firefox_68"])
def test_below_the_floor_no_control_is_shown_that_needs_a_script(window):
    window.open("/deal/1/")
    window.click("#open-menu")
    window.until(window.find("#can-i-win").is_displayed)
    for group, control in (("#more-options", "#pause"), ("#more-help", "#next-home")):
        window.click(group)
        assert not window.find(control).is_displayed()
    window.click(".facts")
    window.find("#command").send_keys("1a", Keys.ENTER)
    window.shows(moves=1)


@in_each(SCRIPTED)
def test_a_drag(window, photograph):
    window.open("/deal/617/")
    window.drag("QH", "3")
    window.find("#p3[data-over]")
    photograph("drag")
    window.drop()
    window.shows(moves=1)
    window.find("#p3 #cQH")


@in_each(SCRIPTED)
def test_one_tap_moves_a_card_and_another_tries_its_next_place(window):
    window.open("/deal/617/", SIZES["phone"])
    for control in ("#open-menu", "#more-options", "#one-tap", "#open-menu"):
        window.click(control)
    first, second, *_ = one_tap.places(deals.deal("617"), Card("QH"))
    for pile in (first, second):
        window.click("#cQH")
        window.find(f"#p{pile} #cQH")
        window.shows(moves=1)
        # Any sooner, and it would be the second half of a double click.
        time.sleep(0.7)
    window.find("#board:not([data-pending])")
    window.open("/", SIZES["phone"], new=False)
    window.find(f"#p{second} #cQH")


@in_each(SCRIPTED)
def test_the_buttons_that_need_a_script(window):
    window.open("/deal/1/")
    window.click("#open-menu")
    window.click("#more-help")
    window.click("#needed")
    assert window.script("return getComputedStyle(cAS, '::after').content") == '""'
    window.click("#open-menu")
    window.click("#more-options")
    window.click("#pause")
    assert not window.find("#c6S").is_displayed()
    window.click("#resume")
    window.click("#open-menu")
    window.click("#more-options")
    window.click("#show-keys")
    window.find("dialog[open]")
    window.click("dialog button")
    window.click("#open-games")
    window.find("#games [name=deal]").send_keys("617", Keys.ENTER)
    window.shows(deal=617)
    window.click_move("QH", "a")
    window.click("#new")
    window.click("#left-behind button")
    window.shows(deal=617, moves=1)


# Keys by their places. On AZERTY the top row gives & and é, and A and Z lie elsewhere.
ONE, TWO, B, U = "10", "11", "56", "30"
LAYOUTS = {"us": {"a": "38", "z": "52"}, "ru": {"a": "38", "z": "52"}, "fr": {"a": "24", "z": "25"}}


@in_each(SCRIPTED)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_real_keys(window, layout):
    a, z = LAYOUTS[layout]["a"], LAYOUTS[layout]["z"]
    window.open("/deal/1/")
    window.click(".facts")
    window.desktop.use_layout(layout)
    try:
        for keys, moves in (
            ([ONE, a], 1),
            ([TWO, B], 2),
            ([U], 1),
            ([f"ctrl+{z}"], 0),
            ([f"ctrl+shift+{z}"], 1),
            (["Down", "Right", "Return", "Up", "Right", "Return"], 2),
        ):
            window.desktop.press(*keys)
            window.shows(moves=moves)
    finally:
        window.desktop.use_layout("us")
