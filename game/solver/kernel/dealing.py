"""Numbered deals, straight into the kernel's form: `rules.deals` takes as long as the search."""

from game.solver.kernel.board import HOME_ROW, NOTHING
from game.solver.kernel.native import Ints, inline


@inline
def _draw(number: int, state: int) -> int:
    if number < 1 << 31:
        return (state >> 16) & 0x7FFF
    return (state >> 16) | 0x8000 if number < 1 << 32 else (state >> 16) + 1


def deal(first: int, rows: Ints, starts: Ints) -> None:
    """Fill `starts` with consecutive deals. `rows` says where each card goes as it is dealt."""
    for index in range(len(starts)):
        start, number = starts[index], first + index
        # The last row and column are borrowed, for the deck and for each row's length.
        deck, lengths = start[HOME_ROW], start[:HOME_ROW, NOTHING]
        for card in range(NOTHING):
            deck[card] = card
        for row in range(HOME_ROW):
            lengths[row] = 0
        state = number & 0xFFFFFFFF
        for dealt in range(NOTHING):
            state = (state * 214013 + 2531011) & 0xFFFFFFFF
            pick, row = _draw(number, state) % (NOTHING - dealt), rows[dealt]
            start[row, lengths[row]] = deck[pick]
            lengths[row] += 1
            deck[pick] = deck[NOTHING - dealt - 1]
        for row in range(HOME_ROW):
            start[row, lengths[row]] = NOTHING
        deck[0] = NOTHING
