"""What "Find the move" costs, and what it sets: ``python -m benchmarks.puzzles``."""

import statistics
import time
from collections import Counter
from collections.abc import Iterable
from random import Random

from freecell_site.commands import console
from game import solver
from game.learn import puzzle_maker
from game.learn.exercise import choices
from game.rules import deals
from game.solver_queue.searches import Search
from scripts.breed_patterns import kind_of
from tests.support.games import wander

PUZZLES = 100


def main() -> None:
    console.warm_up()
    chance, costs, hints, puzzles = Random(1), [], [], []
    for number in range(1, PUZZLES + 1):
        began = time.process_time()
        puzzles.append(puzzle_maker.generated(Search(), chance))
        costs.append(time.process_time() - began)
        began = time.process_time()
        solver.solve(deals.deal(str(number)), solver.REQUEST_MAX_STATES)
        hints.append(time.process_time() - began)

    found = [puzzle for puzzle in puzzles if puzzle]
    cost, hint = statistics.median(costs), statistics.median(hints)
    print(f"Generated in time: {len(found)} of {PUZZLES}")
    print(f"CPU: median {cost * 1000:.0f} ms, most {max(costs) * 1000:.0f} ms")
    print(f"The median is {cost / hint:.1f} times a first hint's")
    moves = statistics.median(len(choices(puzzle.position)) for puzzle in found)
    keeping = statistics.median(len(puzzle.keeping) for puzzle in found)
    print(f"Median moves: {moves:g}, of which {keeping:g} keep the win")

    positions = [puzzle.position for puzzle in found]
    _tally("Cards home", (f"from {each.cards_home // 8 * 8:2}" for each in positions))
    _tally("Free cells", (each.cells.count(None) for each in positions))
    _tally("Empty columns", (each.columns.count(()) for each in positions))
    _tally("The hint", (kind_of(each.position, each.hint) for each in found))

    games = [list(wander(seed))[-1] for seed in range(3 * PUZZLES)]
    lost = [game for game in games if Search().verdict(game.position) is solver.Verdict.LOST]
    own, costs = [], []
    for game in lost:
        began = time.process_time()
        own.append(puzzle_maker.from_own_game(game, Search()))
        costs.append(time.process_time() - began)
    found = [puzzle for puzzle in own if puzzle]
    print(f"Lost games of random moves that give a puzzle: {len(found)} of {len(lost)}")
    _tally("Cards changed", (puzzle.changed for puzzle in found))
    print(f"CPU: median {statistics.median(costs) * 1000:.0f} ms, most {max(costs) * 1000:.0f} ms")


def _tally(name: str, values: Iterable[object]) -> None:
    counts = sorted(Counter(map(str, values)).items())
    print(f"{name}: " + "; ".join(f"{value}: {count}" for value, count in counts))


if __name__ == "__main__":
    main()
