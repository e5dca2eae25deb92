"""Measure the solver, beside Freecell Solver where the two can be compared.

    python -m benchmarks.solver [speed] [lines] [deals] [known] [limits]

Times are CPU times. The exit status is 1 if a figure misses its goal.
"""

from __future__ import annotations

import argparse
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import NamedTuple

from freecell_site.folders import data_dir
from game import rules, solver
from game.formats.export import write_board
from game.formats.moves import Dialect, parse_move
from game.importer.games import parse_game
from game.rules import deals
from game.rules.position import HOME, Position
from game.solver import Verdict

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared" / "data"
IMPOSSIBLE = ["11982", "146692", "186216", "455889", "495505", "512118", "517776", "781948"]
SOLVE = "import sys; from freecell_site.commands.solve import main; sys.exit(main(sys.argv[1:]))"

# The default budget does not settle this, so a search of it uses all its time and memory.
HARD_BOARD = """\
Freecells: -
: AC AD AH AS 3C 2H 4C 4D 3H 2C 3S 2S 2D 3D 4S 4H 8D QH 5D JD 9C QC KS TS KH KD TD KC 7H 6H 6C
: 8H JH JC
: 5C 9S 7C
: QS 5S 6D
: 9H 7S 9D
: 8S 6S 8C
: QD TH 5H
: TC 7D JS
# cells: 1
"""
SEARCHES_AT_ONCE = """
import sys
from concurrent.futures import ThreadPoolExecutor
from freecell_site.folders import data_dir
from game import solver
from game.importer.games import parse_game
board, threads, budget = parse_game(sys.argv[1]).start, int(sys.argv[2]), int(sys.argv[3])
solver.warm_up(data_dir() / "solver")
with ThreadPoolExecutor(threads) as pool:
    for answer in pool.map(solver.solve, [board] * threads, [budget] * threads):
        assert answer.states == budget
# Unlike getrusage, this peak leaves out the parent's memory.
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])
"""


class Figure(NamedTuple):
    what: str
    value: float
    at_most: float | None = None


class Run(NamedTuple):
    output: str
    cpu: float


def run(*command: object, text: str = "") -> Run:
    with subprocess.Popen(
        list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT
    ) as process:
        assert process.stdin
        assert process.stdout
        process.stdin.write(text)
        process.stdin.close()
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[0]} failed")
    return Run(output, usage.ru_utime + usage.ru_stime)


def ours(*arguments: object) -> Run:
    return run(sys.executable, "-c", SOLVE, "--json", *arguments)


def theirs(last: int) -> Run:
    return run("freecell-solver-range-parallel-solve", 1, last, last, "-l", "lg")


def speed() -> Iterator[Figure]:
    """Verdicts on deals 1-20000, less the time for one deal. Medians of five rounds."""
    rounds = [
        (
            ours("--verdict-only", "1-20000").cpu - ours("--verdict-only", "1").cpu,
            theirs(20_000).cpu - theirs(1).cpu,
        )
        for _ in range(5)
    ]
    yield Figure("--verdict-only, s", median(mine for mine, _ in rounds))
    yield Figure("-l lg, s", median(other for _, other in rounds))
    yield Figure("ratio", median(mine / other for mine, other in rounds), 1.0)


def player_moves(position: Position, moves: Iterable[rules.Move]) -> int:
    """Leaves out safe moves home, and all that follows once every column is in falling order."""
    total = 0
    for move in moves:
        if all(a.rank >= b.rank for c in position.columns for a, b in itertools.pairwise(c)):
            break
        total += not (move.target == HOME and rules.is_safe_home(position, move.card))
        position = rules.apply(position, move)
    return total


def their_line(position: Position) -> Iterator[rules.Move]:
    said = run("fc-solve", "-l", "lg", "-m", "-snx", "-", text=write_board(position)).output
    for text in said.partition("This game")[0].split():
        if text[0].isalnum():
            yield (move := parse_move(position, text, Dialect.EXPLICIT))
            position = position.shift(*move)


def timed(position: Position, budget: int) -> tuple[solver.Answer, float]:
    began = time.process_time()
    return solver.solve(position, budget), time.process_time() - began


def lines() -> Iterator[Figure]:
    """Short lines for deals 1-1000, replay included."""
    positions = [deals.deal(str(number)) for number in range(1, 1001)]
    answers, times = zip(*(timed(p, solver.DEFAULT_MAX_STATES) for p in positions), strict=True)
    lengths = map(player_moves, positions, (answer.line for answer in answers))
    yield Figure("player moves, mean", fmean(lengths), 36)
    yield Figure("-l lg's", fmean(player_moves(p, their_line(p)) for p in positions))
    yield Figure("time, mean, ms", 1000 * fmean(times), 50)
    yield Figure("time, 99th percentile, ms", 1000 * quantiles(times, n=100)[-1], 300)


def all_deals() -> Iterator[Figure]:
    """Deals 1-32000 with each line replayed, and the impossible deals of the first million."""
    wrong = 0
    for name in dict.fromkeys([*map(str, range(1, 32_001)), *IMPOSSIBLE]):
        verdict = solver.solve(deals.deal(name), shorten=False).verdict
        wrong += verdict is not (Verdict.LOST if name in IMPOSSIBLE else Verdict.WINNABLE)
    yield Figure("wrong or unknown", wrong, 0)


def labelled() -> Iterator[tuple[Position, bool]]:
    for row in map(json.loads, (SHARED / "verdicts.jsonl").read_text().splitlines()):
        yield parse_game(row["board"], {"cells": "4"}).start, row["winnable"]


def fewest_cells() -> Iterator[tuple[Position, bool]]:
    for name, cells in map(str.split, (SHARED / "fewest-cells.txt").read_text().splitlines()):
        yield deals.deal(name, cells=int(cells)), True
        if int(cells):
            yield deals.deal(name, cells=int(cells) - 1), False


def known() -> Iterator[Figure]:
    """Positions whose verdicts are known."""
    if not SHARED.is_dir():
        print("  skipped: the reference data is not in ../shared/data")
        return
    for name, cases in ("verdicts.jsonl", labelled()), ("fewest-cells.txt", fewest_cells()):
        tally: Counter[str] = Counter()
        for position, winnable in cases:
            verdict = solver.solve(position, shorten=False).verdict
            right = verdict is (Verdict.WINNABLE if winnable else Verdict.LOST)
            tally["unknown" if verdict is Verdict.UNKNOWN else "right" if right else "wrong"] += 1
        yield Figure(f"{name}: positions", tally.total())
        yield Figure(f"{name}: wrong", tally["wrong"], 0)
        yield Figure(f"{name}: unknown, %", 100 * tally["unknown"] / tally.total(), 1)


def limits() -> Iterator[Figure]:
    """Start-up, and searches that use their whole budget. Memory is a process's peak."""
    request, default = solver.REQUEST_MAX_STATES, solver.DEFAULT_MAX_STATES
    with tempfile.TemporaryDirectory() as folder:
        for what in "compiling, s", "loading from the cache, s":
            yield Figure(what, run(sys.executable, "-m", "game.solver", folder).cpu)
    yield Figure("a request's budget, s", timed(parse_game(HARD_BOARD).start, request)[1], 1.5)
    yield Figure("the default budget, s", timed(parse_game(HARD_BOARD).start, default)[1])
    for what, threads, budget in (
        ("loaded and idle", 1, 1),
        ("four requests at once", 4, request),
        ("the default budget", 1, default),
    ):
        done = run(sys.executable, "-c", SEARCHES_AT_ONCE, HARD_BOARD, threads, budget)
        yield Figure(f"{what}, MB", int(done.output) * 1024 / 1e6, 400)


PARTS: dict[str, Callable[[], Iterator[Figure]]] = {
    "speed": speed,
    "lines": lines,
    "deals": all_deals,
    "known": known,
    "limits": limits,
}


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    names = parser.parse_args(argv).parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")

    os.environ["FREECELL_SOLVER_QUIET"] = "1"  # Or fc-solve greets each board.
    run(sys.executable, "-m", "game.solver", data_dir() / "solver")
    solver.warm_up(data_dir() / "solver")
    missed = False
    for name in names:
        print(PARTS[name].__doc__, flush=True)
        for what, value, at_most in PARTS[name]():
            misses = at_most is not None and value > at_most
            goal = "" if at_most is None else f"{'MISSES' if misses else 'goal'} {at_most}"
            print(f"  {what:32}{value:9.2f}  {goal}".rstrip(), flush=True)
            missed |= misses
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
