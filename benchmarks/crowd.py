"""Sets up real players on a real server, and has wrk play their games."""

import itertools
import json
import re
import secrets
import sqlite3
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import psutil

from game.rules import Move
from tests.support.games import EASY_DEAL, EASY_WIN, steps
from tests.support.player import Player
from tests.support.server import Server

_SCRIPT = Path(__file__).with_name("players.lua")
_MOVES = [move for move, _ in steps(EASY_DEAL, EASY_WIN)]
_AGAIN = f"/new/?deal={EASY_DEAL}"


def _as_action(move: Move) -> str:
    action = {"do": "move", "card": move.card, "to": move.target, "autoplay": "safe"}
    return "/actions/?" + urlencode({"actions": json.dumps([action], separators=(",", ":"))})


WHOLE_GAME = [*(f"/move/?card={move.card}&to={move.target}" for move in _MOVES), _AGAIN]
AS_THE_PAGE = [*map(_as_action, _MOVES), _AGAIN]
"""The same game, with each move a batch of one."""


class Run(NamedTuple):
    requests: int
    errors: int
    median_ms: float
    slowest_ms: float
    """The 99th percentile."""
    cpu_ms: float
    """The server's, for each request."""


def seat(player: Player, script: Sequence[str], at: int = 0) -> str:
    """A player's line for `players.lua`."""
    cookies, seen = player.transport.cookies, player.screen.inputs
    cookie = "; ".join(f"{name}={each.value}" for name, each in cookies.items())
    board = [seen["game"], seen["rev"], player.screen["origin"]]
    parts = [cookie, cookies["csrftoken"].value, *board, at, " ".join(script)]
    return "\t".join(map(str, parts))


def whole_games(
    server: Server, count: int, script: Sequence[str] = AS_THE_PAGE, language: str = ""
) -> list[str]:
    """Players at different points of a game, which each wins and then deals again."""
    seats = []
    for number in range(count):
        player, at = server.player(), number % len(_MOVES)
        if language:
            player.post("/settings/", language=language)
        player.start(EASY_DEAL, " ".join(EASY_WIN.split()[:at]))
        seats.append(seat(player, script, at))
    return seats


def cloned(server: Server, count: int, script: Sequence[str] = AS_THE_PAGE) -> list[str]:
    """As `whole_games`, but quicker: one game's worth of players, with their sessions copied."""
    seats = []
    originals = itertools.cycle(whole_games(server, len(_MOVES), script))
    with closing(sqlite3.connect(server.data_dir / "freecell.sqlite3")) as database, database:
        for line in itertools.islice(originals, count):
            old, new = re.findall(r"freecell_session=(\w+)", line)[0], secrets.token_hex(16)
            database.execute(
                """INSERT INTO django_session (session_key, session_data, expire_date)
                SELECT ?, session_data, expire_date FROM django_session WHERE session_key = ?""",
                [new, old],
            )
            # An origin begins with its session's mark, which a copy must go without.
            seats.append(re.sub(r"\t\w+:", "\t:", line.replace(old, new), count=1))
    return seats


def play(
    server: Server, seats: list[str], connections: int, seconds: int, pause_ms: int = 0
) -> Run:
    """There must be a few more seats than connections: wrk asks for one request in advance."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "players")
        file.write_text("\n".join(seats))
        rest = [
            "-s",
            str(_SCRIPT),
            server.address,
            "--",
            str(file),
            str(pause_ms),
            str(connections),
        ]
        output, cpu = _wrk(server, connections, seconds, *rest)
    requests, errors, median, slowest = map(int, output.rpartition("result")[2].split())
    return Run(requests, errors, median / 1000, slowest / 1000, 1000 * cpu / requests)


def healthz_cpu_ms(server: Server, connections: int, seconds: int) -> float:
    output, cpu = _wrk(server, connections, seconds, f"{server.address}/healthz/")
    return 1000 * cpu / int(re.findall(r"(\d+) requests in", output)[0])


def _wrk(server: Server, connections: int, seconds: int, *rest: str) -> tuple[str, float]:
    parent = psutil.Process(server.process.pid)
    processes = [parent, *parent.children()]

    def cpu() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    before = cpu()
    command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=10s", *rest]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=seconds + 60)
    return done.stdout, cpu() - before
