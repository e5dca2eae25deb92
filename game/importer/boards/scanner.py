"""Gathers the cards of a board, line by line, before anything says how they are laid out."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.formats.cards import read_card
from game.formats.errors import Unreadable
from game.formats.moves import nameable
from game.importer import game_options
from game.importer.boards.layout import Grid
from game.importer.errors import MOST_LISTED, Problem, excerpt, first_few
from game.importer.reading import Choice
from game.importer.text import prose
from game.importer.text.headings import Heading, cell_places, read_foundation, read_heading
from game.importer.text.lines import Line
from game.importer.text.tokens import is_gap, is_move, is_rule, is_surely_card
from game.language import gettext, ngettext, sentences
from game.rules.cards import DECK, SUITS, Card
from game.rules.variants import USUAL, Variant

_COLUMN = r"column|col\.?|cascade|stack|pile"
_MARK = re.compile(
    rf"""[\s"]*(?:(?:(?P<column>{_COLUMN}|tableau(?= ?\d)|[ct](?=\d\d? ?:))|(?P<row>row)"""
    r"|[^\W\d]{1,12}(?= ?\d ?:)|\[(?=\d\]))\s*)?"
    r"(?:(?P<number>\d\d?)(?:[.)\]]|\s*[:=]|(?(column)\b|(?(row)\b|(?<!\d\d)(?= +\w\w\b))))"
    r"|(?P<letter>[a-j]):|:)",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"\s*(?:tableau(?: piles)?|columns|cascades|stacks|piles|rows|board|layout|cards)\s*:", re.I
)
_NUMBER = re.compile(rf"(?:{_COLUMN}|[ct])? ?(\d|10)", re.IGNORECASE)
_MOST_LINES = 200


@dataclass
class Scan:
    """A board, so far as its lines have been read."""

    variant: Variant
    cells: dict[int, Card] = field(default_factory=dict)
    cells_from_the_left: dict[int, Card] = field(default_factory=dict)
    """The cells to a reader for whom spaces mean nothing."""
    home: list[int] = field(default_factory=lambda: [0] * len(SUITS))
    grid: Grid = field(init=False)
    seen: dict[Card, list[int]] = field(default_factory=lambda: defaultdict(list))
    """The lines on which each card was met."""
    headings: set[bool] = field(default_factory=set)
    titles: list[Line] = field(default_factory=list)
    """The lines of words above the columns, which are skipped."""
    has_columns: bool = False
    marks: int = 0
    first_number: int = 1

    def __post_init__(self) -> None:
        self.grid = Grid(self.variant)

    def read(self, lines: Sequence[Line], start: int) -> int:
        """Take lines until the board ends, and say where that is."""
        limit = len(lines)
        for place in range(start, len(lines)):
            if place == limit or not self._take(lines[place]):
                return place
            if self.seen or self.has_columns or self.headings:
                limit = min(limit, place + _MOST_LINES)
        return len(lines)

    @property
    def faults(self) -> int:
        """How many cards are missing or repeated."""
        return sum(abs(len(self.seen.get(card, ())) - 1) for card in DECK)

    def check_deck(self) -> None:
        if not self.seen:
            # Translators: 7H and 10S are cards as they must be typed. Leave them as they are.
            raise Unreadable(gettext("No cards were found. Write cards like 7H or 10S."))
        repeated = [card for card in DECK if len(self.seen.get(card, ())) > 1]
        missing = [card for card in DECK if card not in self.seen]
        for title in self.titles:
            if len({*map(read_card, re.findall(r"\w+", title.text))}.intersection(missing)) > 1:
                raise Problem.UNKNOWN_CARDS.at(title.number)
        faults = [_repetition(card, self.seen[card]) for card in repeated[:2]]
        if repeated[2:]:
            # Translators: {codes} is one or more cards as they are typed, like "7H and TS".
            faults.append(gettext("Also repeated: {codes}.", codes=first_few(repeated[2:])))
        if missing:
            faults.append(_absence(missing))
        if missing and not repeated:
            last = max(map(max, self.seen.values()))
            faults.append(gettext("The last cards that were read are on line {line}.", line=last))
        if faults:
            raise Unreadable(sentences(*faults))

    def take_foundations(self, line: Line, words: Sequence[str]) -> None:
        for word in words:
            if is_gap(word):
                continue
            if not (pile := read_foundation(word)):
                raise Problem.NOT_A_FOUNDATION.at(line.number, word=excerpt(word))
            suit, rank = pile
            below = self.home[SUITS.index(suit)]
            # A pile may be listed card by card.
            if below and not (read_card(word) and rank == below + 1):
                raise Problem.FOUNDATION_TWICE.at(line.number, word=excerpt(word))
            self.home[SUITS.index(suit)] = rank
            for lower in range(below, rank):
                self.seen[Card.of(lower + 1, suit)].append(line.number)

    def take_cells(self, line: Line, words: Sequence[str], places: Sequence[int]) -> None:
        """`places` is where the spacing puts each word, which holds only if there is room."""
        if words and self.cells:
            raise Problem.CELLS_TWICE.at(line.number)
        fitting = sorted(set(places).intersection(range(self.variant.cells))) == list(places)
        for place, word in enumerate(words):
            if is_gap(word):
                if place >= nameable(self.variant).cells:
                    raise Problem.TOO_MANY_CELLS.at(line.number, count=self.variant.cells)
                continue
            card = self._meet(line, word)
            if place >= self.variant.cells:
                raise Problem.TOO_MANY_CELLS.at(line.number, count=self.variant.cells)
            self.cells_from_the_left[place] = card
            self.cells[places[place] if fitting else place] = card

    def _take(self, line: Line) -> bool:
        """Add a line to the board, or say that the board has ended."""
        if game_options.is_setting(line):
            return True
        if (numbered := _is_numbered_ruler(line, self.grid.width)) or is_rule(line):
            drawn = len(line.words) == self.grid.width and not self.grid.ruler
            if numbered or drawn:
                self.grid.ruler = line
            self._clear_above()
        elif not line.words:
            if not line.comment:
                self.grid.lines.append(line)
        elif heading := read_heading(line):
            return self._take_heading(line, heading)
        else:
            return self._take_cards(line)
        return True

    def _clear_above(self) -> None:
        """Blank lines above a title, a heading or a rule are no columns."""
        if not self.has_columns:
            self.grid.lines.clear()

    def _take_heading(self, line: Line, heading: Heading) -> bool:
        if heading.home in self.headings and len(self.seen) == len(DECK):
            return False
        self._clear_above()
        self.headings.add(heading.home)
        if not self.has_columns:
            self.grid.heading = line
        words = [word.text for word in heading.words]
        if heading.home:
            self.take_foundations(line, words)
        else:
            self.take_cells(line, words, cell_places(heading.words))
        return True

    def _take_cards(self, whole: Line) -> bool:
        line, mark = without_label(whole)
        if not mark and not line.words:
            self._clear_above()
            return True
        words = [word.text for word in line.words if not is_gap(word.text)]
        cards = sum(read_card(word) is not None for word in words)
        if len(self.seen) == len(DECK):
            # Moves such as "5h 4d" look like cards, but the deck has none left for them.
            if words and not (cards == len(words) and self._adjoins(line, words)):
                return False
            # Nor is a last move, "27.", an empty column.
            if mark and is_move(mark["number"] or ""):
                return False
        elif not self.has_columns and (not holds_cards(words) or prose.is_forum_stamp(whole.text)):
            self._clear_above()
            self.titles.append(whole)
            return True
        elif cards < len(words) and all(map(is_move, words)) and not mark and self.has_columns:
            return False

        for word in words:
            self._meet(line, word)
        if mark:
            self._take_mark(line, mark)
        elif self.grid.named and self.grid.lines and not self.grid.lines[-1].words:
            # The cards may stand below their label.
            label = self.grid.lines[-1]
            if label.number in self.grid.marked and label.number + 1 == line.number:
                self.grid.lines.pop()
        self.grid.lines.append(line)
        self.has_columns = True
        return True

    def _adjoins(self, line: Line, words: list[str]) -> bool:
        """Cards too many, unless a space sets them apart as the start of another board."""
        last = self.grid.lines[-1] if self.grid.lines else None
        touches = last and last.number + 1 >= line.number and (last.words or self.marks)
        return bool(touches) and any(map(is_surely_card, words))

    def _take_mark(self, line: Line, mark: re.Match[str]) -> None:
        if not self.marks and mark["number"] == "0":
            self.first_number = 0
        due = self.marks + self.first_number
        given = mark["number"] or (mark["letter"] and ord(mark["letter"].lower()) - ord("a") + 1)
        if given and int(given) != due:
            raise Problem.OUT_OF_ORDER.at(line.number, number=due)
        self.marks += 1
        self.grid.marked.add(line.number)
        if mark["column"] or mark["row"]:
            self.grid.named = Choice.ROWS if mark["row"] else Choice.COLUMNS

    def _meet(self, line: Line, word: str) -> Card:
        card = read_card(word)
        if not card:
            raise Problem.NOT_A_CARD.at(line.number, word=excerpt(word))
        self.seen[card].append(line.number)
        return card


def without_label(line: Line) -> tuple[Line, re.Match[str] | None]:
    """The line's cards alone, and the mark that made it one column or one row."""
    if section := _SECTION.match(line.text):
        return line.with_text(line.text[section.end() :]), None
    mark = _MARK.match(line.text)
    label, colon, rest = line.text.partition(":")
    # More cards than cells or foundations hold may follow any words.
    if colon and not mark and len(cards := Line(0, rest).words) > 2 * USUAL.columns:
        labelled = not any(is_surely_card(word) for word in label.split())
        if labelled and all(read_card(word.text) for word in cards[:2]):
            return line.with_text(rest), None
    return (line.with_text(line.text[mark.end() :]) if mark else line), mark


def holds_cards(words: Sequence[str]) -> bool:
    """A damaged first column is reported, but "As promised:" is passed over as a title."""
    cards = [read_card(word) is not None for word in words]
    wordy = sum(len(word) > 3 and not card for word, card in zip(words, cards, strict=True))
    return all(cards[:2]) or (2 * sum(cards) >= len(words) and sum(cards) > wordy)


def _is_numbered_ruler(line: Line, width: int) -> bool:
    if len(line.words) != width:
        return False
    numbers = [
        found and int(found[1]) for found in map(_NUMBER.fullmatch, (w.text for w in line.words))
    ]
    # The keys call the tenth column 0.
    return numbers in (
        list(range(width)),
        *([n % top for n in range(1, width + 1)] for top in (10, 11)),
    )


def _repetition(card: Card, numbers: list[int]) -> str:
    lines = sorted(set(numbers))
    # Translators: {code} is a card as it is typed, like 7H. {lines} is like "2 and 5".
    return ngettext(
        "{code} appears more than once, on line {lines}.",
        "{code} appears more than once, on lines {lines}.",
        min(len(lines), MOST_LISTED),
        code=card,
        lines=first_few(lines),
    )


def _absence(cards: list[Card]) -> str:
    # Translators: {codes} is one or more cards as they are typed, like "7H and TS".
    return ngettext(
        "{count} card is missing: {codes}.",
        "{count} cards are missing: {codes}.",
        len(cards),
        codes=first_few(cards),
    )
