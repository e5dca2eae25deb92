"""Numbered deals, straight into the kernel's form: `rules.deals` takes as long as the search."""

from game.solver.kernel.board import CELL_ROW, COLUMNS, HOME_ROW, NOTHING
from game.solver.kernel.native import Ints, inline


@inline
def _draw(number: int, state: int) -> int:
    if number < 1 << 31:
        return (state >> 16) & 0x7FFF
    return (state >> 16) | 0x8000 if number < 1 << 32 else (state >> 16) + 1


def deal(first: int, starts: Ints) -> None:
    """Fill `starts` with consecutive deals."""
    for index in range(len(starts)):
        start, number = starts[index], first + index
        deck = start[HOME_ROW]  # Borrowed until the deal is done.
        for card in range(NOTHING):
            deck[card] = card
        for column in range(COLUMNS):
            start[column, 6] = start[column, 7] = NOTHING
        state = number & 0xFFFFFFFF
        for dealt in range(NOTHING):
            state = (state * 214013 + 2531011) & 0xFFFFFFFF
            pick = _draw(number, state) % (NOTHING - dealt)
            start[dealt % COLUMNS, dealt // COLUMNS] = deck[pick]
            deck[pick] = deck[NOTHING - dealt - 1]
        start[CELL_ROW, 0] = start[HOME_ROW, 0] = NOTHING
