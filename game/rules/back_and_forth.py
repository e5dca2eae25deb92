"""Notices when the only moves left carry a card back and forth. It needs no solver."""

from game import rules
from game.rules.cards import Card
from game.rules.position import HOME, Position

# Enough for a few cards that each have two places to lie.
_MOST_POSITIONS = 16


def only_back_and_forth(position: Position, targets: dict[Card, list[str]]) -> bool:
    """Whether there are moves, and all that they can ever reach is more of the same.

    `targets` is `rules.targets(position)`, which the caller has already worked out.
    """
    seen, waiting = {position.shape}, [(position, targets)]
    while waiting:
        here, there = waiting.pop()
        for card, piles in there.items():
            if piles and (HOME in piles or not _could_return(here, card)):
                return False
        for card, pile in ((card, pile) for card, piles in there.items() for pile in piles):
            after = here.shift(card, here.find(card), pile)
            if after.shape not in seen:
                seen.add(after.shape)
                waiting.append((after, rules.targets(after)))
        if len(seen) > _MOST_POSITIONS:
            return False
    return any(targets.values())


def _could_return(position: Position, card: Card) -> bool:
    source, variant = position.find(card), position.variant
    pile = position.pile(source)
    if depth := pile.index(card):
        return variant.fits(card, pile[depth - 1])
    return source in position.cell_names or variant.may_start_column(card)
