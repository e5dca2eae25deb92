"""What a full browser costs everyone: ``python -m benchmarks.data``. Needs wrk."""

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

from benchmarks import crowd
from benchmarks.server import compare, cpu_ms, site
from tests.support.devices import invite
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.page import Page
from tests.support.player import Player
from tests.support.server import Server

RECORDS, GAMES = 20_000, 200


def data_file(server: Server, records: int, turns: int) -> bytes:
    """So many wins, and a full shelf of games of so many turns."""
    player = server.player()
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/import/", text="#1\n# dialect: explicit\n1a 2b" + " ac ca" * (turns // 2 - 1))
    file = json.loads(player.get("/stats/download/").text)
    file["records"] = [file["records"][0] | {"game_id": f"r{n}"} for n in range(records)]
    file["games"] = [file["games"][0] | {"id": f"g{n}"} for n in range(GAMES + 1)]
    return json.dumps(file, separators=(",", ":")).encode()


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


def full_shelf() -> None:
    with site() as server:
        file = data_file(server, records=0, turns=2000)
        full, bare = ([server.player() for _ in range(3)] for _ in range(2))
        for player in full:
            assert upload(server, player, file) == 303
            player.post("/discard/", discard="g0")

        def cost(players: list[Player]) -> float:
            for player in players:
                player.post("/discard/", discard=player.get("/").inputs["game"])
                player.post("/new/", deal="1", rev=None)
            script = ["/move/?card=6S&to=a", "/undo/"]
            return cpu_ms(server, [crowd.seat(player, script) for player in players])

        what = f"CPU for a move or undo with {GAMES} long unfinished games, against none"
        compare(what, lambda: cost(full), lambda: cost(bare))


def career_file(server: Server, records: int, unfinished: int = 0) -> bytes:
    """The numbered deals in order, over the last half year. One game in ten is lost."""
    file, now = json.loads(data_file(server, 1, turns=100)), datetime.now(UTC)
    (win,), shelf = file["records"], file["games"][:unfinished]
    file["games"] = [game | {"own": True, "recorded": True} for game in shelf]
    left = {n * (records // unfinished): game["id"] for n, game in enumerate(shelf)}
    file["records"] = []
    for n in range(records):
        moment = (now - timedelta(weeks=26) * (1 - n / records)).isoformat()
        record = win | {"game_id": f"r{n}", "deal_id": str(n + 1), "grade": "normal"}
        record |= {"begun": moment, "changed": moment, "solver_moves": 70}
        record |= {"result": "lost"} if n % 10 == 4 else {}
        record |= {"game_id": left[n], "result": "open", "replay": ""} if n in left else {}
        file["records"].append(record)
    return json.dumps(file, separators=(",", ":")).encode()


def many_records() -> None:
    # Room for the games that are played below.
    most, day = RECORDS - 200, (datetime.now(UTC) - timedelta(weeks=6)).date()
    pages = ("/stats/", f"/stats/games/?day={day}", "/stats/deals/", "/settings/")
    with site() as server:
        few, many, shelved = (server.player() for _ in range(3))
        for player, sizes in ((few, (20,)), (many, (most,)), (shelved, (most, GAMES - 1))):
            assert upload(server, player, career_file(server, *sizes)) == 303
        (worker,) = server.workers()

        def cpu(ask: Callable[[], Page]) -> float:
            before = _cpu_ms(worker.pid)
            assert ask().code == 200
            return _cpu_ms(worker.pid) - before

        def page(player: Player, address: str) -> float:
            return statistics.median(cpu(lambda: player.get(address)) for _ in range(20))

        def game(player: Player) -> float:
            first, *middle, last = EASY_WIN.split()
            player.get("/")
            player.start(EASY_DEAL)
            begun = cpu(lambda: player.post("/move/", move=first))
            player.play(" ".join(middle))
            return begun + cpu(lambda: player.post("/move/", move=last))

        costs = {address: partial(page, address=address) for address in pages}
        for what, cost in (costs | {"a first move and a win": partial(game)}).items():
            for player, more in ((many, ""), (shelved, f", {GAMES - 1} unfinished")):
                title = f"CPU for {what} with {most:,} games{more}, against 20"
                compare(title, partial(cost, player), partial(cost, few))


def loading() -> None:
    for workers in (1, 2):
        with site(workers) as server, ThreadPoolExecutor() as pool:
            file, other = data_file(server, RECORDS, turns=40), server.player()
            other.start("1", "1a")
            usual = statistics.median(_undo_and_redo(other) for _ in range(100))
            began, waits = time.perf_counter(), []
            load = pool.submit(upload, server, server.player(), file)
            while not load.done():
                waits.append(_undo_and_redo(other))
            assert load.result() == 303
            print(
                f"Loading {len(file) / 2**20:.1f} MB on {workers} worker(s): "
                f"{time.perf_counter() - began:.1f} s. {2 * len(waits)} moves meanwhile, none "
                f"refused: median {statistics.median(waits) / usual:.1f}x the usual "
                f"{1000 * usual:.0f} ms, longest {1000 * max(waits):.0f} ms",
                flush=True,
            )


def linking() -> None:
    with site() as server, ThreadPoolExecutor() as pool:
        full, guest, other = (server.player() for _ in range(3))
        assert upload(server, full, career_file(server, RECORDS)) == 303
        other.start("1", "1a")
        for what in ("A device joins", "It leaves", "It joins again"):
            address = "/devices/leave/" if "leaves" in what else invite(full)
            done, waits = pool.submit(guest.post, address), []
            while not done.done():
                waits.append(_undo_and_redo(other))
            assert done.result().code == 200
            longest = f"{max(waits):.2f} s"
            print(f"{what}, with {RECORDS:,} records: another's longest wait {longest}", flush=True)


def flood() -> None:
    with site() as server:
        player, (worker,) = server.player(), server.workers()
        upload(server, player, b"{}")
        before, began = _peak_mb(worker.pid), time.perf_counter()
        assert upload(server, player, b"[" + b"{}," * 4_000_000 + b"{}]") == 400
        seconds, more = time.perf_counter() - began, _peak_mb(worker.pid) - before
        print(f"Refusing 12 MB of empty objects: {seconds:.2f} s, and {more} MB more at the peak")


def _undo_and_redo(player: Player) -> float:
    """The longer wait of the two."""
    waits = []
    for path in ("/undo/", "/redo/"):
        assert player.post(path).code == 200
        waits.append(float(player.transport.seconds))
    return max(waits)


def _cpu_ms(pid: int) -> float:
    """The scheduler's own count, as the usual one moves in steps longer than a request."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e6


def _peak_mb(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024


if __name__ == "__main__":
    full_shelf()
    many_records()
    loading()
    linking()
    flood()
