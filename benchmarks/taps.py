"""How often one tap goes where a person went: ``python -m benchmarks.taps [CATALOGUE]``.

The catalogue holds people's wins, each a "#deal author" line and then its moves. The order in
`game.rules.one_tap` was chosen on half of the deals alone. Leave the other half out of any tuning.
"""

import sys
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.formats.moves import Dialect, parse_move
from game.play.history import Game
from game.rules import Move, one_tap
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS

CATALOGUE = Path(__file__).resolve().parents[2] / "shared" / "data" / "solutions" / "catalogue.txt"

Order = Callable[[Position, Card], list[str]]


class Choice(NamedTuple):
    deal: str
    position: Position
    move: Move

    @property
    def held_out(self) -> bool:
        """By deal, since two wins of one deal share many moves."""
        return zlib.crc32(self.deal.encode()) % 2 == 1


class Figures(NamedTuple):
    first: float
    """The share of moves that one tap makes."""
    taps: float
    """Taps a move, of those that tapping can make."""
    dragged: float
    """The share that it cannot: the card would go home first, or the move changes nothing."""


def choices(catalogue: Path) -> Iterator[Choice]:
    for win in catalogue.read_text().split("#")[1:]:
        title, _, moves = win.partition("\n")
        game = Game.dealt(title.split()[0])
        for text in moves.split():
            move = parse_move(game.position, text, Dialect.CATALOGUE)
            yield Choice(game.deal_id, game.position, move)
            game = game.play(move, auto_play=True)


def figures(made: Sequence[Choice], order: Order = one_tap.places) -> Figures:
    taps = [count for choice in made if (count := _taps(choice, order))]
    return Figures(taps.count(1) / len(made), sum(taps) / len(taps), 1 - len(taps) / len(made))


def fixed_order(position: Position, card: Card) -> list[str]:
    """The yardstick: home, the build whose lowest card is higher, an empty column, a cell."""

    def key(pile: str) -> tuple[int, int, str]:
        if pile == HOME or pile in CELLS:
            return (0 if pile == HOME else 3), 0, pile
        ranks = [each.rank for each in position.pile(pile)]
        return (1, -min(ranks), pile) if ranks else (2, 0, pile)

    return sorted(one_tap.places(position, card), key=key)


def _taps(choice: Choice, order: Order) -> int | None:
    _, position, move = choice
    for count, pile in enumerate(order(position, move.card), 1):
        if _place(position, pile) == _place(position, move.target):
            return count
        if pile == HOME:
            break
    return None


def _place(position: Position, pile: str) -> str:
    if pile in CELLS:
        return "a cell"
    return pile if pile == HOME or position.pile(pile) else "an empty column"


def main(catalogue: Path) -> None:
    if not catalogue.is_file():
        sys.exit(f"There is no catalogue of wins at {catalogue}.")
    every = list(choices(catalogue))
    for name, made in {
        "Held out": [choice for choice in every if choice.held_out],
        "Tuned on": [choice for choice in every if not choice.held_out],
        "All": every,
    }.items():
        print(f"{name}: {len(made):,} moves in {len({choice.deal for choice in made})} deals")
        for label, order in (("natural move", one_tap.places), ("fixed order", fixed_order)):
            first, taps, dragged = figures(made, order)
            print(
                f"  {label}: first choice {first:.1%}, {taps:.3f} taps a move, "
                f"{dragged:.1%} need a drag"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else CATALOGUE)
