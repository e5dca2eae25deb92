"""A browser with a profile of its own and its service worker on, which can be restarted."""

from contextlib import contextmanager

from tests.support.games import played
from tests.support.server import eventually
from tests.support.table import DESKTOP, FAILED_REQUEST, Table

READY = """navigator.serviceWorker.controller
    && JSON.parse(localStorage["freecell-stock"] ?? "{}").value?.deals.length >= 20"""
CACHES = "caches.keys()"
WORKERS = "navigator.serviceWorker.getRegistrations().then(all => all.length)"


class Device:
    def __init__(self, browser_type, options, profile, address):
        self.address, self.tables, self.context = address, [], None
        self._launch = lambda more: browser_type.launch_persistent_context(
            profile, base_url=self.address, **options | DESKTOP | more
        )

    def start(self, path="/", script=None, **options):
        """Closes the browser if it is open, and opens an address as from a bookmark."""
        self.close()
        self.context = self._launch(options)
        if script:
            self.context.add_init_script(script)
        return self.open(path)

    def open(self, path="/"):
        table = Table(self.context.new_page(), self.address)
        table.expect_errors(FAILED_REQUEST)
        self.tables.append(table)
        table.page.goto(path)
        return table

    def close(self):
        if self.context:
            self.context.close()
        self.context = None


def get_ready(table):
    """Until the device has all that it needs to play with no server."""
    eventually(lambda: table.page.evaluate(READY), seconds=30)


def begin(device, path="/deal/1/", moves="1a 2b", **options):
    table = device.start(path, **options)
    table.type(moves)
    get_ready(table)
    return table


def shows_played(table, deal, moves):
    """By the count, since the card that an unknown deal sends to a cell may go on home."""
    table.shows(deal=deal, moves=played(deal, moves).moves)


@contextmanager
def stopped(server):
    """It starts again on the same port."""
    server.__exit__()
    try:
        yield
    finally:
        server.__enter__()
