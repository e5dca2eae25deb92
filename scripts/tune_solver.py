"""Tune the solver's weights for one game, and write them into game/solver/kernel/tunings/.

    python -m scripts.tune_solver 1 2 last short --variant bakers --budgets 400 2000 --minutes 2

It uses only deals from 1,000,001 up, on which no figure is reported, and fresh ones in each
generation, so there is nothing to overfit.
"""

import argparse
import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

import numpy as np

from freecell_site.commands import game_flags
from freecell_site.folders import data_dir
from game.rules import deals, variants
from game.rules.position import Position
from game.rules.variants import Variant
from game.solver import Stop, Verdict, strategy
from game.solver.kernel import weights
from game.solver.kernel.driver import Kernel
from game.solver.kernel.native import Ints
from game.solver.kernel.weights import Attempt, Tuning, Weights
from scripts.evolution import Evolution

FIRST_DEAL = 1_000_001
CHUNK = 200
FAILURE = 4
"""What an attempt that settles nothing costs, in budgets, since others must follow it."""
NEVER = Stop()

Solved = tuple[Position, Sequence[int]]
Trial = Callable[[list[int]], float]
"""The cost of some weights on one generation's deals."""


def unsettled(
    kernel: Kernel, variant: Variant, first: int, earlier: Sequence[Attempt]
) -> Iterator[Ints]:
    """The deals that the earlier attempts leave open. No weights shorten the proof of a loss."""
    tuning = weights.tuning_for(variant)
    whole = [*tuning.quick, (tuning.last, 50_000)]
    for start in itertools.count(first, CHUNK):
        starts = kernel.deal(range(start, start + CHUNK), variant)
        if earlier:
            found = kernel.judge(starts, variant, earlier, NEVER)
            starts = starts[[each.verdict is Verdict.UNKNOWN for each in found]]
        found = kernel.judge(starts, variant, whole, NEVER)
        yield from starts[[each.verdict is Verdict.WINNABLE for each in found]]


def verdict_trials(
    kernel: Kernel, variant: Variant, place: int, options: argparse.Namespace
) -> Iterator[Trial]:
    """Few positions are better."""
    quick = weights.tuning_for(variant).quick
    budget = quick[place][1] if place < len(quick) else options.budget
    supply = unsettled(kernel, variant, options.first_deal, quick[:place])
    while True:
        starts = np.array(list(itertools.islice(supply, options.deals)))

        def trial(values: list[int], starts: Ints = starts) -> float:
            found = kernel.judge(starts, variant, [(Weights(*values), budget)], NEVER)
            return fmean(f.states * (FAILURE if f.verdict is Verdict.UNKNOWN else 1) for f in found)

        yield trial


def line_trials(kernel: Kernel, variant: Variant, options: argparse.Namespace) -> Iterator[Trial]:
    """Short lines are better. A narrow beam is cheap, and ranks weights much as a wide one."""
    attempts = weights.tuning_for(variant).quick
    positions = (deals.deal(str(n), variant) for n in itertools.count(options.first_deal))
    solved = ((start, kernel.search(start, attempts, NEVER).moves) for start in positions)
    while True:
        games = list(itertools.islice((game for game in solved if game[1]), options.deals))

        def trial(values: list[int], games: Sequence[Solved] = games) -> float:
            attempt = Weights(*values), strategy.DEFAULT_MAX_STATES
            found = (kernel.shorten(at, line, attempt, options.width, NEVER) for at, line in games)
            return fmean(len(finding.moves) for finding in found)

        yield trial


def tune(kernel: Kernel, variant: Variant, name: str, options: argparse.Namespace) -> None:
    tuning = weights.tuning_for(variant)
    sets, budgets = tuning.sets, [budget for _, budget in tuning.quick]
    names = [*(str(place + 1) for place in range(len(budgets))), "last", "short"]
    place = names.index(name)
    if name == "short":
        trials = line_trials(kernel, variant, options)
    else:
        trials = verdict_trials(kernel, variant, place, options)
    start = sets[names.index(options.start_from or name)]
    evolution = Evolution(start, options.step, options.population, options.seed)
    began, costs = time.process_time(), []
    for trial in trials:
        if (left := 1 - (time.process_time() - began) / (60 * options.minutes)) <= 0:
            break
        costs.append(evolution.advance(trial, pace=options.pace * left))
    tenth = max(1, len(costs) // 10)
    change = f"from {fmean(costs[:tenth]):.1f} to {fmean(costs[-tenth:]):.1f}"
    print(f"set {name}: {change} in {len(costs)} generations", flush=True)
    sets[place] = Weights(*evolution.best_guess())
    weights.save(variant, Tuning.of(sets, budgets))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="+", help="a quick attempt's number, last, or short")
    game_flags.add_to(parser)
    parser.add_argument("--budgets", type=int, nargs="+", help="new ones for the quick attempts")
    parser.add_argument("--start-from", help="another set to begin with")
    parser.add_argument("--minutes", type=float, default=5, help="of CPU time, for each set")
    parser.add_argument("--step", type=float, default=8, help="the first spread of each weight")
    parser.add_argument("--pace", type=float, default=0.5, help="the first learning rate")
    parser.add_argument("--population", type=int, default=64)
    parser.add_argument("--deals", type=int, default=60, help="for each generation")
    parser.add_argument("--budget", type=int, default=20_000, help="for the set 'last'")
    parser.add_argument("--width", type=int, default=12, help="for the set 'short'")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    options.first_deal = FIRST_DEAL + 10_000_000 * options.seed

    variant, kernel = variants.read(game_flags.given(options)), Kernel(data_dir() / "solver")
    if budgets := options.budgets:
        *quick, last, short = weights.tuning_for(variant).sets
        quick = (quick + [last] * len(budgets))[: len(budgets)]
        weights.save(variant, Tuning.of([*quick, last, short], budgets))
    for name in options.sets:
        tune(kernel, variant, name, options)


if __name__ == "__main__":
    main()
