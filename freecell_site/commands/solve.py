"""``freecell solve``: verdicts and winning lines for deals and boards."""

import argparse
import contextlib
import re
import sys
from collections import Counter
from collections.abc import Mapping, Sequence

from freecell_site.commands import console, game_flags, inputs
from freecell_site.commands.solve_output import ProgressBar, as_json, in_words
from game import grades, solver
from game.formats.errors import Unreadable
from game.rules import deals, variants
from game.rules.position import Position
from game.rules.variants import Variant
from game.solver import Verdict
from game.solver.batch import Question, Task, answer_all

PROGRAM = "freecell solve"

_RANGE = re.compile(r"([0-9][0-9,]*)-([0-9][0-9,]*)")


def main(argv: Sequence[str]) -> int:
    options = _parser().parse_intermixed_args(argv)
    advice = "Give a smaller --max-states."
    return console.run(PROGRAM, lambda: _solve(options), to_save_memory=advice)


def _solve(options: argparse.Namespace) -> None:
    if options.what.count("-") > 1:
        raise Unreadable("Standard input can be read only once.")
    asked = game_flags.given(options)
    variant = variants.read(asked)
    read = [_read(what, asked, options.reading) for what in options.what]
    for _, note in read:
        if note:
            print(f"{PROGRAM}: {note}", file=sys.stderr)
    _report([task for task, _ in read], variant, options)


def _parser() -> argparse.ArgumentParser:
    parser = console.Parser(
        prog=PROGRAM,
        description="Say whether FreeCell deals or boards can be won, and show a short way to win.",
    )
    parser.add_argument(
        "what",
        nargs="+",
        metavar="WHAT",
        help="a deal number, a range such as 1-32000, a board file, or - for standard input",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each input")
    parser.add_argument("--verdict-only", action="store_true", help="no moves, and much faster")
    parser.add_argument(
        "--grade", action="store_true", help="say how hard each winnable deal of a named game is"
    )
    game_flags.add_to(parser)
    parser.add_argument(
        "--max-states",
        type=_budget,
        default=solver.DEFAULT_MAX_STATES,
        metavar="N",
        help=f"give up after N positions (default: {solver.DEFAULT_MAX_STATES:,})",
    )
    parser.add_argument(
        "--reading",
        type=int,
        default=1,
        metavar="N",
        help="which to take, where a text can be read in several ways (default: 1, the likeliest)",
    )
    return parser


def _budget(text: str) -> int:
    with contextlib.suppress(ValueError):
        if 1 <= (budget := int(text.replace(",", ""))) <= solver.MOST_STATES:
            return budget
    raise argparse.ArgumentTypeError(f"give a number from 1 to {solver.MOST_STATES:,}")


def _read(what: str, asked: Mapping[str, str], choice: int) -> tuple[Task, str]:
    """The task, and what there is to say about how it was read."""
    with inputs.naming(what):
        if ends := _RANGE.fullmatch(what):
            first, last = (int(deals.parse_deal_id(end)) for end in ends.groups())
            if first > last:
                raise Unreadable("A range must start with its lower number.")
            return range(first, last + 1), ""
        likeliest = inputs.read_game(what, asked)
        readings = [likeliest, *likeliest.alternatives]
        if not 1 <= choice <= len(readings):
            raise Unreadable(f"There is no reading {choice}: it has {len(readings)}.")
        note = inputs.about_reading(what, readings, choice)
        return Question(what, readings[choice - 1].position), note


def _report(tasks: Sequence[Task], variant: Variant, options: argparse.Namespace) -> None:
    console.warm_up()
    total = sum(len(task) if isinstance(task, range) else 1 for task in tasks)
    write = as_json if options.json else in_words
    tally: Counter[Verdict] = Counter()
    batches = answer_all(
        tasks,
        variant=variant,
        max_states=options.max_states,
        lines=not options.verdict_only,
        measure=_hardness if options.grade else None,
    )
    with contextlib.closing(batches), contextlib.closing(ProgressBar(total)) as bar:
        for results in batches:
            tally.update(result.answer.verdict for result in results)
            bar.print(list(map(write, results)), done=tally.total())
    if total > 1 and not options.json:
        print(", ".join(f"{tally[verdict]:,} {verdict}" for verdict in Verdict), flush=True)


def _hardness(position: Position) -> float | None:
    return grades.hardness(position) if grades.is_measurable(position) else None
