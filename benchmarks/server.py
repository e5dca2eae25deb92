"""What a move costs the server: ``python -m benchmarks.server [PART ...]``. Needs wrk.

The two sides of each ratio take turns in one run, and the median of the rounds is printed.
"""

import argparse
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from benchmarks import crowd
from tests.support.server import ROOT, Server

ROUNDS, SECONDS = 5, 3
CROWDS, LOAD_SECONDS = (500, 1000, 2000, 3000), 45


@contextmanager
def site(
    workers: int = 1, solver: str = "off", limits: str = "off", checkout: Path = ROOT
) -> Iterator[Server]:
    settings = {
        "FREECELL_RATE_LIMITS": limits,
        "FREECELL_SOLVER": solver,
        "PYTHONPATH": str(checkout),
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--workers", str(workers), cwd=checkout, **settings) as server,
    ):
        yield server


def compare(
    what: str,
    this: Callable[[], float],
    that: Callable[[], float],
    unit: str = "ms",
    count: int = ROUNDS,
) -> None:
    rounds = [(this(), that()) for _ in range(count)]
    ratio = statistics.median(a / b for a, b in rounds)
    first, second = map(statistics.median, zip(*rounds, strict=True))
    print(f"{what}: {ratio:.2f}x ({first:,.3f} {unit} against {second:,.3f} {unit})", flush=True)


def cpu_ms(server: Server, seats: list[str], seconds: int = SECONDS) -> float:
    run = crowd.play(server, seats, connections=1, seconds=seconds)
    assert not run.errors, run
    return run.cpu_ms


def move() -> None:
    with site() as server:

        def by(script: list[str]) -> float:
            return cpu_ms(server, crowd.whole_games(server, 4, script))

        for route, script in (("/actions/", crowd.AS_THE_PAGE), ("/move/", crowd.WHOLE_GAME)):
            compare(
                f"CPU for a move by {route}, against /healthz/",
                partial(by, script),
                lambda: crowd.healthz_cpu_ms(server, connections=1, seconds=SECONDS),
            )


def languages() -> None:
    with site() as server:

        def cpu(code: str) -> float:
            return cpu_ms(server, crowd.whole_games(server, 4, language=code), seconds=1)

        what = "CPU for a move in Russian, against English"
        compare(what, partial(cpu, "ru"), partial(cpu, "en"), count=25)


def long_game() -> None:
    with site() as server:
        players = {turns: [server.player() for _ in range(3)] for turns in (2000, 20)}
        for turns, group in players.items():
            for player in group:
                player.start("1", "1a 2b" + " ac ca" * (turns // 2 - 1))

        def at(turns: int) -> float:
            for player in players[turns]:
                if player.get("/").piles["d"]:
                    player.post("/undo/")
            script = ["/move/?card=2H&to=d", "/undo/"]
            return cpu_ms(server, [crowd.seat(player, script) for player in players[turns]])

        compare(
            "CPU for a move or undo at turn 2,000, against 20", lambda: at(2000), lambda: at(20)
        )


def many_sessions() -> None:
    with site() as large, site() as small:
        for server, rows in ((large, 100_000), (small, 100)):
            crowd.whole_games(server, 1)
            _copy_session(server.data_dir / "freecell.sqlite3", rows)
        compare(
            "CPU for a move with 100,000 sessions, against 100",
            lambda: cpu_ms(large, crowd.whole_games(large, 4)),
            lambda: cpu_ms(small, crowd.whole_games(small, 4)),
        )


def load(crowds: Sequence[int] = CROWDS, seconds: int = LOAD_SECONDS) -> None:
    # Not at the top: tests import this file, on Windows too.
    import resource

    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    for players in crowds:
        with site(workers=2) as server:
            seats = crowd.cloned(server, players + 4)
            run = crowd.play(server, seats, connections=players, seconds=seconds, pause_ms=3000)
        print(
            f"{players:,} players, each moving every 3 s: {run.requests:,} moves, "
            f"{run.errors} errors, median {run.median_ms:.1f} ms, "
            f"99th percentile {run.slowest_ms:.1f} ms, CPU {run.cpu_ms:.2f} ms a move",
            flush=True,
        )


def start() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server, times = Server(Path(folder), FREECELL_SOLVER="on"), []
        for _ in range(ROUNDS + 1):
            began = time.perf_counter()
            with server:
                assert server.player().get("/").board
                times.append(time.perf_counter() - began)
                server.wait_for_the_solver()
    later = statistics.median(times[1:])
    print(f"Start to first page: {times[0]:.2f} s the first time, then {later:.2f} s")


def _copy_session(database: Path, rows: int) -> None:
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(
            """WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT ?)
            INSERT INTO django_session (session_key, session_data, expire_date)
            SELECT lower(hex(randomblob(16))), session_data, expire_date
            FROM numbers, (SELECT * FROM django_session LIMIT 1)""",
            [rows],
        )


def main() -> None:
    parts: dict[str, Callable[[], None]]
    parts = {
        part.__name__: part for part in (move, languages, long_game, many_sessions, load, start)
    }
    parser = argparse.ArgumentParser(description="What a move costs the server.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default: all")
    parser.add_argument(
        "--players", type=int, nargs="+", default=CROWDS, help="for load; default: %(default)s"
    )
    parser.add_argument(
        "--seconds", type=int, default=LOAD_SECONDS, help="for load; default: %(default)s"
    )
    options = parser.parse_args()
    parts["load"] = partial(load, options.players, options.seconds)
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    for name in options.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
