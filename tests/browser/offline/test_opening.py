"""The site opens with its server stopped, in a browser that has been restarted."""

import re
from datetime import timedelta

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from game.rules import daily
from tests.support.device import begin, get_ready, shows_played, stopped
from tests.support.devices import second_device
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.proxy import Answer, Proxy
from tests.support.server import eventually

pytestmark = pytest.mark.slow

CACHED_TABLES = """caches.keys().then(names => Promise.all(names.map(async name =>
    (await (await caches.open(name)).match("/offline/table/", {ignoreSearch: true}))?.text()
))).then(String)"""


@pytest.fixture
def proxy(server, device):
    with Proxy(server, seed=0, mode="clean") as proxy:
        device.address = proxy.address
        yield proxy


def new_game(table, moves=""):
    before = table.board.get_attribute("data-deal")
    table.page.click("#new")
    expect(table.board).not_to_have_attribute("data-deal", before)
    table.type(moves, wait=False)
    return table.board.get_attribute("data-deal")


def days_later(days):
    return f"{{ const now = Date.now; Date.now = () => now() + {days} * 86400000; }}"


def test_a_journey_is_played_and_then_saved_once_and_in_order(device, server):
    first, rest = EASY_WIN.split(maxsplit=1)
    table = begin(device, f"/deal/{EASY_DEAL}/", first)
    table.post("/settings/", felt="plum", animation="off")
    table.page.reload()
    with stopped(server):
        table = device.start()
        expect(table.page.locator("#connection")).to_contain_text("kept on this device")
        expect(table.page.locator("html")).to_have_attribute("data-felt", "plum")
        assert Axe().run(table.page).violations_count == 0
        table.type(f"undo redo {rest}", wait=False)
        table.shows(state="won", wins=1)
        left = new_game(table, "1a")
        new_game(table)
        table.button(f"Resume deal {left}").click()
        shows_played(table, left, "1a")
        last = new_game(table, "2a")

        table = device.start(script=days_later(7))
        expect(table.page.locator("#connection")).to_contain_text("kept on this device")
        table.shows(deal=last, wins=1)
        table.type("undo", wait=False)
        table.shows(moves=0)
    table.wait()
    expect(table.page.locator("#connection")).to_have_text("All your moves are saved.")
    assert (table.saved()["deal"], table.saved()["turns"]) == (last, played(last, "2a").turns)
    expect(table.open("games").locator("#shelf button")).to_have_text([re.compile(left)])
    table.page.goto("/stats/games/")
    expect(table.page.locator(".listed li")).to_have_text(
        [re.compile(each) for each in (last, left, EASY_DEAL)]
    )
    assert table.saved()["wins"] == "1"


def test_it_opens_in_the_language_that_was_last_chosen(device, server):
    table = begin(device, locale="fr")
    table.page.goto("/settings/")
    table.button("Deutsch").click()
    table.page.get_by_role("link", name="Zurück").click()
    table.shows(moves=2)
    eventually(lambda: 'lang="de"' in table.page.evaluate(CACHED_TABLES), seconds=30)
    eventually(lambda: "Donne" not in table.page.evaluate("JSON.stringify(localStorage)"), 30)
    get_ready(table)
    with stopped(server):
        table = device.start(locale="fr")
        expect(table.page.locator(".facts")).to_contain_text("Züge 2")
        table.type("3c", wait=False)
        table.says("Herz-Zwei")
        table.type("zurück", wait=False)
        table.shows(moves=2)
        new_game(table)
        assert not re.search(r"\b(Moves|Coups|deal|donne)\b", table.page.inner_text("body"))
        for path in ("/guide/", "/stats/"):
            table.page.goto(path)
            expect(table.page.locator("html")).to_have_attribute("lang", "de")


def test_twenty_deals_of_the_players_game_and_then_the_stock_fills_again(device, server):
    table = begin(device, "/deal/1/?variant=seahaven", "1a")
    table.post("/settings/", animation="off")
    table.page.reload()
    with stopped(server):
        table = device.start()
        assert len({new_game(table) for _ in range(20)}) == 20
        laid_out = table.board.inner_html()
    table.wait()
    table.shows(variant="seahaven")
    assert parts_of(laid_out) == parts_of(table.board.inner_html())
    get_ready(table)


def parts_of(markup):
    """Each element that has an ID, with its attributes in any order."""
    tags = re.findall(r'<(?:div|button|b) [^>]*\bid="[^>]*>', markup)
    passing = re.compile("data-flying|tabindex|style")
    found = (re.findall(r'[\w-]+="[^"]*"', tag) for tag in tags)
    return [sorted(each for each in tag if not passing.match(each)) for tag in found]


def test_the_daily_deal_opens_on_each_of_the_next_seven_days(device, server):
    begin(device, "/deal/1/?variant=eight-off", "1b", timezone_id="UTC")
    with stopped(server):
        device.start(timezone_id="UTC")
        for ahead in range(7, -1, -1):
            day, table = daily.utc_today() + timedelta(days=ahead), device.open("/guide/")
            table.page.add_init_script(days_later(ahead))
            table.page.goto("/daily/")
            table.shows(day=day, deal=daily.deal_for(day), cells=4)
            if ahead:
                table.page.close()
        table.type("1a", wait=False)
        laid_out = table.board.inner_html()
        new_game(table)
        table.choose("Daily deal", "games")
        table.shows(day=day)
        shows_played(table, daily.deal_for(day), "1a")
    table.wait()
    assert (table.saved()["day"], len(table.saved().shelf)) == (str(day), 1)
    assert parts_of(laid_out) == parts_of(table.board.inner_html())


def test_a_hint_the_guide_and_any_other_page(device, server):
    begin(device)
    with stopped(server):
        table = device.start()
        table.button("Hint").click()
        table.says("may not lead to a win")
        card, pile = table.board.get_attribute("data-hint").split()
        table.button("Hint").click()
        expect(table.pile(pile, card).locator(f"#c{card}")).to_be_attached()
        table.choose("Guide")
        expect(table.page.locator("h1")).to_have_text("How to play FreeCell")
        for path in "/deal/617/", "/stats/":
            table.page.goto(path)
            expect(table.page.locator("h1")).to_have_text("This page needs the server")
        assert Axe().run(table.page).violations_count == 0
        table.page.get_by_role("link", name="Go to the table").click()
        table.shows(deal=1)
        table.page.goto("/deal/617/")
    table.shows(deal=617)
    table.wait()
    assert "data-helped" not in table.saved().board


@pytest.mark.parametrize("fault", ["hanging", Answer(502, [], b"Bad gateway")], ids=["hung", "502"])
def test_a_line_that_hangs_or_a_proxy_whose_server_is_down(device, proxy, fault):
    begin(device)
    proxy.switch(fault)
    table = device.start()
    table.shows(moves=2)
    table.page.reload()
    table.shows(moves=2)
    deal = new_game(table, "1a")
    table.page.goto("/settings/")
    expect(table.page.locator("h1")).to_have_text("This page needs the server")
    proxy.switch("clean")
    expect(table.page.locator("h1")).to_have_text("Settings", timeout=30_000)
    table.page.get_by_role("link", name="Back to the game").click()
    table.wait()
    table.shows(deal=deal)
    assert (table.saved()["deal"], len(table.saved().shelf)) == (deal, 1)


def test_play_on_another_device_meanwhile_is_kept_too(device, server):
    other = second_device(begin(device), server)
    device.close()
    other.play("3c")
    table = device.start()
    table.shows(moves=3)
    table.says("Your key has been used")
    device.close()
    other.play("8d")
    with stopped(server):
        table = device.start()
        table.type("undo 7c", wait=False)
        deal = new_game(table, "1a")
    table.says("kept as another try")
    table.wait()
    assert (other.get("/")["deal"], len(other.screen.shelf)) == (deal, 2)


@pytest.mark.parametrize("deals", [False, True])
def test_an_open_tab_takes_up_what_another_played_with_no_server(device, server, deals):
    table = begin(device)
    with stopped(server):
        tab = device.open()
        deal = new_game(tab) if deals else "1"
        tab.type("3c", wait=False)
        expect(tab.page.locator("#unsaved")).not_to_be_empty()
        tab.page.close()
    table.page.evaluate("dispatchEvent(new Event('focus'))")
    moves = "3c" if deals else "1a 2b 3c"
    shows_played(table, deal, moves)
    table.type("4d")
    saved, turns = table.saved(), played(deal, f"{moves} 4d").turns
    assert (saved["deal"], saved["turns"], len(saved.shelf)) == (deal, turns, deals)


def test_every_game_that_is_left_can_be_taken_up_again(device, server):
    table = begin(device, "/daily/", "1a", timezone_id="UTC")
    table.page.goto("/deal/1/")
    with table.page.expect_response(
        lambda answer: "/stock/" in answer.url and "dailies" in answer.text()
    ):
        table.type("1a")
    table.page.goto("/deal/5/")
    with stopped(server):
        dealt = new_game(table, "2b")
        table.choose("Daily deal", "games")
        shows_played(table, daily.deal_for(daily.utc_today()), "1a")
        table.type("2b", wait=False)
        for deal in dealt, "1":
            table.choose(f"Resume Deal {deal}", "games")
            table.shows(deal=deal)
    table.wait()
    tries = [each["tries"] for each in table.page.request.get("/stats/download/").json()["deals"]]
    assert list(map(len, tries)) == [1, 1, 1]


def test_a_tab_sends_no_game_that_another_has_saved(device, server):
    table, sent = begin(device), []
    release = table.hold()
    table.type("3c", wait=False)
    table.hold("**/new/*")
    left = new_game(table, "1a")
    new_game(table, "1a")
    device.open().wait()
    table.page.on("request", lambda request: sent.append(request.post_data or ""))
    release()
    table.wait()
    assert (len(table.saved().shelf), left in "".join(sent)) == (2, False)


def test_on_plain_http_the_open_table_stays_and_plays_on(device, server):
    device.address = f"http://cards.test:{server.port}"
    rules = "--host-resolver-rules=MAP cards.test 127.0.0.1"
    table = device.start("/deal/1/", args=[rules])
    table.expect_errors("Cross-Origin-Opener-Policy")
    table.type("1a")
    eventually(lambda: table.page.evaluate('localStorage["freecell-stock"]'))
    with stopped(server):
        table.choose("Guide")
        table.says("That needs the server")
        expect(table.page.locator("#connection")).to_contain_text("Keep this page open")
        table.choose("Daily deal", "games")
        expect(table.board).to_have_attribute("data-day", re.compile("2"))
        deal = new_game(table, "1a")
    table.wait()
    table.choose("Records")
    expect(table.page.locator("#unfinished")).to_contain_text(deal)
