"""Tells whether some lines show a board, and proposes each position that they could mean."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.formats.cards import read_card
from game.formats.errors import Unreadable
from game.importer import game_options, ranking
from game.importer.boards import layout, top_lines
from game.importer.boards.scanner import Scan, holds_cards, without_label
from game.importer.ranking import Clue, Objection, Proposal
from game.importer.reading import Choice
from game.importer.text import prose
from game.importer.text.headings import cell_places, read_heading
from game.importer.text.lines import Line
from game.importer.text.tokens import is_gap, is_move, is_rule, is_surely_card
from game.rules.cards import SUITS
from game.rules.position import Position
from game.rules.variants import LARGEST, Variant

_CARD_OR_LABEL = re.compile(
    r"[\dAJQKT][CDHS]\b|\b[CDHS][\dAJQKT-]|[a-z] ?:|[^ -~]|[-._*] +[-._*]|\[ *\]", re.IGNORECASE
)


def shows_board(lines: list[Line]) -> bool:
    """Whether there is more sign of a board than a few mistyped moves would give."""
    cards: set[str] = set()
    for line in filter(_may_show_cards, lines):
        heading = read_heading(line)
        if heading.home if heading else top_lines.names_foundations(line):
            return True
        words = _words(line)
        others = [word for word in words if not read_card(word)]
        # Moves in words, and numbered rows of moves, name cards too.
        is_pile = len(others) <= 1 and not any(map(prose.is_term, others))
        if heading or len(words) - len(others) > max(4, len(others)) or is_pile:
            cards.update(filter(_is_no_move, words))
        if len(cards) > 3:
            return True
    return False


def cells_shown(lines: Iterable[Line]) -> int:
    """How many cells the first line that shows them has, full or empty."""
    for line in filter(_may_show_cards, lines):
        if (heading := read_heading(line)) and not heading.home:
            return max(cell_places(heading.words), default=-1) + 1
        if not heading and top_lines.is_drawn(line):
            return len(line.words) - len(SUITS)
    return 0


def starts_board(line: Line) -> bool:
    if not _may_show_cards(line) or is_rule(line):
        return False
    words = _words(line)
    return bool(read_heading(line) or top_lines.is_drawn(line) or (words and holds_cards(words)))


def propose_boards(
    lines: Sequence[Line], start: int, variant: Variant, *, may_have_fewer_cells: bool = False
) -> list[Proposal]:
    """The shortlist for the board that begins at that place. Raises `Unreadable`."""
    scan = Scan(variant)
    try:
        end = scan.read(lines, start)
        scan.check_deck()
        answers, whole = _settle_export(scan, list(_layouts(scan, end))), True
    except Unreadable as error:
        answers, whole = [Objection(error, Clue.LIKELY)], False
    if not any(answer.clue is Clue.CERTAIN for answer in answers):
        more = list(_under_top_line(lines, start, variant, may_have_fewer_cells, needed=not whole))
        # A top line with no card on it is better read than skipped as a title.
        fewer = (len(each.opening.skipped) for each in more if isinstance(each, Proposal))
        answers = more if whole and any(n < len(scan.titles) for n in fewer) else answers + more
    return ranking.shortlist(answers, layout.unsure(scan.grid))


def _may_show_cards(line: Line) -> bool:
    """A quick look, which spares a long text the readers' time."""
    return len(line.text) > 1 and bool(_CARD_OR_LABEL.search(line.text))


def _is_no_move(word: str) -> bool:
    """On a larger table "9h" and "kd" are moves. Nobody writes those in capitals."""
    return is_surely_card(word) and not (word.islower() and is_move(word, LARGEST))


def _settle_export(scan: Scan, answers: list[Proposal | Objection]) -> list[Proposal | Objection]:
    """Colon lines under both labels are columns, as we write them. Ours have no gaps."""
    is_export = len(scan.headings) == 2 and scan.marks == len(scan.grid.filled) == scan.grid.width
    if is_export and all(answer.clue < Clue.GAPS for answer in answers):
        return [
            replace(answer, clue=Clue.CERTAIN) for answer in answers if answer.clue is Clue.COLONS
        ]
    return answers


def _words(line: Line) -> list[str]:
    return [word.text for word in without_label(line)[0].words if not is_gap(word.text)]


def _layouts(scan: Scan, end: int) -> Iterator[Proposal | Objection]:
    spaced, packed = (
        tuple(map(held.get, range(scan.variant.cells)))
        for held in (scan.cells, scan.cells_from_the_left)
    )
    above = Position((), spaced, tuple(scan.home), scan.variant.name)
    for answer in layout.propose(scan.grid, above, end):
        if isinstance(answer, Proposal):
            # Freecell Solver prints spaces for an empty cell, but reads them as nothing.
            packed_cells = replace(answer.opening.start, cells=packed) if packed != spaced else None
            opening = replace(answer.opening, skipped=tuple(line.number for line in scan.titles))
            answer = replace(answer, opening=opening, packed_cells=packed_cells)
        yield answer


def _under_top_line(
    lines: Sequence[Line], start: int, variant: Variant, may_be_fewer: bool, *, needed: bool
) -> Iterator[Proposal | Objection]:
    """The answers if the first line of cards holds the cells and foundations.

    That is `needed` where the deck is not whole without it.
    """
    place = next((n for n in range(start, len(lines)) if starts_board(lines[n])), None)
    if place is None or read_heading(top := lines[place]) or without_label(top)[1]:
        return
    drawn = top_lines.is_drawn(top)
    if may_be_fewer:
        variant = variant.with_cells(top_lines.drawn_cell_count(lines, place) or variant.cells)
    try:
        if not (found := top_lines.read_below(lines, place, variant)):
            return
        scan, end = found
        scan.check_deck()
    except Unreadable as error:
        yield Objection(error, Clue.SHAPE if drawn and needed else Clue.NONE)
        return

    # With nothing below it, a few cards may as well be a row whose foundations were left out.
    if not scan.has_columns and not top_lines.shows_every_place(top, variant):
        return

    titles = (line for line in lines[start:place] if line.words and not is_rule(line))
    scan.titles += [line for line in titles if not game_options.is_setting(line)]
    is_guess = any(read_card(word.text) for word in top.words) and not top_lines.names_foundations(
        top
    )
    for answer in _layouts(scan, end):
        choice = answer.choice if isinstance(answer, Objection) else answer.opening.choices[0]
        if drawn or needed:
            # A top line shows the screen, where cards lie in rows.
            least = Clue.RULER if choice is Choice.ROWS else Clue.NONE
            clue = max(least, answer.clue if answer.clue >= Clue.SHAPE else Clue.NONE)
        elif choice is Choice.ROWS and isinstance(answer, Proposal):
            clue = answer.clue if answer.clue is Clue.GAPS else Clue.FAINT
        else:
            continue
        if isinstance(answer, Proposal) and is_guess:
            choices = (Choice.TOP_LINE, *answer.opening.choices)
            answer = replace(answer, opening=replace(answer.opening, choices=choices))
        yield replace(answer, clue=clue)
