"""Write the stock of puzzles: ``python -m scripts.find_puzzles``.

A player who moves by chance, but never quite loses, plays numbered deals. A position on the way is
kept if at least a third of its moves lose, and one of those has a clear theme. It takes about ten
minutes, and every run writes the same file.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, product, zip_longest
from random import Random

from freecell_site.commands import console
from game import rules, solver
from game.learn import stock
from game.learn.exercise import choices
from game.learn.puzzle import Proof, Puzzle, after, is_ruled_out, prove
from game.play.history import Game
from game.review import reach
from game.review.themes import Theme
from game.rules import Move
from game.rules.position import HOME
from game.rules.variants import CELLS
from game.solver import Verdict
from game.solver_queue.searches import Search

DEALS = range(100_001, 105_001)
EACH = 25
"""Of one level and theme."""
FEWEST_MOVES = 4

_LEVELS = range(1, stock.LEVELS + 1)
_BUDGET, _MOST_TURNS, _TOO_EASY = 1000, 40, 6


def careless_play(number: int) -> Iterator[tuple[Game, list[Move]]]:
    """Each position with little room, and the moves there that would do as traps."""
    chance, game, seen = Random(number), Game.dealt(str(number)), set()
    while game.own_moves < _MOST_TURNS and rules.capacity(game.position) < _TOO_EASY:
        position = game.position
        seen.add(position.shape)
        moves = choices(position)
        if rules.capacity(position) <= 2 and len(moves) >= FEWEST_MOVES:
            losing = [move for move in moves if _verdict(game, move) is Verdict.LOST]
            is_tight = 3 * len(losing) >= len(moves)
            # A move home is tempting enough by itself, and seldom loses.
            yield game, [move for move in losing if is_tight or move.target == HOME]
        moves = [move for move in moves if after(position, move).shape not in seen]
        # As people do, it would rather build than use a cell.
        moves.sort(key=lambda move: chance.random() * (2 if move.target in CELLS else 1))
        if not (move := next((m for m in moves if _verdict(game, m) is Verdict.WINNABLE), None)):
            return
        game = game.play(move, auto_play=True)


def is_clear(game: Game, proof: Proof) -> bool:
    """Whether the trap is one that a player would fall for, and the answer shows the theme."""
    position, first = game.position, proof.way[0][0]
    if not (proof.keeping and is_ruled_out(proof.goal, reach.limits(after(position, proof.trap)))):
        return False
    if proof.theme is Theme.CELL:
        return first.target not in CELLS
    return proof.theme is not Theme.COLUMN or proof.goal is None


def _themes_of(trap: Move) -> tuple[Theme, ...]:
    """Those that such a move may have, so that no proof is spent on themes that are full."""
    if trap.target in CELLS:
        return Theme.CELL, Theme.COLUMN, Theme.ORDER
    return (Theme.HOME,) if trap.target == HOME else (Theme.BURY, Theme.BLOCK, Theme.ORDER)


def _verdict(game: Game, move: Move) -> Verdict:
    return solver.judge(after(game.position, move), _BUDGET).verdict


def main() -> None:
    console.warm_up()
    found: dict[tuple[int, Theme], list[str]] = defaultdict(list)
    for number in DEALS:
        used = set()
        for game, losing in careless_play(number):
            for trap in losing:
                wanted = [each for each in _themes_of(trap) if each not in used]
                if all(len(found[each]) == EACH for each in product(_LEVELS, wanted)):
                    continue
                proof = prove(Puzzle(game.position, trap), Search())
                if not proof or proof.theme not in wanted or not is_clear(game, proof):
                    continue
                level = len(proof.way) - 1
                if level in _LEVELS and len(codes := found[level, proof.theme]) < EACH:
                    codes.append(game.play(trap, auto_play=True).replay_code())
                    used.add(proof.theme)
                    break
        if number % 500 == 0:
            print(number, [len(codes) for _, codes in sorted(found.items())], flush=True)
        if sum(map(len, found.values())) == EACH * stock.LEVELS * len(Theme):
            break

    kinds = (
        [f"{level} {theme} {code}\n" for code in found[level, theme]]
        for level in _LEVELS
        for theme in Theme
    )
    # The themes take turns.
    stock.FILE.write_text("".join(filter(None, chain(*zip_longest(*kinds)))), encoding="ascii")


if __name__ == "__main__":
    main()
