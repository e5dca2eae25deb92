import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

from scripts.contact_sheet import QUIET
from tests.support.programs import find_program
from tests.support.server import Server, prepared
from tests.support.table import DESKTOP, Table

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
HEADLESS_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
# For each new window, Chromium loads its address bar's two popups and a spare process. No test
# sees them, yet they take half of a test's time.
UNSEEN = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
# A test can hold up or refuse only the page's own requests, and not a service worker's.
WITHOUT_WORKER = {"service_workers": "block"}


@pytest.fixture(scope="session")
def site(tmp_path_factory, solver_cache):
    data = tmp_path_factory.mktemp("data")
    shutil.copytree(solver_cache, data / "solver")
    with Server(prepared(data), FREECELL_RATE_LIMITS="off", FREECELL_SOLVER="on") as server:
        server.wait_for_the_solver()
        yield server


@pytest.fixture(scope="session")
def whole_browser():
    """Chromium heeds only its last --disable-features, so ours must repeat Playwright's."""
    program = find_program("chromium", *BROWSERS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        browser.close()
    disabled = ",".join([*re.findall(r"--disable-features=(\S+)", command), UNSEEN])
    return {"executable_path": program, "args": [*QUIET, f"--disable-features={disabled}"]}


@pytest.fixture(scope="module")
def launch_options(request):
    """Slow files take the engine alone, where it is installed: it loads a page in half the time."""
    shell = next(filter(None, map(shutil.which, HEADLESS_SHELLS)), None)
    if shell and request.node.get_closest_marker("slow"):
        return {"executable_path": shell, "args": QUIET}
    return request.getfixturevalue("whole_browser")


# Not for the whole session: while Playwright's event loop runs, Django refuses the database.
@pytest.fixture(scope="module")
def chromium(launch_options):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, site):
    """Opens a page in a new browser. Any console error, or request to another site, fails."""
    tables = []

    def visit(path="/deal/1/", device=DESKTOP, settings=None, script=None, **options):
        context = chromium.new_context(base_url=site.address, **(WITHOUT_WORKER | device | options))
        if script:
            context.add_init_script(script)
        tables.append(Table(context.new_page(), site.address))
        if settings:
            tables[-1].post("/settings/", **settings)
        tables[-1].page.goto(path)
        return tables[-1]

    yield visit
    for table in tables:
        table.page.context.close()
    assert [fault for table in tables for fault in table.faults()] == []
