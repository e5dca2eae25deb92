"""The unlabelled line at the top of a board, which shows its cells and foundations as on screen."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.formats.cards import read_card
from game.formats.errors import Unreadable
from game.importer.boards.layout import CARD_WIDTH
from game.importer.boards.scanner import Scan
from game.importer.text.headings import SOLVER_PITCH, draw_gaps, read_foundation
from game.importer.text.lines import Line, Word
from game.importer.text.tokens import is_gap, is_move, is_rule, is_surely_card
from game.rules.cards import SUITS
from game.rules.variants import CELLS, LARGEST, USUAL, Variant

_CELL_DASHES = re.compile(r"(?:\s*---){1,4}")
_SOLVER_HOME = 24  # Characters before Freecell Solver's foundations.
_LOOK_AHEAD = 6


def is_drawn(line: Line) -> bool:
    """Whether a line shows empty places or foundations, as no column would."""
    if not 0 < len(line.words) <= _place_count(LARGEST) or is_rule(line):
        return False
    words = [word.text for word in _words(line)]
    known = [word for word in words if is_gap(word) or read_foundation(word)]
    drawn = [word for word in known if not read_card(word) and not is_move(word)]
    return len(drawn) > 1 and len(known) >= len(words) - 1


def names_foundations(line: Line) -> bool:
    """Whether a line ends as Freecell Solver's top line does, in "H-5 C-A D-0 S-0"."""
    return _has_suits(line.words[-4:])


def shows_every_place(line: Line, variant: Variant) -> bool:
    """Whether a line accounts for all the cells and foundations, empty ones too."""
    return names_foundations(line) or len(_words(line)) == _place_count(variant)


def drawn_cell_count(lines: Sequence[Line], place: int) -> int | None:
    """Freecell Solver underlines each cell that the game has."""
    if not names_foundations(lines[place]) or place + 1 == len(lines):
        return None
    below = lines[place + 1]
    return len(below.words) if _CELL_DASHES.fullmatch(below.text) else None


def read_below(lines: Sequence[Line], place: int, variant: Variant) -> tuple[Scan, int] | None:
    """The board under the top line at that place, and where it ends. Raises `Unreadable`.

    Only the rest of the deck tells a cell's card from a foundation's, so each parting of the
    line is tried, and the one with the fewest faults is given.
    """
    line, words = lines[place], _words(lines[place])
    across = _place_count(variant)
    if len(words) > across:
        return None
    below = lines[place + 1 : place + 1 + _LOOK_AHEAD]
    places = _places(words, below, across)
    best, failure = None, None
    for in_cells, at_home in _partings(words, places, variant):
        scan = Scan(variant)
        try:
            scan.take_foundations(line, [words[n].text for n in at_home])
            spots = [places[n] % (across - len(SUITS)) for n in in_cells]
            scan.take_cells(line, [words[n].text for n in in_cells], spots)
            end = scan.read(lines, place + 1)
        except Unreadable as error:
            failure = failure or error
            continue
        if not best or scan.faults < best[0].faults:
            best = scan, end
        if not scan.faults:
            break
    if failure and not best:
        raise failure
    if best and not all(read_card(word.text) for word in words):
        best[0].grid.heading = line.with_text(draw_gaps(line.text)) if places[0] == 0 else None
    return best


def _place_count(variant: Variant) -> int:
    """A table keeps room for the usual cells, even if it has fewer."""
    return max(variant.cells, USUAL.cells) + len(SUITS)


def _words(line: Line) -> list[Word]:
    """A cell's own letter stands for it while it is empty."""
    words = line.with_text(draw_gaps(line.text)).words
    named = [n < len(CELLS) and word.text == CELLS[n] for n, word in enumerate(words)]
    return [w._replace(text="-") if name else w for w, name in zip(words, named, strict=True)]


def _has_suits(words: Sequence[Word]) -> bool:
    return {word.text[:2].upper() for word in words} == {f"{suit}-" for suit in SUITS}


def _places(words: list[Word], below: Sequence[Line], across: int) -> list[int]:
    """Which of the places each word stands in, by its spacing where gaps are blank."""
    if len(words) == across or any(is_gap(word.text) for word in words):
        return list(range(len(words)))
    if _has_suits(words[-4:]):
        first, pitch = words[-4].start - _SOLVER_HOME + SOLVER_PITCH - 1, SOLVER_PITCH
        return [*((word.end - first) // pitch for word in words[:-4]), 4, 5, 6, 7]
    rows = [line.words for line in below if _is_row(line)]
    ends = [word.end for row in rows for word in row] + [word.end for word in words]
    # Where the rows have few cards, a ruler still shows the width of a column.
    guides = [line.words for line in below if len(line.words) == across][:1]
    steps = [b.end - a.end for row in rows + guides for a, b in pairwise(row)]
    pitch = min((step for step in steps if step >= CARD_WIDTH), default=0)
    if not pitch:
        return list(range(len(words)))
    # The places start at the edge of the text, unless the board is indented.
    indented = (max(ends) - 1) // pitch >= across
    first = min(ends) if indented else (min(ends) - 2) % pitch + 2
    places = [round((word.end - first) / pitch) for word in words]
    fitting = all(a < b for a, b in pairwise([-1, *places, across]))
    return places if fitting else list(range(len(words)))


def _is_row(line: Line) -> bool:
    words = [word.text for word in line.words if not is_gap(word.text)]
    return all(map(read_card, words)) and any(map(is_surely_card, words))


def _partings(
    words: list[Word], places: list[int], variant: Variant
) -> Iterator[tuple[range, range]]:
    """Which words are cells and which foundations, the likeliest first."""
    count, cells, across = len(words), variant.cells, _place_count(variant)
    room = across - len(SUITS)
    likeliest = sum(place < room for place in places)
    if count < across and places == list(range(count)) and count == cells + 4:
        likeliest = cells
    possible = range(max(0, count - 4), min(count, room) + 1)
    for parting in sorted(possible, key=lambda n: abs(n - likeliest)):
        yield range(parting), range(parting, count)
    # Some programs put the foundations on the left.
    if 0 < (parting := sum(place < 4 for place in places)) <= 4:
        yield range(parting, count), range(parting)
