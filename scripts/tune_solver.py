"""Tune one set of the solver's weights, and write it into game/solver/kernel/weights.json.

    python -m scripts.tune_solver first --minutes 5

It uses only deals from 1,000,001 up, on which no figure is reported, and fresh ones in each
generation, so there is nothing to overfit.
"""

import argparse
import itertools
import json
import math
import time
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

import numpy as np

from freecell_site.folders import data_dir
from game.rules import deals
from game.rules.position import Position
from game.solver import Stop, Verdict, strategy
from game.solver.kernel import weights
from game.solver.kernel.driver import Kernel
from game.solver.kernel.native import Ints
from game.solver.kernel.weights import Weights
from scripts.evolution import Evolution

FIRST_DEAL = 1_000_001
CHUNK = 200
FAILURE = 6
"""What an attempt that settles nothing costs, in budgets, since others must follow it."""
NEVER = Stop()

Solved = tuple[Position, Sequence[int]]
Trial = Callable[[list[int]], float]
"""The cost of some weights on one generation's deals."""


def chunks(first: int) -> Iterator[range]:
    return (range(start, start + CHUNK) for start in itertools.count(first, CHUNK))


def unsettled(kernel: Kernel, first: int, cells: int, earlier: Sequence[str]) -> Iterator[Ints]:
    """The deals that the earlier attempts leave open."""
    known = weights.load()
    attempts = [(known[name], dict(strategy.QUICK_ATTEMPTS)[name]) for name in earlier]
    for numbers in chunks(first):
        starts = kernel.deal(numbers)
        if attempts:
            found = kernel.judge(starts, cells, attempts, NEVER)
            starts = starts[[finding.verdict is Verdict.UNKNOWN for finding in found]]
        yield from starts


def verdict_trials(kernel: Kernel, name: str, options: argparse.Namespace) -> Iterator[Trial]:
    """Few positions are better. The root keeps one hard deal from outweighing the rest."""
    quick = dict(strategy.QUICK_ATTEMPTS)
    earlier = list(itertools.takewhile(name.__ne__, quick))
    budget = quick.get(name, options.budget)
    supply = unsettled(kernel, options.first_deal, options.cells, earlier)
    while True:
        starts = np.array(list(itertools.islice(supply, options.deals)))

        def trial(values: list[int], starts: Ints = starts) -> float:
            found = kernel.judge(starts, options.cells, [(Weights(*values), budget)], NEVER)
            spent = (f.states * (FAILURE if f.verdict is Verdict.UNKNOWN else 1) for f in found)
            return fmean(map(math.sqrt, spent)) ** 2

        yield trial


def line_trials(kernel: Kernel, _name: str, options: argparse.Namespace) -> Iterator[Trial]:
    """Short lines are better. A narrow beam is cheap, and ranks weights much as a wide one."""
    known = weights.load()
    attempts = [(known[name], budget) for name, budget in strategy.QUICK_ATTEMPTS]
    positions = (deals.deal(str(n), options.cells) for n in itertools.count(options.first_deal))
    solved = ((start, kernel.search(start, attempts, NEVER).moves) for start in positions)
    while True:
        games = list(itertools.islice((game for game in solved if game[1]), options.deals))

        def trial(values: list[int], games: Sequence[Solved] = games) -> float:
            attempt = Weights(*values), strategy.DEFAULT_MAX_STATES
            found = (kernel.shorten(at, line, attempt, options.width, NEVER) for at, line in games)
            return fmean(len(finding.moves) for finding in found)

        yield trial


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("name", help="the set to tune")
    parser.add_argument("--start-from", help="another set to begin with")
    parser.add_argument("--minutes", type=float, default=5, help="of CPU time")
    parser.add_argument("--step", type=float, default=8, help="the first spread of each weight")
    parser.add_argument("--pace", type=float, default=0.5, help="the first learning rate")
    parser.add_argument("--population", type=int, default=64)
    parser.add_argument("--deals", type=int, default=60, help="for each generation")
    parser.add_argument("--cells", type=int, default=4)
    parser.add_argument("--budget", type=int, default=50_000, help="for the set 'last'")
    parser.add_argument("--width", type=int, default=12, help="for the set 'short'")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    options.first_deal = FIRST_DEAL + 10_000_000 * options.seed

    kernel = Kernel(data_dir() / "solver")
    trials = line_trials if options.name == "short" else verdict_trials
    start = weights.load()[options.start_from or options.name]
    evolution = Evolution(start, options.step, options.population, options.seed)
    began = time.process_time()
    costs = []
    for generation, trial in enumerate(trials(kernel, options.name, options), start=1):
        left = 1 - (time.process_time() - began) / (60 * options.minutes)
        if left <= 0:
            break
        costs.append(evolution.advance(trial, pace=options.pace * left))
        if generation % 50 == 0:
            print(f"generation {generation}: {fmean(costs[-50:]):.2f}", flush=True)
    sets = weights.load() | {options.name: Weights(*evolution.best_guess())}
    plain = {name: costs._asdict() for name, costs in sets.items()}
    weights.FILE.write_text(json.dumps(plain, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
