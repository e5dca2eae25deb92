"""How soon a returning player can move, with the service worker and without it.

Run as ``python -m benchmarks.returning [VISITS]``. Each visit opens ``/`` in a new tab, on a
profile that has played before, through a line that takes 400 ms there and back.
A time runs from the start of that navigation to the first frame on screen in which the player's
game is laid out and takes a move. The move is then made, to show that it does.
"""

import asyncio
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.contact_sheet import QUIET
from tests.support.device import Device, get_ready
from tests.support.server import Server, prepared

ROUND_TRIP, HUNG = 0.4, 3600
"""In seconds."""
VISITS = 7
CASES = {
    "Browser restarted, a round trip to connect": (True, 1),
    "Browser restarted, connecting for free": (True, 0),
    "Browser running, connecting for free": (False, 0),
}

# A browser tells when a frame reached the screen only for new text, so that frame gets a dot.
WATCH = """window.playable = new Promise(resolve => {
    new PerformanceObserver(list => resolve(list.getEntries()[0].renderTime))
        .observe({type: "element"});
    document.addEventListener("table:start", () => {
        const dot = Object.assign(document.createElement("p"), {textContent: "."});
        dot.style.cssText = "position: fixed; top: 0; margin: 0";
        dot.setAttribute("elementtiming", "playable");
        document.body.append(dot);
    });
})"""


class SlowLine:
    """Carries bytes to a port on loopback and back, each way after half a round trip."""

    def __init__(self, port: int) -> None:
        self.port, self.delay, self.trips_to_connect = port, 0.0, 0

    @contextmanager
    def listening(self) -> Iterator[str]:
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._connect, "127.0.0.1", 0)
        listener = asyncio.run_coroutine_threadsafe(starting, loop).result()
        yield f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        loop.call_soon_threadsafe(listener.close)

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(2 * self.delay * self.trips_to_connect)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        later = asyncio.get_running_loop().call_later
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                later(self.delay, writer.write, data)
        later(self.delay, writer.close)


def visit(device: Device, *, restart: bool) -> float:
    blank = device.start("about:blank") if restart else device.open("about:blank")
    blank.page.add_init_script(WATCH)
    # A person takes at least this long to reach for a bookmark.
    time.sleep(1.5)
    blank.page.goto("/")
    milliseconds: float = blank.page.evaluate("playable")
    blank.shows(deal=1, moves=1)
    blank.click_move("9C", "b")
    blank.type("undo")
    blank.page.close()
    return milliseconds


def report_hung_line(line: SlowLine, device: Device, visits: int) -> None:
    line.delay = HUNG
    for name, path in {"a bookmark": "/", "the daily deal": "/daily/"}.items():
        times = []
        for _ in range(visits):
            page = device.start("about:blank", script=WATCH).page
            time.sleep(1.5)
            page.goto(path)
            times.append(page.evaluate("playable"))
        print(
            f"On a hung line, {name}: {statistics.median(times):.0f} ms, at worst {max(times):.0f}"
        )


def main(visits: int) -> None:
    options = {"executable_path": shutil.which("chromium"), "args": QUIET}
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        chromium, sides = stack.enter_context(sync_playwright()).chromium, []
        for worker in ("off", "on"):
            server = stack.enter_context(Server(prepared(folder / worker), FREECELL_OFFLINE=worker))
            line = SlowLine(int(server.port))
            address = stack.enter_context(line.listening())
            device = Device(chromium, options, folder / f"profile-{worker}", address)
            table = device.start("/deal/1/")
            table.type("1a")
            if worker == "on":
                get_ready(table)
            table.page.close()
            stack.callback(device.close)
            visit(device, restart=False)
            sides.append((line, device))

        for name, (restart, trips) in CASES.items():
            for line, _ in sides:
                line.delay, line.trips_to_connect = ROUND_TRIP / 2, trips
            times = [[visit(device, restart=restart) for _, device in sides] for _ in range(visits)]
            without, cached = map(statistics.median, zip(*times, strict=True))
            print(f"{name}: {cached:.0f} ms against {without:.0f} ms, {cached / without:.2f}x")
        report_hung_line(*sides[-1], visits)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else VISITS)
