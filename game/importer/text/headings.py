"""The labelled lines of a board, which give its foundations and its cells."""

import re
from typing import NamedTuple

from game.formats.cards import RANK_NAMES, SUIT_NAMES, SUIT_SPELLINGS, read_card
from game.importer.text.lines import Line, Word
from game.importer.text.tokens import is_gap
from game.rules.cards import RANKS

HOME_LABEL = r"foundation(?:s| piles)?|founds?|decks?|home(?:s| ?cells)?|goals?"
_CELLS = r"free[ _-]?cells?|fc|cells|reserves?|free"
LABEL = f"{HOME_LABEL}|{_CELLS}"

_HEADING = re.compile(rf"""[\s"]*(?:(?P<home>{HOME_LABEL})|{_CELLS})\s*:""", re.IGNORECASE)
_SUITS = SUIT_SPELLINGS | SUIT_NAMES
_RANKS = {"0": 0, "": 0} | {
    name: RANKS.index(rank) + 1
    for name, rank in (RANK_NAMES | {rank: rank for rank in RANKS}).items()
}
_RANKS |= {str(number): number for number in range(1, len(RANKS) + 1)}
_FOUNDATION = re.compile(rf"({'|'.join(sorted(_SUITS, key=len, reverse=True))})[-:=]?(.*)")
_SUIT_APART = re.compile(
    rf"(?<![^\s,;])(?:({'|'.join(_SUITS)}) ?[:=] *|({'|'.join(SUIT_NAMES)}) +)(?=[^\s,;])", re.I
)
_EMPTY_BRACKETS = re.compile(r"\[ {0,4}\]|\( {0,4}\)")
_CELL_NAME = re.compile(r"(?<![^\s,;])[a-gk][:=]", re.IGNORECASE)
SOLVER_PITCH = 4
_LONGEST = 1000


class Heading(NamedTuple):
    home: bool
    """Whether it gives the foundations, and not the cells."""
    words: list[Word]
    """What follows the label, with places counted from its colon."""

    @property
    def is_empty(self) -> bool:
        return all(is_gap(word.text) for word in self.words)


def read_heading(line: Line) -> Heading | None:
    found = _HEADING.match(line.text)
    if not found:
        return None
    # No more could be cards, and the first that are not will be refused.
    rest = draw_gaps(line.text[found.end() : found.end() + _LONGEST])
    if found["home"]:
        rest = _SUIT_APART.sub(lambda suit: f"{suit[1] or suit[2]}-", rest)
    else:
        rest = _CELL_NAME.sub("  ", rest)
    words = line.with_text(rest).words
    # Freecell Solver's "Decks" are foundations, but a long "Deck" is the cards as dealt.
    if found[0].strip().lower().startswith("deck") and len(words) > len(RANKS):
        return None
    known = [w for w in words if is_gap(w.text) or read_foundation(w.text)]
    # "FreeCell: my hardest game" is a title.
    wordy = sum(bool(re.search(r"[A-Za-z]{3}|^\d{3}", w.text)) for w in set(words) - set(known))
    if wordy and len(words) > 2 * len(known):
        return None
    return Heading(bool(found["home"]), words)


def read_foundation(word: str) -> tuple[str, int] | None:
    """A suit and its top rank, as in "H-5", or the top card itself."""
    found = _FOUNDATION.fullmatch(word.upper())
    if found and (rank := "" if is_gap(found[2]) else found[2]) in _RANKS:
        return _SUITS[found[1]], _RANKS[rank]
    card = read_card(word)
    return (card.suit, card.rank) if card else None


def cell_places(words: list[Word]) -> list[int]:
    """Freecell Solver gives each cell four characters, and leaves an empty one blank."""
    spaced = all(word.end % SOLVER_PITCH == 0 and not is_gap(word.text) for word in words)
    return [word.end // SOLVER_PITCH - 1 if spaced else n for n, word in enumerate(words)]


def draw_gaps(text: str) -> str:
    """Empty brackets would otherwise be no word at all."""
    return _EMPTY_BRACKETS.sub(lambda found: "--".center(len(found[0])), text).replace(
        "----", "-- --"
    )
