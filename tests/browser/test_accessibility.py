"""axe finds nothing, on any page or in any state."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from game.play.addresses import replay_address
from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN, played
from tests.support.table import DESKTOP, PHONE

pytestmark = pytest.mark.slow

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PAGES = [
    *("/settings/", "/settings/clear/", "/deal/0/", "/import/", "/share/", "/stats/", "/guide/"),
    *("/link/", "/devices/clear/", "/settings/data/", "/privacy/"),
    *("/stats/games/", "/stats/deals/"),
    *("/daily/", "/daily/calendar/", "/deal/1/", replay_address(played("1", "6a 6b"))),
]


@pytest.fixture(params=["desktop light", "desktop dark", "phone light", "phone dark"])
def table(request, visit):
    device, scheme = request.param.split()
    device = PHONE if device == "phone" else DESKTOP
    return visit(device=device, color_scheme=scheme, reduced_motion="reduce")


def check(table, state, saved=True):
    table.wait() if saved else table.land()
    options = {"runOnly": TAGS, "resultTypes": ["violations"], "preload": False}
    found = Axe().run(table.page, options=options).response["violations"]
    faults = [(each["id"], [node["target"] for node in each["nodes"]]) for each in found]
    assert faults == [], state


def test_every_state_of_the_table(table):
    table.card("6S").click()
    check(table, "selected")
    table.button("Hint").click()
    table.says("Hint")
    check(table, "hint")
    table.page.keyboard.press("t")
    table.type("help")
    check(table, "a long answer, with the names and the command field on show")
    table.type(f"{DEAD_END} 12")
    check(table, "stuck, after a refusal")
    table.open("games")
    check(table, "games")
    table.open("menu")
    check(table, "menu")
    table.choose("Pause")
    check(table, "paused")
    table.page.goto(f"/deal/{EASY_DEAL}/")
    reconnect = table.cut_off()
    table.type(EASY_WIN, wait=False)
    expect(table.page.locator("#unsaved")).not_to_be_empty()
    check(table, "won, and not saved yet", saved=False)
    table.page.goto("/settings/clear/")
    check(table, "moves that wait")
    reconnect()
    table.page.goto(f"/deal/{EASY_DEAL}/")
    table.wait()
    table.shows(state="won")
    check(table, "won")


def test_every_other_page(table):
    table.expect_errors("404")
    table.type("1a")
    unfinished = table.board.locator("[name=game]").get_attribute("value")
    table.post("/new/", deal=EASY_DEAL)
    table.page.goto("/")
    table.type(EASY_WIN)
    for path in [*PAGES, f"/give-up/?discard={unfinished}"]:
        table.page.goto(path)
        check(table, path)
        width = table.page.evaluate("document.documentElement.scrollWidth")
        assert width <= table.page.viewport_size["width"], path
