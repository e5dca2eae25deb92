"""What each feature of a position costs. `scripts/tune_solver.py` finds the numbers."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    """A *blocker* lies above a lower card. Each cost is for one card, unless it says otherwise."""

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
    run_on_stray: int
    run_blocker: int
    run_gap: int
    run_lower_beneath: int
    run_on_base: int
    base_lowness: int
    base_not_king: int
    last_lowness: int

    in_play: int
    early_home: int
    cell_used: int
    cell_rank: int
    cell_king: int
    no_cell: int
    one_cell: int
    column_used: int
    no_column: int
    no_room: int
    one_room: int
    cramped_strays: int

    needed_cover: int
    on_urgent: int
    needed_ready: int
    safe_cover: int
    safe_nearest: int
    second_cover: int
    lowest_cover: int
    needed_next: int

    cell_fits: int
    cell_fits_cell: int
    cell_fits_next: int
    cell_parent_cover: int
    stray_fits: int
    base_fits: int
    head_fits_next: int
    next_fits: int
    head_fits_cell: int
    held: int
    held_fits: int
    stuck: int
    nearly_stuck: int
    cramped_ready: int
    strays_times_cells: int
    shortest: int

    crowding: int
    enough: int
    to_home: int
    to_cell: int
    to_column: int
    from_cell: int
    from_base: int
    from_run: int
    to_cell_rank: int
    shows_needed: int
    shows_fitting: int
    shows_parent: int
    digs: int
    to_cell_crowded: int
    to_parent: int


def load() -> dict[str, Weights]:
    """The sets of weights, by name."""
    sets = json.loads(FILE.read_text(encoding="utf-8"))
    return {name: Weights(**costs) for name, costs in sets.items()}


def save(sets: dict[str, Weights]) -> None:
    plain = {name: costs._asdict() for name, costs in sets.items()}
    FILE.write_text(json.dumps(plain, indent=2) + "\n", encoding="utf-8")
