"""What a text says about its game, as in ``# cells: 2``, ``?cells=2`` or ``# dialect: modern``."""

import re
from collections.abc import Iterator, Sequence

from game.formats.errors import Unreadable
from game.formats.moves import Dialect
from game.importer.errors import Problem, quote
from game.importer.text.lines import Line
from game.play.addresses import cells_in_link
from game.rules.position import CELLS

_SETTING = re.compile(r"[#\s]*(?:(?<=# )free ?)?(cells|dialect)\s*[:=]([^#]*).*", re.IGNORECASE)
_COUNTS = {"no": "0", "zero": "0", "one": "1", "two": "2", "three": "3", "four": "4"}
# "Stuck with 2 cells" and "2 cells left" count only the empty ones.
_CELLS_IN_WORDS = re.compile(
    r"(?:^|(?<!stuck )(?<!left )\b(?:with|using)(?: only| just)? |(?:[(,:-] ?|\d )(?!no))"
    rf"(\d|{'|'.join(_COUNTS)})[ -](?:free ?)?cells?\b(?! (?:left|free|empty|open|full|are|is)\b)"
    r"|(?:\bfree ?|\b)cells ?[:=] ?(\d)\b|\b8x(\d)\b",
    re.IGNORECASE,
)
# Their deals are numbered as FreeCell's are, but are played by other rules.
_OTHER_GAME = re.compile(
    r"\b(?:baker.?s.game|eight.?off|seahaven|forecell|(?:klondike|spider)(?!-)|(?!8x)\d\d?x\d"
    r"|variant=(?!freecell\b)[\w-]+|columns=(?!8\b)\d+)\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"""[\s,;"]*\d+[\s,;."]*""")
_CELL_COUNTS = [str(count) for count in range(len(CELLS) + 1)]


def is_setting(line: Line) -> bool:
    """Whether this is a setting that was written without its "#"."""
    return bool(_setting(line.text))


def cell_count(lines: list[Line], asked: int | None, title: Line, coded: int | None = None) -> int:
    """The cells of a game that is named on the `title` line: four, unless something says fewer."""
    said = f"{title.text} {title.comment}"
    if other := _OTHER_GAME.search(said):
        raise Problem.ANOTHER_GAME.at(title.number, word=quote(other[0]))
    linked = cells_in_link(said) if coded is None else str(coded)
    claims = [] if linked is None else [("the link", linked)]
    for line in lines:
        in_title = line is title and not claims and _CELLS_IN_WORDS.search(said)
        if found := in_title or _cells_on_their_own(line.text.strip(" ().")):
            count = "".join(found.groups("")).lower()
            claims.append((f"line {line.number}", _COUNTS.get(count, count)))
    stated = stated_cell_count(lines, asked, claims)
    return len(CELLS) if stated is None else stated


def _cells_on_their_own(text: str) -> re.Match[str] | None:
    """A line that is only the count, or that carries the title on, as in "with 2 cells, please"."""
    carries_on = text.lower().startswith(("with ", "using "))
    return _CELLS_IN_WORDS.match(text) if carries_on else _CELLS_IN_WORDS.fullmatch(text)


def stated_cell_count(
    lines: list[Line], asked: int | None, others: Sequence[tuple[str, str]] = ()
) -> int | None:
    """The number on which the caller, the text and any `others`, each with its place, agree."""
    claims = [*others, *((f"line {line.number}", said) for line, said in _values(lines, "cells"))]
    for place, value in claims:
        if value not in _CELL_COUNTS:
            raise Unreadable(
                f"A game has 0 to {len(CELLS)} cells, but {place} says {quote(value)}."
            )
        if value != claims[0][1]:
            raise Unreadable(
                f"The number of cells is given twice: "
                f"{claims[0][0]} says {claims[0][1]}, but {place} says {value}."
            )
        if asked is not None and int(value) != asked:
            raise Unreadable(f"The number of cells was set to {asked}, but {place} says {value}.")
    if asked is None:
        return int(claims[0][1]) if claims else None
    if not 0 <= asked <= len(CELLS):
        raise Unreadable(f"A game has 0 to {len(CELLS)} cells, not {asked}.")
    return asked


def named_dialect(lines: list[Line]) -> Dialect | None:
    named = None
    for line, value in _values(lines, "dialect"):
        try:
            dialect = Dialect(value.lower())
        except ValueError:
            known = ", ".join(dialect.value for dialect in Dialect)
            raise line.error(f"{quote(value)} is not one of the dialects ({known})") from None
        if named not in (None, dialect):
            raise line.error("this names a second dialect, and a game is written in one")
        named = dialect
    return named


def _setting(text: str) -> re.Match[str] | None:
    """Outside a comment, "Cells:" before anything but a number shows what the cells hold."""
    found = _SETTING.fullmatch(text)
    if found and found[1].lower() == "cells" and not text.startswith("#"):
        return found if _NUMBER.fullmatch(found[2]) else None
    return found


def _values(lines: list[Line], name: str) -> Iterator[tuple[Line, str]]:
    for line in lines:
        for part in (line.text, line.comment):
            if (found := _setting(part)) and found[1].lower() == name:
                yield line, found[2].strip(' \t,;."')
