"""Measure each game's deals: ``python -m scripts.calibrate_grades [percentiles] [rates]``.

The deals are numbered ones on which no figure is reported, so every run writes the same files.
"""

import json
import textwrap
from collections import Counter
from pathlib import Path

from benchmarks import parts
from freecell_site.folders import data_dir
from game import grades, solver
from game.grades import scale, win_rates
from game.rules import deals, variants
from game.rules.variants import Variant
from game.solver import Verdict
from game.solver.batch import answer_all

FIRST = 3_000_001
GRADED, GRADED_IF_USUAL = 5000, 20_000
COUNTED, COUNTED_IF_NAMED = 1000, 10_000


def verdicts(variant: Variant, count: int) -> dict[str, Verdict]:
    numbers = range(FIRST, FIRST + count)
    budget = solver.REQUEST_MAX_STATES
    batches = answer_all([numbers], variant=variant, max_states=budget, lines=False)
    return {each.name: each.answer.verdict for batch in batches for each in batch}


def percentiles() -> None:
    """The scores of each named game's winnable deals."""
    marks = {}
    for variant in variants.NAMED.values():
        found = verdicts(variant, GRADED_IF_USUAL if variant == variants.USUAL else GRADED)
        winnable = (name for name, verdict in found.items() if verdict is Verdict.WINNABLE)
        scores = sorted(grades.score(deals.deal(name, variant)) for name in winnable)
        marks[variant.name] = [scores[percent * (len(scores) - 1) // 100] for percent in range(101)]
    write(scale.FILE, marks)


def rates() -> None:
    """How many deals of each game can be won."""
    counts = {}
    for variant in variants.OFFERED.values():
        found = verdicts(variant, COUNTED_IF_NAMED if variant == variant.standard else COUNTED)
        tally = Counter(found.values())
        counts[variant.key] = [tally[verdict] for verdict in Verdict]
    write(win_rates.FILE, counts)


def write(file: Path, rows: dict[str, list[int]]) -> None:
    lines = (f'"{name}": {json.dumps(row)}' for name, row in rows.items())
    filled = (
        textwrap.fill(line, 99, initial_indent="  ", subsequent_indent="    ") for line in lines
    )
    file.write_text("{\n" + ",\n".join(filled) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    chosen = parts.chosen(__doc__.splitlines()[0], percentiles, rates)
    solver.warm_up(data_dir() / "solver")
    for part in chosen:
        part()
