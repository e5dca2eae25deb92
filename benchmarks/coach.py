"""Whether searches get in the way: ``python -m benchmarks.coach``.

One player's moves are timed alone, and while two others ask for verdicts on hard positions
without pause. The two take turns in one run.
"""

import random
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks.server import ROUNDS, site
from game import deals
from game.addresses import address_of
from game.history import Game
from game.position import Position
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player

HARD = deals.deal("476", cells=2)
"""It uses up a request's whole budget."""


def move_times(player: Player) -> list[float]:
    times = []
    for move in EASY_WIN.split() * 2:
        if player.screen["state"] == "won":
            player.post("/restart/")
        time.sleep(0.05)
        player.play(move)
        times.append(player.transport.seconds)
    return times


def search_until(player: Player, enough: threading.Event) -> list[float]:
    """Shuffling the columns keeps a position as hard, and unknown to the server's memory."""
    times = []
    while not enough.is_set():
        columns = tuple(random.sample(HARD.columns, 8))
        answer = player.get(
            "/verdict/", game=address_of(Game.laid_out(Position(columns, HARD.cells))), rev=0
        )
        assert answer.verdict
        assert "busy" not in answer.text
        times.append(player.transport.seconds)
    return times


def main() -> None:
    with site(solver="on") as server, ThreadPoolExecutor(2) as pool:
        server.wait_for_the_solver()
        worker, player = psutil.Process(server.workers()[0].pid), server.player()
        player.start(EASY_DEAL)
        alone: list[float] = []
        beside: list[float] = []
        searches: list[float] = []
        memory = 0
        for _ in range(ROUNDS):
            alone += move_times(player)
            enough = threading.Event()
            searchers = [pool.submit(search_until, server.player(), enough) for _ in range(2)]
            try:
                beside += move_times(player)
                memory = max(memory, worker.memory_info().rss)
            finally:
                enough.set()
            searches += [seconds for each in searchers for seconds in each.result()]

    usual, slowed = statistics.median(alone), statistics.median(beside)
    print(f"Median move: {slowed * 1000:.1f} ms beside two searches, {usual * 1000:.1f} ms alone")
    print(f"Ratio: {slowed / usual:.2f}x")
    print(f"{len(searches)} searches: median {statistics.median(searches):.2f} s, ", end="")
    print(f"longest {max(searches):.2f} s")
    print(f"The worker's memory while it searched, sampled: {memory / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
