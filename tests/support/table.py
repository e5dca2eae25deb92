"""The table in a real browser."""

import re

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1366, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=15_000)


class Table:
    def __init__(self, page, address):
        self.page, self.board, self.status = page, page.locator("#board"), page.locator("#status")
        self._faults, self._expected = [], []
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

    def card(self, name):
        return self.board.locator(f'[data-card="{name}"]')

    def pile(self, name, card="AS"):
        return self.board.locator(f'[data-pile="{"h" + card[1] if name == "h" else name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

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
        expect(self.page.locator("[data-pending], [data-flying]")).to_have_count(0)

    def land(self):
        """Until every card has landed, whether or not it is saved."""
        expect(self.page.locator("[data-flying]")).to_have_count(0)

    def hold(self, route="**/actions/"):
        """Requests stay unanswered until the function that this returns is called."""
        held = []
        self.page.route(route, lambda each: held.append(each))
        return lambda: self.page.unroute(route)

    def saved(self):
        """The board as the server has it, asked for from outside the page."""
        return Page(self.page.context.request.get("/").text())

    def focused(self):
        return self.page.evaluate(
            "document.activeElement.dataset.card ?? document.activeElement.id"
        )
