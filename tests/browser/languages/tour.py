"""A walk through every page and a whole game, which knows no label. It names each stop."""

from playwright.sync_api import expect

from game.learn.all_lessons import LESSONS
from game.play.addresses import replay_address
from tests.support.challenges import LINK
from tests.support.games import DEAD_END, EASY_DEAL, EASY_LOSS, EASY_WIN, played
from tests.support.table import FAILED_REQUEST

WON, LOST = (played(EASY_DEAL, moves) for moves in (EASY_WIN, EASY_LOSS))
FOR_A_NEWCOMER = ["/stats/", "/stats/games/", "/learn/", "/learn/habits/", "/daily/", "/deal/0/"]
FOR_A_PLAYER = [
    *("/stats/", "/stats/games/", f"/stats/deal/{EASY_DEAL}/", "/stats/results/", "/stats/deals/"),
    *("/stats/deals/?deal=abc", "/daily/calendar/", "/learn/", "/learn/habits/", "/guide/"),
    *("/settings/", "/settings/data/", "/settings/clear/", "/privacy/", "/devices/clear/"),
    *("/sizes/", "/import/", "/share/", "/nowhere/", replay_address(WON)),
    *("/deal/1/?variant=seahaven", "/deal/1/?variant=eight-off", "/deal/1/?cells=0"),
    *(f"/learn/{lesson.slug}/" for lesson in LESSONS),
]


def tour(table):
    table.expect_errors("status of 40[04]")
    yield from _pages(table, FOR_A_NEWCOMER, "new")
    for part in (_sheets, _a_lost_game, _a_won_game, _a_game_left, _reviews, _a_lesson):
        yield from part(table)
    yield from _pages(table, FOR_A_PLAYER, "page")
    for part in (_importing, _another_device, _with_no_server):
        yield from part(table)


def _pages(table, paths, name):
    for path in paths:
        table.page.goto(path)
        table.page.evaluate("for (const d of document.querySelectorAll('main details')) d.open = 1")
        yield f"{name} {path[:30]}"


def _press(table, selector):
    with table.next_page():
        table.page.locator(selector).first.click()


def _answered(table, command):
    before = table.status.text_content()
    table.type(command)
    expect(table.status).not_to_have_text(before)
    expect(table.page.locator("[aria-busy=true]")).to_have_count(0)


def _sheets(table):
    page = table.page
    page.goto("/deal/1/")
    expect(page.locator("#grade")).not_to_be_empty()
    yield "first visit"
    table.open("games")
    yield "games"
    table.open("menu")
    yield "menu"
    for group in ("more-help", "more-sharing", "more-options"):
        page.click(f"#{group}")
        yield group
    page.click("#pause")
    yield "paused"
    page.click("#resume")


def _a_lost_game(table):
    table.card("6S").click()
    yield "selected"
    table.card("9C").click()
    table.shows(outcome="refused")
    yield "refused"
    table.page.click("#hint")
    table.shows(outcome="hint")
    yield "hint"
    table.page.keyboard.press("?")
    expect(table.page.locator("dialog[open]")).to_be_visible()
    yield "keys"
    table.page.keyboard.press("Escape")
    for command in ("verdict", "help", "moves", "next", "score", "xyz"):
        _answered(table, command)
        yield f"typed {command}"
    table.type(DEAD_END)
    table.shows(state="stuck")
    yield "stuck"
    _answered(table, "verdict")
    yield "lost"
    _press(table, "#stuck [form=give-up]")
    yield "giving up"


def _a_won_game(table):
    table.page.goto(LINK)
    yield "challenge"
    table.page.goto(f"/deal/{EASY_DEAL}/")
    for number, move in enumerate(EASY_WIN.split(), 1):
        table.type(move)
        yield f"move {number}"
    table.shows(state="won")
    expect(table.page.locator("#par")).not_to_be_empty()
    yield "won"
    table.page.click("#won-details summary")
    yield "won details"
    table.page.goto(table.page.get_attribute("#send-result", "href"))
    yield "sharing a win"
    table.page.goto(f"{LINK}results/")
    yield "both results"


def _a_game_left(table):
    table.post("/new/", deal=2)
    table.page.goto("/")
    table.type("1a")
    table.page.click("#new")
    expect(table.page.locator("#left-behind")).to_be_visible()
    yield "left behind"
    table.open("games")
    yield "unfinished games"


def _reviews(table):
    for name, game in (("win", WON), ("loss", LOST)):
        table.page.goto(f"/review/{game.replay_code()}/")
        expect(table.page.locator("#plot")).to_be_attached(timeout=60_000)
        yield f"review of a {name}"
    table.page.click('.moments [data-kind="losing"]')
    yield "losing move"
    _press(table, "#try")
    yield "trying it"


def _a_lesson(table):
    table.page.goto("/learn/build/")
    table.page.keyboard.type("2a")
    table.shows(outcome="refused")
    yield "a slip"
    table.page.keyboard.type("2161")
    expect(table.page.locator("#onward")).to_be_visible()
    yield "lesson done"
    table.page.goto("/learn/")
    _press(table, "#find button")
    yield "puzzle"


def _importing(table):
    page = table.page
    page.goto("/import/")
    page.fill("textarea", "AS 2S 2S")
    _press(table, "#importing .primary")
    yield "import refused"


def _another_device(table):
    page = table.page
    page.goto("/link/")
    yield "devices"
    page.fill("#typed", "123")
    _press(table, "#bring button")
    yield "wrong key"
    for name, button in (("code", "[formaction]"), ("key", "button")):
        page.goto("/link/")
        page.evaluate("for (const d of document.querySelectorAll('details')) d.open = true")
        _press(table, f"#making {button}")
        yield name
    key = page.inner_text("#address")
    page.context.clear_cookies()
    page.goto(key)
    yield "using a key"
    _press(table, "main .primary")
    page.goto("/link/")
    yield "linked"


def _with_no_server(table):
    code = table.page.get_attribute("html", "lang")
    table.expect_errors(FAILED_REQUEST)
    table.page.route("**/reachable/*", lambda route: route.abort())
    yield from _pages(table, [f"/offline/?language={code}"], "page")
    table.page.goto("/deal/3/")
    table.cut_off()
    table.type("1a", wait=False)
    expect(table.page.locator("#connection")).not_to_be_empty()
    yield "no server"
    table.page.goto("/settings/clear/")
    yield "moves that wait"
