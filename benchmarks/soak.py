"""Whether a worker's memory stops growing: ``python -m benchmarks.soak [--rounds N]``.

Visitors use every feature of a real server, several at once. The worker's resident memory is read
after each round. The exit status is 1 unless the last third of the readings is level with the
third before it.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import NamedTuple

import psutil

from benchmarks import visits
from benchmarks.server import site
from tests.support.server import Server

ROUNDS = 60
AT_ONCE = 4
LEVEL = 1.02
"""The most that a third's median may be, against that of the third before."""
_MB = 2**20
_LOOK_AGAIN_SECONDS = 0.05


class Reading(NamedTuple):
    requests: int
    resting_mb: float
    peak_mb: float


def readings(server: Server, rounds: int) -> Iterator[Reading]:
    worker, statuses = psutil.Process(server.workers()[0].pid), list[int]()

    def resident() -> float:
        return worker.memory_info().rss / _MB

    print(f"Before the first visit: {resident():.0f} MB", flush=True)
    with ThreadPoolExecutor(AT_ONCE) as pool:
        for number in range(rounds):
            going = [
                pool.submit(
                    visit, visits.Site(server, statuses), random.Random(f"{number} {place}")
                )
                for place, visit in enumerate(visits.ROUND)
            ]
            peak = resident()
            while wait(going, _LOOK_AGAIN_SECONDS).not_done:
                peak = max(peak, resident())
            for each in going:
                each.result()
            assert max(statuses) < 500, "the server failed a request"
            yield Reading(len(statuses), resident(), peak)


def thirds(resting: Sequence[float]) -> list[float]:
    """Medians, since one reading may be several MB from the next."""
    size = len(resting) // 3
    return [statistics.median(resting[-size * back :][:size]) for back in (3, 2, 1)]


def is_level(resting: Sequence[float]) -> bool:
    _, middle, last = thirds(resting)
    return last <= middle * LEVEL


def main() -> None:
    parser = argparse.ArgumentParser(description="Whether a worker's memory stops growing.")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="default: %(default)s")
    rounds = parser.parse_args().rounds
    if rounds < 3:
        parser.error("it takes at least 3 rounds")
    resting, peak = [], 0.0
    with site(solver="on") as server:
        server.wait_for_the_solver()
        began = time.monotonic()
        for each in readings(server, rounds):
            resting.append(each.resting_mb)
            peak = max(peak, each.peak_mb)
            print(
                f"{each.requests:>7,} requests, {(time.monotonic() - began) / 60:4.1f} min: "
                f"{each.resting_mb:.0f} MB at rest, {each.peak_mb:.0f} MB at the peak",
                flush=True,
            )
    print("At rest, by thirds:", "; ".join(f"{each:.0f} MB" for each in thirds(resting)))
    print(f"Highest peak: {peak:.0f} MB")
    if not is_level(resting):
        sys.exit("The worker's memory is still growing.")
    print("The worker's memory is level.")


if __name__ == "__main__":
    main()
