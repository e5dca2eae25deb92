"""This checkout against another: ``python -m benchmarks.compare OTHER [PART ...]``.

Both run on this Python, which must have what each needs. Needs wrk and Chromium. The two take
turns, and the median of the rounds is printed. A ratio under 1 is in this checkout's favour.
"""

import argparse
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from benchmarks import crowd
from benchmarks.hand import TRANSFERS
from benchmarks.server import compare, cpu_ms, site
from scripts.contact_sheet import QUIET
from tests.support.server import COMMAND, ROOT, Server, environment


def move(other: Path) -> None:
    """In many short rounds, so that whatever else the machine is doing falls on both alike."""

    def cpu(server: Server, script: list[str]) -> float:
        return cpu_ms(server, crowd.whole_games(server, 4, script), seconds=1)

    with site() as ours, site(checkout=other) as theirs:
        for route, script in (("/actions/", crowd.AS_THE_PAGE), ("/move/", crowd.WHOLE_GAME)):
            what = f"CPU for a move by {route}"
            compare(what, partial(cpu, ours, script), partial(cpu, theirs, script), count=25)


def move_in_a_crowd(other: Path) -> None:
    """Beside 500 players who are thinking, each with a connection open."""

    def cpu(server: Server) -> float:
        with ExitStack() as stack:
            for _ in range(500):
                idle = stack.enter_context(closing(HTTPConnection(urlsplit(server.address).netloc)))
                idle.request("GET", "/healthz/")
                idle.getresponse().read()
            return cpu_ms(server, crowd.whole_games(server, 4, crowd.AS_THE_PAGE), seconds=1)

    with site() as ours, site(checkout=other) as theirs:
        what = "CPU for a move beside 500 open connections"
        compare(what, partial(cpu, ours), partial(cpu, theirs), count=15)


def solver(other: Path) -> None:
    def cpu(checkout: Path, data_dir: Path, *arguments: str) -> float:
        """Less the time for one deal, which is nearly all start-up."""
        one = _solve_ms(checkout, data_dir, "1")
        return _solve_ms(checkout, data_dir, *arguments) - one

    with _data_dir() as our_data, _data_dir() as their_data:
        for what, arguments in (
            ("CPU for 10,000 verdicts", ("--verdict-only", "1-10000")),
            ("CPU for 100 short lines", ("1-100",)),
        ):
            ours = partial(cpu, ROOT, our_data, *arguments)
            compare(what, ours, partial(cpu, other, their_data, *arguments))


def first_load(other: Path) -> None:
    def size(browser: Browser, server: Server) -> float:
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(f"{server.address}/deal/1/", wait_until="networkidle")
            return float(sum(each[1] for each in page.evaluate(TRANSFERS))) / 1000

    with site() as ours, site(checkout=other) as theirs, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        compare("A first load", partial(size, browser, ours), partial(size, browser, theirs), "KB")
        browser.close()


@contextmanager
def _data_dir() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def _solve_ms(checkout: Path, data_dir: Path, *arguments: str) -> float:
    """The first run in a data folder also compiles the solver, so that one is not timed."""
    command, env = [*COMMAND, "solve"], environment(data_dir, PYTHONPATH=str(checkout))
    run = partial(subprocess.run, cwd=checkout, env=env, stdout=subprocess.DEVNULL, check=True)
    if not (data_dir / "solver").exists():
        run([*command, "1"])
    before = os.times()
    run([*command, *arguments])
    after = os.times()
    user = after.children_user - before.children_user
    return 1000 * (user + after.children_system - before.children_system)


def main() -> None:
    parts = {part.__name__: part for part in (move, move_in_a_crowd, solver, first_load)}
    parser = argparse.ArgumentParser(description="This checkout against another.")
    parser.add_argument("other", type=Path, help="the other checkout's folder")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default: all")
    options = parser.parse_args()
    if not (options.other / "freecell_site").is_dir():
        parser.error(f"{options.other} is not a checkout of FreeCell")
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    for name in options.parts or parts:
        parts[name](options.other.resolve())


if __name__ == "__main__":
    main()
