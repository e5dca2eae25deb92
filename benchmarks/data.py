"""What a full browser costs everyone: ``python -m benchmarks.data [PART ...]``."""

import json
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import TypeVar

from benchmarks.parts import chosen
from benchmarks.server import compare, site
from game.play.history import Game
from tests.support.devices import invite
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.page import Page
from tests.support.player import Player
from tests.support.server import Server

DEALS, GAMES = 20_000, 200

_T = TypeVar("_T")


def career(server: Server, deals: range, unfinished: int = 0, turns: int = 100) -> bytes:
    """A download of these numbered deals, played in order over the last half year.

    One in ten is lost, and another is won at the second try. So many more are left unfinished.
    """
    player, now = server.player(), datetime.now(UTC)
    player.start(EASY_DEAL, EASY_WIN)
    file = json.loads(player.get("/stats/download/").text)
    (win,) = file["deals"][0]["tries"]
    file["deals"] = []
    for place, number in enumerate(deals):
        moment = now - timedelta(weeks=26) * (1 - place / len(deals))
        begun, ended = moment.isoformat(), (moment + timedelta(seconds=1)).isoformat()
        won = win | {"game_id": f"w{number}", "win": f"w{number}", "changed": ended}
        failed = {"game_id": f"f{number}", "changed": begun, "turns": "6S1a " * 30, "moves": 30}
        tries = {
            4: [failed | {"state": "given up"}],
            7: [failed | {"state": "restarted"}, won | {"number": 2}],
        }.get(number % 10, [won])
        deal = {"address": f"/deal/{number}/", "grade": "normal", "solver_moves": 70}
        file["deals"].append(deal | {"tries": tries})
    for number in range(10**6, 10**6 + unfinished):
        card = Game.dealt(str(number)).position.columns[0][-1]
        moves = f"{card}1a " + f"{card}ab {card}ba " * (turns // 2)
        left = {"game_id": f"u{number}", "changed": now.isoformat(), "turns": moves, "moves": 1}
        file["deals"].append({"address": f"/deal/{number}/", "tries": [left]})
    return json.dumps(file, separators=(",", ":")).encode()


def first(deals: int) -> range:
    return range(1, deals + 1)


def upload(server: Server, player: Player, content: bytes) -> int:
    player.post("/settings/")
    cookies = player.transport.cookies
    head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="data"\r\n\r\n'
    headers = {
        "Content-Type": "multipart/form-data; boundary=x",
        "Cookie": cookies.output(attrs=[], header="", sep=";"),
        "X-CSRFToken": cookies["csrftoken"].value,
    }
    with closing(HTTPConnection("127.0.0.1", int(server.port), timeout=300)) as connection:
        connection.request("POST", "/stats/load/", head + content + b"\r\n--x--\r\n", headers)
        return connection.getresponse().status


def with_data(server: Server, content: bytes) -> Player:
    player: Player = server.player()
    assert upload(server, player, content) == 303
    return player


def moving() -> None:
    with site() as server:
        files = {
            "20 deals": career(server, first(20)),
            f"{DEALS:,} deals": career(server, first(DEALS)),
            f"{GAMES - 1} long unfinished games": career(server, first(20), GAMES - 1, turns=2000),
        }
        few, *others = ((what, with_data(server, file)) for what, file in files.items())

        def cost(player: Player) -> float:
            player.get("/")
            player.start("1", "1a")
            steps = partial(player.post, "/move/", move="2b"), partial(player.post, "/undo/")
            return statistics.mean(_cpu(server, step) for step in steps * 100)

        for what, player in others:
            title = f"CPU for a move or undo with {what}, against {few[0]}"
            compare(title, partial(cost, player), partial(cost, few[1]))


def pages() -> None:
    day = (datetime.now(UTC) - timedelta(weeks=6)).date()
    addresses = ("/stats/", f"/stats/games/?day={day}", "/stats/deals/", "/settings/")
    with site() as server:
        few = with_data(server, career(server, first(20)))
        # One short of the limit, which leaves room for the deal that is played below.
        many = {size: with_data(server, career(server, first(size - 1))) for size in (2000, DEALS)}
        cpu = partial(_cpu, server)

        def page(player: Player, address: str) -> float:
            return statistics.median(cpu(lambda: player.get(address)) for _ in range(20))

        def game(player: Player) -> float:
            opening, *middle, last = EASY_WIN.split()
            player.get("/")
            player.start(EASY_DEAL)
            begun = cpu(lambda: player.post("/move/", move=opening))
            player.play(" ".join(middle))
            return begun + cpu(lambda: player.post("/move/", move=last))

        costs = {address: partial(page, address=address) for address in addresses}
        for what, cost in (costs | {"a first move and a win": partial(game)}).items():
            for size, player in many.items():
                title = f"CPU for {what} with {size:,} deals, against 20"
                compare(title, partial(cost, player), partial(cost, few))


def loading() -> None:
    for workers in (1, 2):
        with site(workers) as server:
            file, other = career(server, first(DEALS), GAMES), server.player()
            what = f"Loading {len(file) / 2**20:.1f} MB on {workers} worker(s)"
            assert _beside(other, what, partial(upload, server, server.player(), file)) == 303


def linking() -> None:
    with site() as server:
        other, file = server.player(), career(server, first(DEALS))

        def join(what: str, host: Player, guest: Player, code: int = 200) -> None:
            assert _beside(other, what, partial(guest.post, invite(host))).code == code

        full, guest = with_data(server, file), server.player()
        join(f"A new device joins one with {DEALS:,} deals", full, guest)
        _beside(other, "It leaves with a copy", partial(guest.post, "/devices/leave/"))
        join("It joins again", full, guest)
        join("One of those leaves to join a new device", server.player(), guest)
        stranger = with_data(server, career(server, range(DEALS + 1, 2 * DEALS)))
        join("A join with as many other deals is refused", full, stranger, 409)
        odd, even = (with_data(server, career(server, range(n, DEALS + 1, 2))) for n in (1, 2))
        join("Two different halves join", odd, even)


def flood() -> None:
    with site() as server:
        player, (worker,) = server.player(), server.workers()
        upload(server, player, b"{}")
        before, began = _peak_mb(worker.pid), time.perf_counter()
        assert upload(server, player, b"[" + b"{}," * 4_000_000 + b"{}]") == 400
        seconds, more = time.perf_counter() - began, _peak_mb(worker.pid) - before
        print(f"Refusing 12 MB of empty objects: {seconds:.2f} s, and {more} MB more at the peak")


def _beside(other: Player, what: str, work: Callable[[], _T]) -> _T:
    """Another player moves without pause while the work is done."""
    other.start("1", "1a")
    usual = statistics.median(_undo_and_redo(other) for _ in range(100))
    with ThreadPoolExecutor() as pool:
        began, done, waits = time.perf_counter(), pool.submit(work), [_undo_and_redo(other)]
        while not done.done():
            waits.append(_undo_and_redo(other))
    print(
        f"{what}: {time.perf_counter() - began:.1f} s. Another's moves meanwhile: median "
        f"{statistics.median(waits) / usual:.1f}x the usual {1000 * usual:.0f} ms, "
        f"longest {max(waits):.2f} s",
        flush=True,
    )
    return done.result()


def _undo_and_redo(player: Player) -> float:
    """The longer wait of the two."""
    waits = []
    for path in ("/undo/", "/redo/"):
        assert player.post(path).code == 200
        waits.append(float(player.transport.seconds))
    return max(waits)


def _cpu(server: Server, ask: Callable[[], Page]) -> float:
    (worker,) = server.workers()
    before = _cpu_ms(worker.pid)
    assert ask().code == 200
    return _cpu_ms(worker.pid) - before


def _cpu_ms(pid: int) -> float:
    """The scheduler's own count, as the usual one moves in steps longer than a request."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e6


def _peak_mb(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024


if __name__ == "__main__":
    for part in chosen(__doc__ or "", moving, pages, loading, linking, flood):
        part()
