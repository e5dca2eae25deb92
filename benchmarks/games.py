"""Measure the solver in the other games: ``python -m benchmarks.games [verdicts] [speed]``.

Both parts take deals 1-1000 of each game. Times are CPU times, in this process, on one thread.
"""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks import parts
from benchmarks.freecell_solver import COMPLETE, solver_for
from freecell_site.folders import data_dir
from game import solver
from game.formats.export import write_board
from game.rules import deals
from game.rules.variants import NAMED, USUAL, Variant, sized
from game.solver import REQUEST_MAX_STATES, Verdict

GAMES = [*NAMED.values(), *(sized(USUAL.name, *size) for size in ((6, 8), (7, 4), (10, 2)))]
DEALS, TRIAL_DEALS = range(1, 1001), range(1001, 1151)
# A win is already proved by its replay, so the referee's time goes to the losses.
REFEREE_ITERATIONS = {Verdict.WINNABLE: 100_000, Verdict.LOST: 10_000_000}
ROUNDS = 3

# Its own default, with and without its pruning; its complete search; and those of its 28 presets
# that came first or second in any of these games.
SETTINGS = [
    *("", "-sp r:tf", COMPLETE, "-l lg", "-l amateur-star", "-l conspiracy-theory"),
    *("-l cookie-monster", "-l enlightened-ostrich"),
]


def boards(variant: Variant, numbers: range) -> list[str]:
    return [write_board(deals.deal(str(number), variant)) for number in numbers]


def verdicts() -> None:
    """With a request's budget. Each line is replayed through the rules, or `solve` would raise."""
    print("Game            Winnable  Lost  Unknown | Referee: wins  losses  disagrees")
    for variant in GAMES:
        ours: dict[Verdict, list[str]] = {verdict: [] for verdict in Verdict}
        for number in DEALS:
            deal = deals.deal(str(number), variant)
            answer = solver.solve(deal, REQUEST_MAX_STATES, shorten=False)
            ours[answer.verdict].append(write_board(deal))
        pairs: Counter[tuple[Verdict, Verdict]] = Counter()
        for verdict, iterations in REFEREE_ITERATIONS.items():
            with solver_for(variant, COMPLETE, iterations) as referee:
                pairs.update((verdict, referee.verdict(board)) for board in ours[verdict])
        won, lost = Verdict.WINNABLE, Verdict.LOST
        print(
            f"{variant.key:16}{len(ours[won]):8}{len(ours[lost]):6}{len(ours[Verdict.UNKNOWN]):9} |"
            f"{pairs[won, won]:14}{pairs[lost, lost]:8}{pairs[won, lost] + pairs[lost, won]:11}",
            flush=True,
        )


def speed() -> None:
    """Freecell Solver's settings are chosen on other deals, as our weights were."""
    print("Game            Ours, ms  Theirs, ms  Ratio  Their settings")
    for variant in GAMES:
        trial, texts = boards(variant, TRIAL_DEALS), boards(variant, DEALS)
        best = min(SETTINGS, key=lambda each: _theirs(variant, each, trial))
        ours = partial(solver.judge_numbered, DEALS, variant, REQUEST_MAX_STATES)
        rounds = [(_timed(ours), _theirs(variant, best, texts)) for _ in range(ROUNDS)]
        mine, other = (1000 * median(each) / len(DEALS) for each in zip(*rounds, strict=True))
        ratio = median(one / two for one, two in rounds)
        print(f"{variant.key:16}{mine:8.3f}{other:12.3f}{ratio:7.2f}  {best}", flush=True)


def _theirs(variant: Variant, settings: str, texts: list[str]) -> float:
    with solver_for(variant, settings, REQUEST_MAX_STATES) as theirs:
        return _timed(lambda: list(map(theirs.verdict, texts)))


def _timed(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


if __name__ == "__main__":
    chosen = parts.chosen(__doc__.splitlines()[0], verdicts, speed)
    solver.warm_up(data_dir() / "solver")
    for part in chosen:
        part()
