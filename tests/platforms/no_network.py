"""Firefox and WebKit open with the server stopped. Pytest runs these only when named.

WebKit's driver allows no lasting profile, so these start each browser as a person would. They play
by real keys, and see only the window's title and what reaches the server.
"""

import json
import sqlite3
import time
from contextlib import closing, contextmanager, suppress
from subprocess import CalledProcessError

import pytest

from tests.platforms import engines
from tests.platforms.desktop import desktop
from tests.support.device import stopped
from tests.support.games import played
from tests.support.programs import find_program
from tests.support.proxy import Proxy
from tests.support.server import Server, eventually, prepared

NO_QUESTIONS = {
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.warnOnQuit": False,
    "termsofuse.bypassNotification": True,
}


def firefox(screen):
    profile = screen.home / "profile"
    profile.mkdir()
    lines = (
        f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
        for name, value in (engines.QUIET | NO_QUESTIONS).items()
    )
    (profile / "user.js").write_text("".join(lines))
    return [find_program("firefox-esr", "firefox-esr", "firefox"), "--profile", profile]


def webkit(screen):
    screen.env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    return [engines.mini_browser(), f"--cookies-file={screen.home}/cookies.sqlite"]


class Browser:
    def __init__(self, screen, command, address):
        self.screen, self.command, self.address = screen, command, address

    @contextmanager
    def opened(self, path):
        process = self.screen.start(*self.command, self.address + path)
        yield
        # Each writes its storage to disk a moment after a page has changed it.
        time.sleep(2)
        self.screen.press("ctrl+q")
        process.wait(60)

    def title(self):
        with suppress(CalledProcessError):
            return self.screen.run("xdotool", "getactivewindow", "getwindowname").stdout
        return ""

    def shows(self, words):
        eventually(lambda: words in self.title(), seconds=60)

    def focus_page(self):
        """By a click on the bare felt at the window's edge."""
        self.screen.photograph()
        point = ("getactivewindow", "mousemove", "--window", "%1", "6", "300", "click", "1")
        self.screen.run("xdotool", *point)
        # A key could overtake the click, which would then put the card back.
        self.screen.photograph()

    def play(self, keys):
        for key in keys:
            self.screen.press(key)
            self.screen.photograph()


def the_player(server):
    with closing(sqlite3.connect(server.data_dir / "freecell.sqlite3")) as database:
        ((key,),) = database.execute("SELECT session_key FROM django_session")
    player = server.player()
    player.transport.cookies["freecell_session"] = key
    return player


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_games_are_played_with_the_server_stopped_and_saved_afterwards(
    engine, tmp_path, pytestconfig
):
    with desktop() as screen, Server(prepared(tmp_path)) as server:
        # It only shows when the browser has all that it needs. The server then takes its port.
        with Proxy(server, seed=0, mode="clean") as proxy:
            browser = Browser(screen, engine(screen), proxy.address)
            with browser.opened("/deal/1/"):
                browser.shows("FreeCell deal 1")
                # The title comes before the script that hears the keys.
                eventually(lambda: proxy.paths >= {"/offline/", "/offline/stock/"})
                browser.focus_page()
                browser.play("1a")
                eventually(lambda: "/actions/" in proxy.paths)
        with stopped(server):
            server.port = proxy.address.rpartition(":")[2]
            with browser.opened("/"):
                browser.shows("FreeCell deal 1")
                browser.focus_page()
                browser.play("u2b3c")
                folder = pytestconfig.cache.mkdir("screenshots")
                screen.photograph().save(folder / f"{engine.__name__}-no-network.png")
                browser.play("n")
                browser.shows("FreeCell deal F")
                browser.play("4d")
            for path, title in ("/guide/", "Guide"), ("/stats/", "needs the server"):
                with browser.opened(path):
                    browser.shows(title)

        player = the_player(server)
        with browser.opened("/"):
            eventually(
                lambda: player.get("/")["deal"] != "1" and player.screen["turns"], seconds=60
            )
            browser.shows(player.screen["deal"])
        assert player.screen["turns"] == played(player.screen["deal"], "4d").turns
        (left,) = player.screen.shelf
        assert player.post("/resume/", resume=left)["turns"] == played("1", "2b 3c").turns
