"""Boards: written in Freecell Solver's format, and read as people really have them."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field

from game.cards import DECK, RANKS, SUITS, Card
from game.notation import settings
from game.notation.layout import Grid, arrange, ninth_column
from game.notation.text import Line, Unreadable, listed, quote, read_lines
from game.notation.words import SUIT_SPELLINGS, as_card, is_gap, is_move, is_rule, is_surely_card
from game.position import CELLS, COLUMNS, Position

_HEADING = re.compile(
    r"""[\s"]*(?:(?P<home>foundations?|founds?|decks?)|free ?cells?|fc)\s*:""", re.IGNORECASE
)
_COLUMN_MARK = re.compile(r"""[\s"]*(?:(?:column|col)\s*)?(?:([1-8])(?:[.)]|\s*:)|:)""", re.I)
_HOME_RANKS = {"0": 0, "1": 1, "10": 10} | {name: n for n, name in enumerate(RANKS, start=1)}


def parse_board(text: str, cells: int | None = None) -> Position:
    """The position that a text shows. Raises `Unreadable`.

    Without `cells`, the game has as many as the text says, and else four.
    """
    lines = read_lines(text)
    position, rest = read_board(lines, settings.cell_count(lines, cells))
    for line in rest:
        if line.words and not is_rule(line) and not settings.is_setting(line):
            raise line.error(f"{quote(line.text.strip())} follows a board that is already whole")
    return position


def write_board(position: Position) -> str:
    ranks = (f"{suit}-{('0' + RANKS)[position.home_rank(suit)]}" for suit in "HCDS")
    lines = [
        " ".join(["Foundations:", *ranks]),
        " ".join(["Freecells:", *(card or "-" for card in position.cells)]),
        *(" ".join([":", *column]) for column in position.columns),
        # Freecell Solver refuses a comment line above the columns, but never looks below them.
        *settings.write_cell_count(len(position.cells)),
    ]
    return "\n".join(lines) + "\n"


def shows_board(lines: list[Line]) -> bool:
    """Whether there is more sign of a board than a few mistyped moves would give."""
    cards = {word.text for line in lines for word in line.words if is_surely_card(word.text)}
    headings = (_HEADING.match(line.text) for line in lines)
    return len(cards) > 3 or any(heading and heading["home"] for heading in headings)


def read_board(lines: list[Line], cells: int) -> tuple[Position, list[Line]]:
    """The board with which these lines begin, and the lines that follow it."""
    table = _Table(cells)
    end = next((n for n, line in enumerate(lines) if not table.take(line)), len(lines))
    table.check_deck()
    return Position(arrange(table.grid), tuple(table.cells), tuple(table.home)), lines[end:]


@dataclass
class _Table:
    """A board, so far as it has been read."""

    cell_count: int
    cells: list[Card | None] = field(init=False)
    home: list[int] = field(default_factory=lambda: [0] * len(SUITS))
    grid: Grid = field(default_factory=Grid)
    seen: dict[Card, list[int]] = field(default_factory=lambda: defaultdict(list))
    """The lines on which each card was met."""
    has_columns: bool = False

    def __post_init__(self) -> None:
        self.cells = [None] * self.cell_count

    def take(self, line: Line) -> bool:
        """Add a line to the board, or say that the board has ended."""
        words = [word.text for word in line.words]
        if settings.is_setting(line) or (line.comment and not words):
            return True
        if is_rule(line) or tuple(words) == COLUMNS:
            if len(words) == len(COLUMNS) and (not self.grid.ruler or tuple(words) == COLUMNS):
                self.grid.ruler = line
            self._clear_above()
        elif not words:
            self.grid.lines.append(line)
        elif heading := _HEADING.match(line.text):
            self._take_heading(line, heading)
        else:
            return self._take_cards(line)
        return True

    def check_deck(self) -> None:
        if not self.seen:
            raise Unreadable("There is no board here: no line holds cards such as 7H or 10S.")
        repeated = [card for card in DECK if len(self.seen.get(card, ())) > 1]
        faults = [_repetition(card, self.seen[card]) for card in repeated[:2]]
        if repeated[2:]:
            faults.append(f"{listed(repeated[2:])} {_is(repeated[2:])} repeated too")
        if missing := [card for card in DECK if card not in self.seen]:
            faults.append(f"{listed(missing)} {_is(missing)} missing")
        if missing and not repeated:
            numbers = sorted({number for numbers in self.seen.values() for number in numbers})
            span = f"lines {numbers[0]} to {numbers[-1]}" if numbers[1:] else f"line {numbers[0]}"
            faults[-1] += f" from the board on {span}"
        if faults:
            raise Unreadable(", and ".join(faults) + ".")

    def _clear_above(self) -> None:
        """Blank lines above a title, a heading or a rule are no columns."""
        if not self.has_columns:
            self.grid.lines.clear()

    def _take_heading(self, line: Line, heading: re.Match[str]) -> None:
        rest = line.with_text(line.text[heading.end() :])
        words = [word.text for word in rest.words]
        self._clear_above()
        # "FreeCell: my hardest game" is a title.
        if not self.seen and re.search(r"[A-Za-z]{4}", rest.text) and not any(map(as_card, words)):
            return
        if not self.has_columns:
            self.grid.heading = line
        if heading["home"]:
            self._take_foundations(line, words)
        else:
            self._take_cells(line, words)

    def _take_foundations(self, line: Line, words: list[str]) -> None:
        for word in words:
            sign, _, name = word.upper().partition("-")
            if sign not in SUIT_SPELLINGS or name not in _HOME_RANKS:
                raise line.error(
                    f"{quote(word)} is not a foundation; write the suit and then its top rank, "
                    "as in H-5"
                )
            suit = SUIT_SPELLINGS[sign]
            if self.home[SUITS.index(suit)]:
                raise line.error(f"{quote(word)} gives a foundation that is already given")
            self.home[SUITS.index(suit)] = _HOME_RANKS[name]
            for rank in range(1, _HOME_RANKS[name] + 1):
                self.seen[Card.of(rank, suit)].append(line.number)

    def _take_cells(self, line: Line, words: list[str]) -> None:
        if words and any(self.cells):
            raise line.error("the cells are already given")
        for place, word in enumerate(words):
            if is_gap(word):
                if place >= len(CELLS):
                    raise line.error(f"a game has at most {len(CELLS)} cells, not {len(words)}")
                continue
            card = self._meet(line, word)
            if place >= self.cell_count:
                raise line.error(
                    f"{card} is in cell number {place + 1}, "
                    f"but this game has {self.cell_count or 'none'}"
                )
            self.cells[place] = card

    def _take_cards(self, line: Line) -> bool:
        mark = _COLUMN_MARK.match(line.text)
        if mark:
            line = line.with_text(line.text[mark.end() :])
        words = [word.text for word in line.words if not is_gap(word.text)]
        cards = sum(as_card(word) is not None for word in words)
        mostly_cards = 2 * cards >= len(words)
        if len(self.seen) == len(DECK):
            # Moves such as "5h 4d" look like cards, but the deck has none left for them.
            if words and not (cards == len(words) and any(map(is_surely_card, words))):
                return False
        elif not self.has_columns and not mostly_cards and not _starts_with_cards(words):
            self._clear_above()
            return True
        elif cards < len(words) and all(map(is_move, words)) and not mark and self.has_columns:
            return False

        for word in words:
            self._meet(line, word)
        if mark:
            if mark[1] and int(mark[1]) != len(self.grid.marked) + 1:
                raise line.error(f"column {len(self.grid.marked) + 1} should come next")
            self.grid.marked.add(line.number)
            if len(self.grid.marked) > len(COLUMNS):
                raise ninth_column(line)
        self.grid.lines.append(line)
        self.has_columns = True
        return True

    def _meet(self, line: Line, word: str) -> Card:
        card = as_card(word)
        if not card:
            raise line.error(f"{quote(word)} is not a card; write rank and suit, as in 7H or 10S")
        self.seen[card].append(line.number)
        return card


def _starts_with_cards(words: list[str]) -> bool:
    """A damaged first column is reported, not passed over as a title."""
    return all(map(as_card, words[:2]))


def _repetition(card: Card, numbers: list[int]) -> str:
    times = "twice" if len(numbers) == 2 else f"{len(numbers)} times"
    lines = sorted(set(numbers))
    place = f", on lines {listed(lines)}" if lines[1:] else f" on line {lines[0]}"
    return f"{card} appears {times}{place}"


def _is(cards: list[Card]) -> str:
    return "are" if cards[1:] else "is"
