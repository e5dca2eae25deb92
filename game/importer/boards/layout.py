"""From lines of cards to columns. Each line may be a column, a row or part of a deck."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, pairwise

from game.formats.cards import read_card
from game.formats.errors import Unreadable
from game.importer.errors import Problem
from game.importer.ranking import Clue, Objection, Proposal
from game.importer.reading import Choice, Reading
from game.importer.text.lines import Line, Word
from game.rules.cards import Card
from game.rules.position import Cards, Position
from game.rules.variants import USUAL, Variant

Columns = tuple[Cards, ...]

CARD_WIDTH = 3  # A card and a space.
_SHORTEST_WRAP = 10  # Cards on a line, where a deck runs over several.
_DELIMITER = re.compile(r"[\t,;|]")


@dataclass
class Grid:
    """The part of a board that holds its columns."""

    variant: Variant
    lines: list[Line] = field(default_factory=list)
    """Lines of cards, with the blank lines among and around them."""
    marked: set[int] = field(default_factory=set)
    """The numbers of the lines that began with a colon or a label, as columns do."""
    ruler: Line | None = None
    """A number or dashes for each column, as stand above rows."""
    heading: Line | None = None
    """The line of foundations or cells that the cards follow."""
    named: Choice | None = None
    """What the lines are, if labels such as "Column 1:" or "Row 1:" say so."""

    @property
    def width(self) -> int:
        return self.variant.columns

    @property
    def filled(self) -> list[Line]:
        return [line for line in self.lines if line.words or line.number in self.marked]

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(len(_cards(line)) for line in self.filled)


def propose(grid: Grid, above: Position, end: int) -> Iterator[Proposal | Objection]:
    """Each reader's answer, with the cells and foundations of `above`."""
    shape = grid.shape
    for choice, clue, read in _readers(grid, shape):
        try:
            columns = read(grid) if any(shape) else ((),) * grid.width
        except Unreadable as error:
            yield Objection(error, clue, choice)
            continue
        # Rows that all start at the left may have lost their spacing on the way.
        if choice is Choice.ROWS and any(
            len(left) < len(right) for left, right in pairwise(columns)
        ):
            clue = max(clue, Clue.GAPS)
        start = Position(columns, above.cells, above.home, above.variant_name)
        yield Proposal(Reading(None, start, (), start, choices=(choice,)), clue, end)


def unsure(grid: Grid) -> Unreadable:
    first = grid.filled[0].number if grid.filled else 1
    return Problem.COLUMNS_OR_ROWS.at(first, last=grid.width)


def _readers(
    grid: Grid, shape: tuple[int, ...]
) -> Iterator[tuple[Choice, Clue, Callable[[Grid], Columns]]]:
    """Each reader, with what speaks for it before it has tried."""
    lengths = grid.variant.column_lengths
    dealt_rows = tuple(sum(each > row for each in lengths) for row in range(lengths[0]))
    dealt_ends = list(accumulate(lengths))
    no_rows = not any(shape) or shape[0] > grid.width or any(a < b for a, b in pairwise(shape))
    full = bool(shape) and len(grid.filled[0].words) == grid.width
    for_columns = {
        Clue.CERTAIN: grid.named is Choice.COLUMNS,
        Clue.COLONS: grid.marked or shape == lengths,
        Clue.SHAPE: no_rows and not (grid.ruler and any(shape)),
        Clue.PLAIN: not full and not grid.ruler,
        Clue.FAINT: not grid.ruler,
    }
    for_rows = {
        Clue.CERTAIN: grid.named is Choice.ROWS,
        Clue.RULER: grid.ruler,
        Clue.SHAPE: shape == dealt_rows,
        Clue.LIKELY: full and not no_rows,
    }
    may_share = 0 < len(shape) <= grid.width // 2 and len(grid.marked) <= 1
    is_grouped = may_share and any(_is_grouped(line, grid) for line in grid.filled)
    for choice, clues, read in (
        (Choice.COLUMNS, for_columns, _as_columns),
        (Choice.ROWS, for_rows, _as_rows),
    ):
        if not is_grouped:
            yield choice, max((clue for clue in clues if clues[clue]), default=Clue.NONE), read

    # Where the text parts its cards tells columns that share a line from a deck in the order dealt.
    if any(len(line.words) != length for line, length in zip(grid.filled, shape, strict=True)):
        return
    inner = _partings(grid)
    ends = sorted(inner.union(accumulate(shape)))
    wrapped = all(length >= _SHORTEST_WRAP for length in shape[:-1]) and len(grid.marked) <= 1
    if may_share and len(ends) == grid.width and (is_grouped or max(shape) > grid.width):
        yield Choice.COLUMNS, Clue.GAPS, partial(_cut, ends)
    elif wrapped and sum(shape) == sum(lengths):
        in_columns = len(ends) > 1 and set(ends) <= set(dealt_ends)
        if in_columns or all(place % grid.width == 0 for place in inner):
            yield Choice.DEALT_ACROSS, Clue.FAINT if in_columns else Clue.LIKELY, _dealt_across
            yield (
                Choice.DEALT_DOWN,
                Clue.LIKELY if in_columns else Clue.FAINT,
                partial(_cut, dealt_ends),
            )


def _between(line: Line) -> list[str]:
    return [line.text[left.end : right.start] for left, right in pairwise(line.words)]


def _is_grouped(line: Line, grid: Grid) -> bool:
    """Whether some of its cards are parted by other marks than the rest, as in 'KS QH', 'JC'."""
    between = _between(line)
    # A full row has no gap that wider spacing could stand for.
    widths = [len(text) for text in between] if len(line.words) == grid.width else [0]
    marks = {frozenset(text) - {" "} for text in between}
    return len(marks) > 1 or max(widths) - min(widths) >= CARD_WIDTH


def _partings(grid: Grid) -> set[int]:
    """How many cards come before each place where more than usual lies between two on a line."""
    starts = accumulate(grid.shape, initial=1)
    between = {
        place: text
        for start, line in zip(starts, grid.filled, strict=False)
        for place, text in enumerate(_between(line), start)
    }
    usual = max(counts := Counter(between.values()), key=counts.__getitem__, default="")
    return {n for n, text in between.items() if text != usual and len(text) >= len(usual)}


def _cards(line: Line) -> Cards:
    return tuple(card for word in line.words if (card := read_card(word.text)))


def _deck(grid: Grid) -> Cards:
    return tuple(card for line in grid.filled for card in _cards(line))


def _dealt_across(grid: Grid) -> Columns:
    deck = _deck(grid)
    return tuple(deck[first :: grid.width] for first in range(grid.width))


def _cut(ends: list[int], grid: Grid) -> Columns:
    deck = _deck(grid)
    return tuple(deck[first:end] for first, end in pairwise([0, *ends]))


def _as_columns(grid: Grid) -> Columns:
    filled = grid.filled
    if len(filled) == grid.width:
        return tuple(map(_cards, filled))
    first, last = grid.lines.index(filled[0]), grid.lines.index(filled[-1])
    inside = grid.lines[first : last + 1]
    if len(inside) > grid.width:
        extra = (filled if len(filled) > grid.width else inside)[grid.width]
        raise Problem.TOO_MANY_COLUMNS.at(extra.number, count=grid.width)

    # A program that labels its columns may leave out the empty ones.
    is_usual = grid.width == USUAL.columns
    if grid.named and is_usual:
        return tuple(map(_cards, inside)) + ((),) * (grid.width - len(inside))

    needed, above, below = grid.width - len(inside), first, len(grid.lines) - last - 1
    # Were it so at any width, every board would suit all the wider tables too.
    too_few = needed > (above + below if is_usual else 0)
    # The last blank line may be no more than the end of the line before it.
    either_end = needed and above and below > 1 and above + below - 1 > needed and not grid.heading
    if too_few or either_end:
        raise Problem.TOO_FEW_COLUMNS.at(filled[0].number, count=len(inside))
    before = min(above, needed)
    return ((),) * before + tuple(map(_cards, inside)) + ((),) * (needed - before)


def _as_rows(grid: Grid) -> Columns:
    rows = grid.filled
    for row in rows:
        if not row.words:
            raise Problem.EMPTY_ROW.at(row.number)
        if len(row.words) > grid.width:
            raise Problem.TOO_MANY_COLUMNS.at(row.number, count=grid.width)
    columns: list[list[Card]] = [[] for _ in range(grid.width)]
    places = _delimited_places(grid) or _spaced_places(grid)
    for depth, (row, row_places) in enumerate(zip(rows, places, strict=True)):
        for word, place in zip(row.words, row_places, strict=True):
            if card := read_card(word.text):
                if len(columns[place]) != depth:
                    raise Problem.GAP_ABOVE.at(row.number, code=card, number=place + 1)
                columns[place].append(card)
    return tuple(map(tuple, columns))


def _delimited_places(grid: Grid) -> list[list[int]] | None:
    """The column of each word in rows from a spreadsheet, where a gap is an empty field."""
    rows = grid.filled
    if not any(_DELIMITER.search(row.text) for row in rows):
        return None
    places = []
    # Where bars only part the places, a first one follows a gap and is no border.
    border = "" if all(row.text.count("|") == grid.width - 1 for row in rows) else "|"
    for row in rows:
        fields = _DELIMITER.split(row.text.strip(" ").removeprefix(border))
        places.append([n for n, text in enumerate(fields) if Line(0, text).words])
        if len(places[-1]) != len(row.words):
            return None
    gapless = all(found == list(range(len(found))) for found in places)
    if gapless and len({row.words[0].start for row in rows}) > 1:
        return None
    # The rows need not start in the first column of their sheet.
    margin = max(0, max(map(max, places)) + 1 - grid.width)
    if margin > min(map(min, places)):
        return None
    return [[place - margin for place in found] for found in places]


def _spaced_places(grid: Grid) -> list[list[int]]:
    """The column of each word where only the spacing shows the gaps."""
    # A "10" is either padded to stand in its column, or pushes the rest of its row along.
    found, errors = [], []
    for ten in ("10", "T"):
        rows = [row.with_text(row.text.expandtabs().replace("10", ten)) for row in grid.filled]
        try:
            top = _top_places(rows[0], grid)
            found.append([top, *(_places_under(rows[0], top, row, grid) for row in rows[1:])])
        except Unreadable as error:
            errors.append(error)
    if not found:
        raise errors[0]
    for row, one, other in zip(grid.filled, found[0], found[-1], strict=True):
        if one != other:
            raise Problem.UNCLEAR_SPACING.at(row.number)
    return found[0]


def _top_places(top: Line, grid: Grid) -> list[int]:
    """Every column that has cards shows in the top row, so a gap there is an empty column."""
    words = top.words
    if len(words) == grid.width:
        return list(range(grid.width))
    readings = set()
    if grid.ruler:
        marks = grid.ruler.with_text(grid.ruler.text.expandtabs()).words
        readings.add(
            tuple(
                next((n for n, m in enumerate(marks) if w.start < m.end <= w.end + 2), grid.width)
                for w in words
            )
        )
    else:
        margin = grid.heading.words[0].start if grid.heading else 0
        found = {}
        drawn = grid.heading.words if grid.heading else []
        steps = {right.end - left.end for left, right in pairwise(drawn[:4])}
        for edges in ([w.start - margin for w in words], [w.end - margin - 1 for w in words]):
            for pitch in range(CARD_WIDTH, 9):
                if len({edge % pitch for edge in edges}) == 1:
                    found[pitch, edges[0]] = tuple(edge // pitch for edge in edges)
        # Where several widths of column fit, that of the cells above them settles it.
        alike = {places for (pitch, _), places in found.items() if steps == {pitch}}
        readings = alike if alike and len(drawn) == grid.width else set(found.values())
    fitting = [r for r in readings if len(set(r).intersection(range(grid.width))) == len(words)]
    if len(fitting) != 1:
        raise Problem.UNCLEAR_SPACING.at(top.number)
    return list(fitting[0])


def _places_under(top: Line, top_places: list[int], row: Line, grid: Grid) -> list[int]:
    words, heads = row.words, top.words
    if len(words) == grid.width:
        return list(range(grid.width))
    starts = {head.start: place for head, place in zip(heads, top_places, strict=True)}
    ends = {head.end: place for head, place in zip(heads, top_places, strict=True)}
    for edges, own in ((starts, [w.start for w in words]), (ends, [w.end for w in words])):
        if all(edge in edges for edge in own):
            return [edges[edge] for edge in own]
    # However it is spaced, a row with no room for a gap starts at the first column.
    roomy = words[0].start - heads[0].start >= CARD_WIDTH - 1 or _widest(words) > max(
        _widest(heads), CARD_WIDTH
    )
    if len(heads) == grid.width and not roomy:
        return list(range(len(words)))
    raise Problem.UNCLEAR_SPACING.at(row.number)


def _widest(words: list[Word]) -> int:
    return max((right.start - left.end for left, right in pairwise(words)), default=0)
