"""Whether searches get in the way: ``python -m benchmarks.coach [PART ...]``.

One player's moves are timed alone, and beside others' searches. The two take turns in one run.
"""

import random
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks.parts import chosen
from benchmarks.server import ROUNDS, site
from game.play.addresses import address_of
from game.play.history import Game
from game.rules import deals
from game.rules.position import Position
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.server import Server

HARD = deals.deal("476", cells=2)
"""It uses up a request's whole budget."""
CROWD = 30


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
        # A standing verdict gives way to a crowd of hints.
        if "data-passing" in answer.text:
            time.sleep(0.1)
        else:
            times.append(player.transport.seconds)
    return times


def hard() -> None:
    """Two players ask for verdicts on hard positions without pause."""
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


def hints() -> None:
    """A crowd presses Hint at the same moment, each player in a deal of their own."""
    with site(solver="on") as server:
        server.wait_for_the_solver()
        _crowd(server, searchers=0)
        _crowd(server, searchers=4)


def _crowd(server: Server, searchers: int) -> None:
    mover, crowd = server.player(), [server.player() for _ in range(CROWD)]
    mover.start("1", "1a 2b")
    together = threading.Barrier(CROWD)

    def move() -> float:
        time.sleep(0.02)
        mover.play("ac" if mover.screen.piles["a"] else "ca")
        return float(mover.transport.seconds)

    def hint(player: Player) -> tuple[bool, float]:
        together.wait()
        return "You can win in" in player.post("/hint/").status, player.transport.seconds

    alone: list[float] = []
    beside: list[float] = []
    answers: list[tuple[bool, float]] = []
    with ThreadPoolExecutor(CROWD + searchers) as pool:
        for _ in range(ROUNDS):
            for player in crowd:
                player.start(random.randint(32_001, 100_000))
            alone += [move() for _ in range(30)]
            enough = threading.Event()
            others = [pool.submit(search_until, server.player(), enough) for _ in range(searchers)]
            try:
                time.sleep(0.2)
                asking = [pool.submit(hint, player) for player in crowd]
                while not all(each.done() for each in asking):
                    beside.append(move())
            finally:
                enough.set()
            answers += [each.result() for each in asking]
            for each in others:
                each.result()

    winning, waits = zip(*answers, strict=True)
    usual, slowed = statistics.median(alone), statistics.median(beside)
    print(f"{CROWD} hints at once, beside {searchers} players with hard positions:")
    print(f"  {sum(winning)} of {len(winning)} were winning hints")
    print(f"  Wait: median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s")
    print(f"  Median move: {slowed / usual:.2f}x ({slowed * 1000:.1f} ms against ", end="")
    print(f"{usual * 1000:.1f} ms); longest {max(beside) * 1000:.0f} ms")


def main() -> None:
    for part in chosen("Whether searches get in the way.", hard, hints):
        part()


if __name__ == "__main__":
    main()
