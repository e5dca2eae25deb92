"""Write the percentiles of random deals' scores: ``python -m scripts.calibrate_grades``.

The deals are numbered ones on which no figure is reported, so every run writes the same file.
"""

import json
import textwrap

from freecell_site.folders import data_dir
from game import grades, solver
from game.grades import scale
from game.rules import deals

DEALS = range(3_000_001, 3_020_001)


def main() -> None:
    solver.warm_up(data_dir() / "solver")
    scores = sorted(grades.score(deals.deal(str(number))) for number in DEALS)
    marks = [scores[percent * (len(scores) - 1) // 100] for percent in range(101)]
    scale.FILE.write_text(textwrap.fill(json.dumps(marks), 100) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
