"""What a text says about itself in comments: ``# cells: 2`` and ``# dialect: explicit``."""

from __future__ import annotations

import re
from collections.abc import Iterator

from game.notation.moves import Dialect
from game.notation.text import Line, Unreadable, quote
from game.position import CELLS

_SETTING = re.compile(r"[#\s]*(cells|dialect)\s*[:=]([^#]*).*", re.IGNORECASE)
_NUMBER = re.compile(r"""[\s,;"]*\d+[\s,;."]*""")
_CELL_COUNTS = [str(count) for count in range(len(CELLS) + 1)]


def is_setting(line: Line) -> bool:
    """Whether this is a setting that was written without its "#"."""
    return bool(_setting(line.text))


def cell_count(lines: list[Line], asked: int | None, linked: str | None = None) -> int:
    """The number of cells on which the caller, a link and the text agree, and else four."""
    stated = stated_cell_count(lines, asked, linked)
    return len(CELLS) if stated is None else stated


def stated_cell_count(
    lines: list[Line], asked: int | None, linked: str | None = None
) -> int | None:
    claims = [(f"line {line.number}", value) for line, value in _values(lines, "cells")]
    if linked is not None:
        claims.insert(0, ("the link", linked))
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


def write_cell_count(count: int) -> list[str]:
    return [f"# cells: {count}"] if count < len(CELLS) else []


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


def write_dialect(dialect: Dialect) -> str:
    return f"# dialect: {dialect.value}"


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
