"""The service worker is installed, replaced and withdrawn."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.device import CACHES, WORKERS, begin, stopped
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.server import ROOT, eventually

pytestmark = pytest.mark.slow

UPDATED = """navigator.serviceWorker.ready.then(each => each.update()).then(async each =>
    !each.installing && !each.waiting && (await caches.keys()).length > 1)"""


def test_a_new_release_takes_over_without_breaking_an_open_page(device, server, tmp_path):
    later = tmp_path / "later"
    for folder in "freecell_site", "game", "static", "templates":
        shutil.copytree(ROOT / folder, later / folder, ignore=shutil.ignore_patterns("*.pyc"))
    with (later / "static/js/table/celebrate.js").open("a") as script:
        script.write("\nexport const later = true;\n")
    old = begin(device, f"/deal/{EASY_DEAL}/", "")
    (earlier,) = old.page.evaluate(CACHES)
    with stopped(server):
        old.type(EASY_WIN.rsplit(maxsplit=1)[0], wait=False)
        server.cwd, server.env["PYTHONPATH"] = later, str(later)
    old.wait()
    new = device.open("/guide/")
    eventually(lambda: new.page.evaluate(UPDATED), seconds=60)
    old.type(EASY_WIN.split()[-1])
    old.shows(state="won", wins=1)
    expect(old.page.locator("[data-celebrating]")).to_have_count(0)
    with stopped(server):
        table = device.start()
        table.shows(state="won")
        eventually(lambda: earlier not in table.page.evaluate(CACHES), seconds=15)


def test_the_host_can_withdraw_the_worker(device, server):
    table = begin(device)
    with stopped(server):
        server.env["FREECELL_OFFLINE"] = "off"
    table = device.start()
    eventually(lambda: not any(map(table.page.evaluate, (CACHES, WORKERS))), seconds=30)
    table.type("3c")
    assert table.saved()["moves"] == "3"


def test_it_makes_way_for_another_program_on_its_port(device, server, tmp_path):
    begin(device)
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path / "data")
    with stopped(server), ThreadingHTTPServer(("127.0.0.1", int(server.port)), files) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        table = device.start()
        table.expect_errors("404")
        eventually(lambda: not table.page.evaluate(WORKERS), seconds=15)
        expect(device.open().page.locator("h1")).to_contain_text("Directory listing")
        other.shutdown()


def test_it_can_be_installed_from_the_menu(device):
    table = begin(device)
    table.page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
            prompt: () => document.title = "asked",
        }))"""
    )
    table.choose("Install as an app")
    expect(table.page).to_have_title("asked")
    expect(table.page.locator("#install")).to_have_attribute("hidden", "")
