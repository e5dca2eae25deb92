"""How soon the eye sees a card move, and the bytes on the wire.

Run as ``python -m benchmarks.hand [GAMES]``. A deal is won by real clicks, with 400 ms added to
every round trip, and each turn is undone and redone on the way. After each, the same click starts
one box on a bare page. A time runs from ``pointerup`` to the first frame in which the card is
more than 1 px from where it lay: to that frame's start, and to its being on screen.
"""

import random
import shutil
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.contact_sheet import QUIET
from tests.support.games import EASY_DEAL, EASY_WIN, steps
from tests.support.server import Server

ROUND_TRIP_MS = 400
PRESS_MS = 80
"""How long a finger stays down."""
GAMES = 3
BARE, MOVE, AUTO_PLAY, UNDO = "Bare page", "Move", "First auto-played card", "Undo"

BARE_PAGE = """<!doctype html>
<div id="box" style="width: 100px; height: 140px; background: green"></div>
<script>
addEventListener("pointerup", () => box.animate(
    {transform: ["none", "translate(300px, 200px)"]},
    {duration: 210, easing: "cubic-bezier(.2, .7, .3, 1)"},
));
</script>"""

# A browser tells when a frame reached the screen only for new text, so that frame gets a dot.
WATCH = """ids => {
    const onScreen = id => new Promise(resolve => {
        const dot = document.createElement("p");
        dot.textContent = ".";
        dot.style.cssText = "position: fixed; top: 0; right: 0; margin: 0; z-index: 999";
        dot.setAttribute("elementtiming", id);
        const observer = new PerformanceObserver(list => {
            const [entry] = list.getEntries().filter(each => each.identifier === id);
            if (!entry) return;
            observer.disconnect();
            dot.remove();
            resolve(entry.renderTime);
        });
        observer.observe({type: "element"});
        document.body.append(dot);
    });
    const released = new Promise(resolve => {
        const first = {capture: true, once: true};
        addEventListener("pointerup", event => resolve(event.timeStamp), first);
    });
    window.sightings = Promise.all(ids.map(async id => {
        const card = document.getElementById(id);
        const lay = card.getBoundingClientRect();
        const start = await released;
        for (let frames = 1; frames < 600; frames++) {
            await new Promise(requestAnimationFrame);
            const began = performance.now();
            const {x, y} = card.getBoundingClientRect();
            if (Math.hypot(x - lay.x, y - lay.y) <= 1) continue;
            return [frames, began - start, await onScreen(id) - start];
        }
        throw new Error(`#${id} never moved.`);
    }));
}"""
AT_REST = """() => !document.querySelector("[data-pending], [data-flying], [data-celebrating]")
    && !document.getAnimations().length"""
FRAME_TIME = """async () => {
    const times = [];
    while (times.length < 61) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, at) => time - times[at]).sort((a, b) => a - b)[30];
}"""
TRANSFERS = """() => performance.getEntries().filter(entry => "transferSize" in entry)
    .map(entry => [entry.initiatorType, entry.transferSize, entry.encodedBodySize])"""


class Sighting(NamedTuple):
    frames: int
    """Which frame after the release it was."""
    began_ms: float
    shown_ms: float


Sightings = dict[str, list[Sighting]]


def click(page: Page, target: str, watched: dict[str, str], seen: Sightings) -> None:
    """`watched` gives, for each figure, the ID of the element that should move."""
    page.hover(target)
    page.mouse.down()
    page.evaluate(WATCH, list(watched.values()))
    # A hand does not keep time with the screen, so the release falls anywhere in a frame.
    page.wait_for_timeout(PRESS_MS + random.uniform(0, 1000 / 60))
    page.mouse.up()
    for figure, sighting in zip(watched, page.evaluate("sightings"), strict=True):
        seen[figure].append(Sighting(*sighting))
    page.wait_for_function(AT_REST, polling=50)


def play(table: Page, bare: Page, seen: Sightings) -> None:
    """Up to the winning move, whose celebration would be in the way of Undo."""
    for move, game in list(steps(EASY_DEAL, EASY_WIN))[:-1]:
        cards = [f"c{each.card}" for each in game.last_turn]
        table.click(f"#c{move.card}", delay=PRESS_MS)
        table.wait_for_timeout(100)
        target = f"#p{move.target}" + move.card.suit * (move.target == "h")
        # The player's own card, going on home, would flatter the figure for auto-play.
        others = [card for card in cards if card != cards[0]]
        click(table, target, dict(zip((MOVE, AUTO_PLAY), (cards[0], *others), strict=False)), seen)
        click(bare, "#box", {BARE: "box"}, seen)
        click(table, "#undo", {UNDO: cards[-1]}, seen)
        press(table, "#redo", game.moves)
    press(table, "#restart", 0)


def press(table: Page, button: str, moves: int) -> None:
    if not table.is_visible(button):
        table.click("#open-menu")
    table.click(button)
    table.wait_for_selector(f'#board[data-moves="{moves}"]')
    table.wait_for_function(AT_REST, polling=50)


def new_page(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 1366, "height": 720})


def report(seen: Sightings, frame_ms: float) -> None:
    def spread(values: Sequence[float]) -> tuple[float, float]:
        return statistics.median(values), statistics.quantiles(values, n=20, method="inclusive")[-1]

    print(f"At {ROUND_TRIP_MS} ms round trip, with a frame of {frame_ms:.1f} ms; median / 95th:")
    _, *usual = (statistics.median(values) for values in zip(*seen[BARE], strict=True))
    for figure in (BARE, MOVE, AUTO_PLAY, UNDO):
        frames, *times = (spread(values) for values in zip(*seen[figure], strict=True))
        print(f"{figure} ({len(seen[figure])}): in frame {frames[0]:.0f} / {frames[1]:.0f}")
        for what, (middle, slow), bare in zip(
            ("begins", "is on screen"), times, usual, strict=True
        ):
            print(
                f"  which {what} after {middle:.0f} / {slow:.0f} ms "
                f"({middle / frame_ms:.1f} / {slow / frame_ms:.1f} frames), {middle / bare:.2f}x"
            )


def main(games: int) -> None:
    seen: Sightings = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), FREECELL_SOLVER="off", FREECELL_RATE_LIMITS="off") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        table, bare = new_page(browser), new_page(browser)
        bare.set_content(BARE_PAGE)
        table.goto(f"{server.address}/deal/{EASY_DEAL}/", wait_until="networkidle")
        first_load = table.evaluate(TRANSFERS)
        # The stock and the service worker's files are fetched next, and must not be in the way.
        table.wait_for_timeout(3000)
        table.evaluate("performance.setResourceTimingBufferSize(100_000)")
        frame_ms = bare.evaluate(FRAME_TIME)
        table.context.new_cdp_session(table).send(
            "Network.emulateNetworkConditions",
            {"offline": False, "latency": ROUND_TRIP_MS}
            | {"downloadThroughput": -1, "uploadThroughput": -1},
        )
        for _ in range(games):
            play(table, bare, seen)
        answers = [body for kind, _, body in table.evaluate(TRANSFERS) if kind == "xmlhttprequest"]
        browser.close()

    report(seen, frame_ms)
    print(f"First load: {sum(each[1] for each in first_load):,} bytes, {len(first_load)} requests")
    print(f"Largest answer to an action: {max(answers):,} bytes compressed")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
