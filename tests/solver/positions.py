"""Seeded positions, and a search that knows nothing but the rules."""

import random
from dataclasses import replace

from game import rules
from game.rules import deals
from game.rules.cards import DECK, SUITS
from game.rules.position import Position
from game.rules.variants import USUAL


def endgame(seed, variant):
    """High cards lie on low ones and fill the cells, so that many of these games are lost."""
    chance = random.Random(seed)
    # A game is seldom lost unless it has many more cards than piles.
    less = max(0, variant.columns + variant.cells - 12)
    home = tuple(max(0, chance.randint(3, 8) - less) for _ in SUITS)
    cards = [card for card in DECK if card.rank > home[SUITS.index(card.suit)]]
    cards.sort(key=lambda card: card.rank + chance.uniform(0, 5))
    cells = [cards.pop() if chance.random() < 0.85 else None for _ in range(variant.cells)]
    columns = [[] for _ in range(variant.columns)]
    used = variant.columns - chance.choice([1, 0, 0, 0])
    for place, card in enumerate(cards):
        columns[place % used].append(card)
    chance.shuffle(columns)
    return Position(tuple(map(tuple, columns)), tuple(cells), home, variant.name)


def midgame(seed, variant=None):
    """A deal after some careless moves, with no auto-play."""
    chance = random.Random(seed)
    position = deals.deal(
        str(chance.randint(1, deals.LAST_NUMBER)), variant or USUAL.with_cells(seed % 5)
    )
    for _ in range(chance.randint(0, 12)):
        if moves := sorted(rules.legal_moves(position)):
            position = rules.apply(position, chance.choice(moves))
    return position


def reachable(start, *, auto_play):
    """Yield each position that legal moves lead to, once whatever the order of its piles."""

    def settle(position):
        position = rules.auto_play(position)[0] if auto_play else position
        cells = sorted(position.cells, key=str)
        return replace(position, columns=tuple(sorted(position.columns)), cells=tuple(cells))

    waiting = [settle(start)]
    seen = set(waiting)
    while waiting:
        position = waiting.pop()
        yield position
        after = {settle(position.shift(*move)) for move in rules.legal_moves(position)} - seen
        seen |= after
        waiting += sorted(after, key=lambda child: (child.cards_home, child.columns))
