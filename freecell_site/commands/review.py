"""``freecell review``: where a game could be won, and where moves were thrown away."""

import json
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from freecell_site.commands import console, game_flags, inputs
from freecell_site.commands.solve_output import written
from game.formats.errors import Unreadable
from game.importer.reading import Reading
from game.review import words
from game.review.analysis import Analysis
from game.review.findings import Finding, Kind, Review

PROGRAM = "freecell review"
_WIDTH = 78


def main(argv: Sequence[str]) -> int:
    parser = console.Parser(
        prog=PROGRAM,
        description="Say where a game of FreeCell was lost, and where moves were thrown away.",
    )
    parser.add_argument(
        "what",
        metavar="WHAT",
        help="a replay link, a file with a game's moves, or - for standard input",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each turn")
    game_flags.add_to(parser)
    options = parser.parse_args(argv)
    asked = game_flags.given(options)
    return console.run(PROGRAM, lambda: _report(options.what, asked, as_json=options.json))


def _report(what: str, asked: Mapping[str, str], *, as_json: bool) -> None:
    reading = _read(what, asked)
    console.warm_up()
    review = Analysis(reading.start, reading.turns).finish()
    if as_json and (left_out := words.left_out(review)):
        print(f"{PROGRAM}: {left_out}", file=sys.stderr)
    for line in map(_as_json, review.findings) if as_json else _in_words(review):
        print(line)
    sys.stdout.flush()


def _read(what: str, asked: Mapping[str, str]) -> Reading:
    with inputs.naming(what):
        reading = inputs.read_game(what, asked)
        if not reading.turns:
            raise Unreadable("There are no moves to review.")
    if note := inputs.about_reading(what, [reading], 1):
        print(f"{PROGRAM}: {note}", file=sys.stderr)
    return reading


def _as_json(finding: Finding) -> str:
    fields = {"turn": finding.number, "verdict": finding.verdict, "wasted": finding.wasted}
    line = written(finding.before, finding.best.line()) if finding.best else []
    more = {"left_out": True} if finding.kind is Kind.LEFT_OUT else {}
    return json.dumps(fields | {"line": line} | more)


def _in_words(review: Review) -> Iterator[str]:
    yield textwrap.fill(f"{words.headline(review)} {words.overview(review)}".strip(), _WIDTH)
    for moment in review.moments():
        yield f"\n{words.heading(moment)}"
        line = (
            " ".join(written(moment.before, moment.explanation.line)) if moment.explanation else ""
        )
        for text in (f"{words.played(moment)} {words.remark(moment)}", words.better(moment), line):
            yield textwrap.fill(text, _WIDTH, initial_indent="  ", subsequent_indent="  ")
    yield f"\n{words.COLUMN_HEADS}"
    for each in review.findings:
        move, best = written(each.before, each.turn)[0], each.best.length if each.best else "-"
        row = f"{each.number:4}  {move:4}  {best:>6}  {each.verdict:8}  {words.title(each)}"
        yield row.rstrip()
