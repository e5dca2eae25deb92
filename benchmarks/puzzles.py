"""What a puzzle costs, and which are set: ``python -m benchmarks.puzzles``."""

import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from freecell_site.commands import console
from game import solver
from game.coach.rewinding import rewind
from game.learn import stock
from game.learn.puzzle import Proof, Puzzle, after, prove
from game.learn.solving import Solving
from game.play.history import Game
from game.review import reach
from game.rules import deals
from game.solver_queue.searches import Search
from tests.support.games import wander

PUZZLES = 100


def main() -> None:
    console.warm_up()
    began = time.process_time()
    for number in range(1, PUZZLES + 1):
        solver.solve(deals.deal(str(number)), solver.REQUEST_MAX_STATES)
    hint = (time.process_time() - began) / PUZZLES

    rows = stock.rows()
    _tally(f"The stock of {len(rows)}", (row.theme for row in rows))
    _measure("From the stock", [row.puzzle for row in Random(1).sample(rows, PUZZLES)], hint)
    games = [list(wander(seed))[-1] for seed in range(3 * PUZZLES)]
    lost = [game for game in games if solver.judge(game.position).verdict is solver.Verdict.LOST]
    _measure("From games lost at random", [partial(_losing_turn, game) for game in lost], hint)


def _losing_turn(game: Game) -> Puzzle | None:
    before = rewind(game, Search()).game
    return Puzzle(before.position, before.next_turn[0], game.deal_id, 1) if before else None


def _measure(name: str, makers: list[Callable[[], Puzzle | None]], hint: float) -> None:
    """The cost is that of finding a puzzle, proving it and wording its task."""
    costs, proved = [], list[tuple[Puzzle, Proof]]()
    for make in makers:
        began = time.process_time()
        if (puzzle := make()) and (proof := prove(puzzle, search := Search())):
            Solving(puzzle, proof, search).follow(())
            proved.append((puzzle, proof))
        costs.append(time.process_time() - began)
    cost = statistics.median(costs)
    print(f"\n{name}: {len(proved)} of {len(makers)} give a puzzle")
    print(f"CPU: median {cost * 1000:.0f} ms, most {max(costs) * 1000:.0f} ms")
    print(f"The median is {cost / hint:.1f} times a first hint's")
    named = sum(bool(reach.limits(after(each.position, proof.trap))) for each, proof in proved)
    print(f"What the trap makes impossible is named in {named}")
    _tally("Moves to the goal", (f"{len(proof.way):2}" for _, proof in proved))
    _tally("Themes", (proof.theme for _, proof in proved))


def _tally(name: str, values: Iterable[object]) -> None:
    counts = sorted(Counter(map(str, values)).items())
    print(f"{name}: " + "; ".join(f"{value}: {count}" for value, count in counts))


if __name__ == "__main__":
    main()
