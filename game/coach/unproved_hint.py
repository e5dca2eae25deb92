"""The hint when the solver has none: a sensible legal move that promises nothing about winning."""

from game import rules
from game.rules import Move
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS


def unproved_hint(position: Position, last: Move | None = None) -> Move | None:
    """The most promising legal move, or None if there is none."""
    return min(
        rules.legal_moves(position),
        key=lambda move: (_goes_nowhere(move, last), _preference(position, move)),
        default=None,
    )


def _goes_nowhere(move: Move, last: Move | None) -> bool:
    if move.source in CELLS and move.target in CELLS:
        return True
    if last is None or move.card != last.card:
        return False
    # One cell is as good as another, so any cell counts as going back.
    return move.target == last.source or (move.target in CELLS and last.source in CELLS)


def _preference(position: Position, move: Move) -> tuple[int, bool, int]:
    """Lower is better."""
    pile = position.pile(move.source)
    beneath = pile[: pile.index(move.card)]
    onto_card = move.target in COLUMNS and bool(position.pile(move.target))
    if move.target == HOME:
        kind = 0
    elif move.source in CELLS:
        kind = 1
    elif not beneath:
        # Moving a whole column into an empty one empties nothing.
        kind = 2 if onto_card or move.target in CELLS else 5
    else:
        kind = 4 if position.variant.fits(move.card, beneath[-1]) else 3
    needed = position.needed_home()
    digging = (depth for depth, card in enumerate(reversed(beneath)) if card in needed)
    return kind, not onto_card, next(digging, len(pile) + len(COLUMNS))
