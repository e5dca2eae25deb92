"""How soon a card moves after the hand does, and the bytes on the wire.

Run as ``python -m benchmarks.hand``. A whole deal is won by real clicks, with 150 ms added to
every round trip. Each move is timed from the input event to the first frame in which the card
is under way, and set against the frame time measured in the same run.
"""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from scripts.contact_sheet import QUIET
from tests.support.games import EASY_DEAL, EASY_WIN, steps
from tests.support.server import Server

ROUND_TRIP_MS = 150
PRESS_MS = 80
"""How long a finger stays down."""
GAMES = 4

WATCH = """() => {
    window.timings = [];
    let before = [];
    addEventListener("pointerup", () => {
        const card = document.querySelector("[data-selected]");
        before = [card, card?.parentElement];
    }, {capture: true});
    addEventListener("pointerup", async event => {
        const [card, pile] = before;
        if (!card) return;
        let frames = 0;
        do {
            await new Promise(requestAnimationFrame);
            frames++;
        } while (card.parentElement === pile || !card.getAnimations().length);
        timings.push([frames, performance.now() - event.timeStamp]);
    });
}"""
FRAME_TIME = """async () => {
    const start = await new Promise(requestAnimationFrame);
    for (let frame = 1; frame < 60; frame++) await new Promise(requestAnimationFrame);
    return (await new Promise(requestAnimationFrame) - start) / 60;
}"""
TRANSFERS = """() => performance.getEntries().filter(entry => "transferSize" in entry)
    .map(entry => [entry.name, entry.transferSize, entry.encodedBodySize])"""


def win(page: Page) -> None:
    for move, game in steps(EASY_DEAL, EASY_WIN):
        page.click(f"#c{move.card}", delay=PRESS_MS)
        page.wait_for_timeout(100)
        page.click(f"#p{move.target}" + "C" * (move.target == "h"), delay=PRESS_MS)
        page.wait_for_selector(f'#board[data-moves="{game.moves}"]:not(:has([data-flying]))')


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), FREECELL_SOLVER="off") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1366, "height": 720})
        page.goto(f"{server.address}/deal/{EASY_DEAL}/", wait_until="networkidle")
        first_load = page.evaluate(TRANSFERS)
        frame = page.evaluate(FRAME_TIME)
        page.context.new_cdp_session(page).send(
            "Network.emulateNetworkConditions",
            {"offline": False, "latency": ROUND_TRIP_MS}
            | {"downloadThroughput": -1, "uploadThroughput": -1},
        )
        page.evaluate(WATCH)
        for _ in range(GAMES):
            win(page)
            page.click("#restart")
            page.wait_for_selector('#board[data-moves="0"]:not(:has([data-flying]))')
        frames, delays = zip(*page.evaluate("timings"), strict=True)
        answers = [body for name, _, body in page.evaluate(TRANSFERS) if name.endswith("/move/")]
        browser.close()

    slow = statistics.quantiles(delays, n=20)[-1]
    print(f"{len(delays)} moves at {ROUND_TRIP_MS} ms round trip; a frame is {frame:.1f} ms")
    print(f"Under way in the very next frame: {frames.count(1) / len(frames):.0%}")
    print(f"Input to that frame, median: {statistics.median(delays):.1f} ms")
    print(f"Input to that frame, 95th percentile: {slow:.1f} ms ({slow / frame:.2f} frames)")
    print(f"First load: {sum(each[1] for each in first_load):,} bytes, {len(first_load)} requests")
    print(f"Largest answer to a move: {max(answers):,} bytes compressed")


if __name__ == "__main__":
    main()
