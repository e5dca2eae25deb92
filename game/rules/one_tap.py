"""Where one tap sends a card.

The order is the one that people follow most often (`benchmarks/taps.py`). It reads only the
position and never looks ahead, so it is no help, and a player can learn to foresee it.
"""

from game import rules
from game.rules.cards import Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS

HIGH_RANK = 7
"""From here up, a card has a long run to carry, so it is worth a column."""

ORDERS = {
    "low": ("home", "build", "cell", "column"),
    "high": ("build", "home", "column", "cell"),
    "safe": ("home", "build", "column", "cell"),
}
"""The kinds of place, best first: for a low card, a high one, and one that is safe to go home."""


def places(position: Position, card: Card) -> list[str]:
    """Each distinct pile that a card may go to with its run, best first.

    The first empty cell stands for all of them, and so does the first empty column. Of two builds,
    the one with fewer cards buried under its run comes first, and else the one on the left.
    """
    kinds: dict[str, list[str]] = {"home": [], "build": [], "column": [], "cell": []}
    for pile in rules.targets(position).get(card, ()):
        kinds[_kind(position, pile)].append(pile)
    kinds["build"].sort(key=lambda pile: _buried(position, pile))
    # From one cell to another, or a whole column to an empty one, changes nothing.
    kinds["cell"] = [] if card in position.cells else kinds["cell"][:1]
    whole_column = position.cards_from(card) in position.columns
    kinds["column"] = [] if whole_column else kinds["column"][:1]

    safe = kinds["home"] and rules.is_safe_home(position, card)
    return [pile for kind in (ORDERS["safe"] if safe else order(card)) for pile in kinds[kind]]


def order(card: Card) -> tuple[str, ...]:
    """For a card that is not safe to go home."""
    return ORDERS["high" if card.rank >= HIGH_RANK else "low"]


def meant(position: Position, card: Card, target: str) -> Card:
    """A column's last card stands for as much of its run as fits on the target."""
    source = position.find(card)
    if source not in COLUMNS or target not in position.column_names:
        return card
    run, onto, variant = rules.run_in(position, source), position.pile(target), position.variant
    if card != run[-1]:
        return card
    if not onto:
        return next(filter(variant.may_start_column, run[::-1]), card)
    return next((head for head in run if variant.fits(head, onto[-1])), card)


def run_targets(position: Position, card: Card) -> list[str]:
    """The columns to which choosing this card would carry a longer run."""
    targets = rules.targets(position)
    heads = {to: meant(position, card, to) for to in position.column_names}
    return [to for to, head in heads.items() if head != card and to in targets[head]]


def _kind(position: Position, pile: str) -> str:
    if pile == HOME:
        return "home"
    if pile in CELLS:
        return "cell"
    return "build" if position.pile(pile) else "column"


def _buried(position: Position, column: str) -> int:
    return len(position.pile(column)) - len(rules.run_in(position, column))
