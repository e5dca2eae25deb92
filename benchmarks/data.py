"""What a full browser costs everyone: ``python -m benchmarks.data``. Needs wrk."""

import json
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from benchmarks import crowd
from benchmarks.server import compare, cpu_ms, site
from tests.support.games import EASY_DEAL, EASY_WIN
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


def _peak_mb(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024


if __name__ == "__main__":
    full_shelf()
    loading()
    flood()
