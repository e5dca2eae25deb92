"""What each feature of a position costs. `scripts/tune_solver.py` finds the numbers."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.rules import variants
from game.rules.variants import Variant

FOLDER = Path(__file__).with_name("tunings")


class Weights(NamedTuple):
    """Each cost is paid for every card that has the feature. Ranks are counted in quarters.

    `board` says what strays, bases and parents are. A *blocker* lies above a lower card, and its
    *gap* is its rank over the lowest one. A card's *cover* is the number of runs above it. *Room*
    is empty cells and columns. A card is *needed* when it is the next of its foundation.
    """

    # A stray, by what lies beneath it. See `column_prices`.
    stray: int
    stray_blocker: int
    stray_blocker_rank: int
    stray_gap: int
    stray_lower_beneath: int
    stray_own_suit: int
    stray_rising: int
    stray_over_parent: int
    stray_over_both_parents: int
    stray_king: int
    stray_first: int
    stray_height: int
    stray_lowness: int

    # A card on its parent, and the two ends of a column.
    run_on_stray: int
    run_blocker: int
    run_gap: int
    run_lower_beneath: int
    run_on_base: int
    base_lowness: int
    base_not_king: int
    last_lowness: int

    # Room. See `evaluation` for this and the next three groups.
    cell_used: int
    no_cell: int
    one_cell: int
    column_used: int
    no_column: int
    no_room: int
    one_room: int
    cramped_strays: int
    strays_times_cells: int
    shortest: int

    # The way home.
    in_play: int
    early_home: int
    needed_cover: int
    needed_ready: int
    safe_cover: int
    safe_nearest: int
    second_cover: int
    lowest_cover: int
    on_urgent: int

    # The cards in the cells.
    cell_rank: int
    cell_king: int
    cell_parent_cover: int

    # What fits now, or on a card that is *next* up once a column's last run has gone.
    cell_fits: int
    cell_fits_cell: int
    cell_fits_next: int
    stray_fits: int
    base_fits: int
    head_fits_next: int
    head_fits_cell: int
    next_fits: int
    needed_next: int
    held: int
    held_fits: int
    stuck: int
    nearly_stuck: int
    cramped_ready: int

    # A move. See `move_order`.
    from_cell: int
    from_base: int
    from_run: int
    shows_needed: int
    shows_fitting: int
    shows_parent: int
    digs: int
    to_home: int
    to_parent: int
    to_column: int
    to_cell: int
    to_cell_rank: int
    to_cell_crowded: int

    crowding: int
    """For every eight positions already met with the same strays."""
    enough: int
    """The fall in cost at which a move is followed before the others are tried."""


Attempt = tuple[Weights, int]
"""Weights, and the number of positions that a search with them may keep."""


class Tuning(NamedTuple):
    """The weights for one game. Its file has a line for each feature, and a column for each set."""

    quick: tuple[Attempt, ...]
    """A search that does not win soon has usually gone down a blind alley, which other weights
    avoid. Each attempt is complete, so any of them may prove a loss."""
    last: Weights
    """For the search that gets the rest of the budget."""
    short: Weights
    """For the beam search."""

    @property
    def sets(self) -> list[Weights]:
        return [*(weights for weights, _ in self.quick), self.last, self.short]

    @staticmethod
    def of(sets: list[Weights], budgets: list[int]) -> Tuning:
        *quick, last, short = sets
        return Tuning(tuple(zip(quick, budgets, strict=True)), last, short)


@cache
def tuning_for(variant: Variant) -> Tuning:
    """Its own, or else that of the game most like it. Weights never change a proof."""

    def distance(other: Variant) -> tuple[object, ...]:
        size = 3 * abs(other.columns - variant.columns) + abs(other.cells - variant.cells)
        return other.by_suit != variant.by_suit, other.kings_only != variant.kings_only, size

    tuned = (each for each in variants.OFFERED.values() if file_of(each).exists())
    saved = json.loads(file_of(min(tuned, key=distance)).read_text(encoding="utf-8"))
    sets = zip(*(saved[name] for name in Weights._fields), strict=True)
    return Tuning.of([Weights(*each) for each in sets], saved["budgets"])


def file_of(variant: Variant) -> Path:
    return FOLDER / f"{variant.key}.json"


def save(variant: Variant, tuning: Tuning) -> None:
    budgets = [budget for _, budget in tuning.quick]
    rows = [
        ("budgets", budgets),
        *zip(Weights._fields, zip(*tuning.sets, strict=True), strict=True),
    ]
    lines = ",\n".join(f'  "{name}": {json.dumps(values)}' for name, values in rows)
    file_of(variant).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")
    tuning_for.cache_clear()
