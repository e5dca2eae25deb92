"""Do grades agree with people, and what do they cost? ``python -m benchmarks.grades [CATALOGUE]``.

The catalogue is that of `benchmarks.taps`, with the same half held out. The measure was chosen on
the other half alone: keep it so. Times are CPU times.
"""

import itertools
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, quantiles

from benchmarks import taps
from freecell_site.folders import data_dir
from game import grades, rules, solver
from game.grades import Grade
from game.rules import deals
from game.rules.position import Position
from game.rules.variants import NAMED, USUAL
from game.solver_queue import winnable_deals
from game.solver_queue.searches import Search

RANDOM_DEALS = range(4_000_001, 4_005_001)
"""None of these was used to choose the measure, or to calibrate it."""
EXAMPLES = 10
"""The catalogue's deals up to this number are there as examples, not for being hard."""
PLAYED, DEALT = 200, 100
LONGEST_GAME = 150


def auc(hard: Sequence[float], usual: Sequence[float]) -> float:
    """The chance that one of the first is above one of the second. A tie counts as half."""
    return fmean((a > b) + (a == b) / 2 for a, b in itertools.product(hard, usual))


def novice_wins(position: Position) -> bool:
    """Always the move that leaves the least mess, with no undo and nothing of the solver's."""
    met = {_alike(position)}
    for _ in range(LONGEST_GAME):
        after = (rules.auto_play(position.shift(*move))[0] for move in rules.legal_moves(position))
        fresh = [each for each in after if _alike(each) not in met]
        if not fresh:
            break
        position = min(fresh, key=_mess)
        met.add(_alike(position))
    return position.won


def _mess(position: Position) -> int:
    """Cards not yet home, places taken, cards that do not fit, and cards on top of lower ones."""
    mess = 2 * sum(map(bool, (*position.cells, *position.columns))) - position.cards_home
    for column in position.columns:
        ranks = [card.rank for card in column]
        mess += sum(
            not position.variant.fits(card, under) for under, card in itertools.pairwise(column)
        )
        mess += sum(map(int.__gt__, ranks, itertools.accumulate(ranks, min)))
    return mess


def _alike(position: Position) -> object:
    return frozenset(position.columns), frozenset(position.cells)


def _ms(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return 1000 * (time.process_time() - began)


def _spread(times: Sequence[float]) -> str:
    rare = quantiles(times, n=100, method="inclusive")[-1]
    return f"mean {fmean(times):.1f} ms, 99th percentile {rare:.1f}, longest {max(times):.1f}"


def agreement(catalogue: Path, usual: Sequence[float]) -> None:
    if not catalogue.is_file():
        print(f"AUC skipped: there is no catalogue of wins at {catalogue}.")
        return
    held_out = {c.deal: c.held_out for c in taps.choices(catalogue) if int(c.deal) > EXAMPLES}
    chance = random.Random(0)
    for name, halves in {"held out": [True], "chosen on": [False], "all": [True, False]}.items():
        hard = [grades.hardness(deals.deal(deal)) for deal in held_out if held_out[deal] in halves]
        each = [auc([one], usual) for one in hard]
        redrawn = quantiles((fmean(chance.choices(each, k=len(each))) for _ in range(2000)), n=40)
        print(
            f"AUC, {name} ({len(hard)} deals): {fmean(each):.3f}, "
            f"95% interval {redrawn[0]:.2f} to {redrawn[-1]:.2f}"
        )


def other_games() -> None:
    for variant in list(NAMED.values())[1:]:
        dealt = (deals.deal(str(number), variant) for number in RANDOM_DEALS[:600])
        won = [each for each in dealt if solver.judge(each).verdict is solver.Verdict.WINNABLE]
        won.sort(key=grades.hardness)
        easiest, hardest = (fmean(map(novice_wins, end)) for end in (won[:100], won[-100:]))
        print(
            f"{variant.title}: a novice wins {easiest:.0%} of the 100 easiest, and {hardest:.0%}",
            end="",
        )
        print(f" of the 100 hardest, among {len(won)} winnable deals", flush=True)


def main(catalogue: Path) -> None:
    solver.warm_up(data_dir() / "solver")
    positions = [deals.deal(str(number)) for number in RANDOM_DEALS]
    usual = list(map(grades.hardness, positions))
    agreement(catalogue, usual)

    times = [_ms(partial(grades.hardness, deal)) for deal in positions]
    line = fmean(_ms(partial(solver.solve, deal)) for deal in positions[:100])
    print(f"A grade: {_spread(times)}; {fmean(times) / line:.2f} times a short line", flush=True)

    by_grade = defaultdict(list)
    for deal, hardness in zip(positions, usual, strict=True):
        by_grade[Grade.of(hardness)].append(deal)
    for grade in Grade:
        share, played = len(by_grade[grade]) / len(positions), by_grade[grade][:PLAYED]
        won = fmean(map(novice_wins, played))
        times = [
            _ms(partial(winnable_deals.winnable_deal, Search(), USUAL, grade)) for _ in range(DEALT)
        ]
        print(f"{grade}: {share:.1%} of deals. A novice wins {won:.1%} of {len(played)}")
        print(f"  Dealing one: {_spread(times)}", flush=True)
    other_games()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else taps.CATALOGUE)
