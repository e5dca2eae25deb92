"""The table in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.page import Page

DESKTOP = {"viewport": {"width": 1366, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
OURS = {"X-FreeCell": "answer"}
"""For a made-up answer that stands for the game's own."""
FAILED_REQUEST = "Failed to load resource|htmx:(afterRequest|sendError|timeout)"

expect.set_options(timeout=15_000)


class Table:
    def __init__(self, page, address):
        self.page, self.board, self.status = page, page.locator("#board"), page.locator("#status")
        self._address, self._faults, self._expected = address, [], []
        page.on("pageerror", lambda error: self._faults.append(str(error)))
        page.on("console", lambda m: m.type == "error" and self._faults.append(m.text))
        page.on(
            "request", lambda r: r.url.startswith((address, "data:")) or self._faults.append(r.url)
        )

    def expect_errors(self, pattern):
        """The browser itself logs each failed request, so a test of one must allow that."""
        self._expected.append(pattern)

    def faults(self):
        return [f for f in self._faults if not any(re.search(p, f) for p in self._expected)]

    def post(self, path, **fields):
        """Sets things up from outside the page, with its cookies."""
        request = self.page.context.request
        request.get("/settings/")
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        answer = request.post(path, form=fields, headers={"X-CSRFToken": cookies["csrftoken"]})
        assert answer.ok, answer.text()
        return answer

    def card(self, name):
        return self.board.locator(f'[data-card="{name}"]')

    def pile(self, name, card="AS"):
        return self.board.locator(f'[data-pile="{"h" + card[1] if name == "h" else name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def open(self, sheet="menu"):
        """One of the bar's two sheets, "menu" or "games"."""
        opened = self.page.locator(f"#{sheet}")
        if not opened.is_visible():
            self.page.click(f"#open-{sheet}")
        return opened

    def reveal(self, name, sheet="menu"):
        """A button or a link in a sheet, with the sheet and any group that holds it opened."""
        item = self.open(sheet).locator("a, button, label").filter(has_text=name).first
        item.wait_for(state="attached")
        for heading in item.locator("xpath=ancestor::details[not(@open)]/summary").all():
            heading.click()
        return item

    def choose(self, name, sheet="menu", **options):
        self.reveal(name, sheet).click(**options)

    def switch(self, name):
        """A switch leaves the menu open, so this closes it again."""
        self.choose(name)
        self.page.click("#open-menu")

    def cards_in(self, pile):
        cards = self.pile(pile).locator("[data-card]")
        return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def spot(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + min(box["height"], box["width"]) / 2

    def click_move(self, card, pile):
        self.card(card).click()
        self.pile(pile, card).click()

    def drag(self, card, pile, *, drop=True):
        self.card(card).hover()
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(self.pile(pile, card)), steps=3)
        if drop:
            self.page.mouse.up()

    def type(self, commands, wait=True):
        """Submits each through the command field, with no wait between them."""
        self.page.evaluate(
            """commands => commands.forEach(command => {
                document.getElementById("command").value = command;
                document.getElementById("commands").requestSubmit();
            })""",
            commands.split(),
        )
        if wait:
            self.wait()

    def shows(self, **data):
        for name, value in data.items():
            expect(self.board).to_have_attribute(f"data-{name}", str(value))

    def says(self, words):
        expect(self.status).to_contain_text(words)

    def wait(self):
        """Until every answer is in and every card has landed."""
        # A page whose script has not started has yet to mark what waits.
        self.page.wait_for_load_state()
        expect(self.page.locator("[data-pending], [data-flying]")).to_have_count(0)

    def land(self):
        """Until every card has landed, whether or not it is saved."""
        expect(self.page.locator("[data-flying]")).to_have_count(0)

    def next_page(self):
        """Until a new page has loaded. `expect_navigation` ends at any rewritten address too."""
        return self.page.expect_event("load")

    def hold(self, route="**/actions/"):
        """Requests stay unanswered until the function that this returns is called."""
        held, holding = [], [True]
        # The script gives up on a request after a few seconds, and sends another.
        self.expect_errors("htmx:(afterRequest|timeout)")

        def release():
            holding.clear()
            for each in held:
                each.continue_()

        self.page.route(route, lambda each: held.append(each) if holding else each.fallback())
        return release

    def cut_off(self):
        """Nothing that the script sends gets through, though pages load. Returns the way back."""
        routes = re.compile("/(actions|board|hint|new|command)/")
        self.expect_errors(FAILED_REQUEST)
        self.page.context.route(routes, lambda route: route.abort())
        return lambda: self.page.context.unroute(routes)

    def another_tab(self, path="/"):
        tab = Table(self.page.context.new_page(), self._address)
        tab._faults, tab._expected = self._faults, self._expected
        tab.page.goto(path)
        return tab

    def saved(self):
        """The board as the server has it, asked for from outside the page."""
        return Page(200, self.page.context.request.get("/").text(), {})

    def outboxes(self):
        """How many are in the lasting storage, and in the tab's own."""
        return self.page.evaluate(
            """[localStorage, sessionStorage].map(storage =>
                Object.keys(storage).filter(key => key.includes("outbox")).length)"""
        )

    def focused(self):
        return self.page.evaluate(
            "document.activeElement.dataset.card ?? document.activeElement.id"
        )
