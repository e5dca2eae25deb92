"""From a file's bytes to text, and from text to numbered lines of words."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from game.formats.cards import narrow
from game.formats.errors import TooLarge, Unreadable
from game.language import gettext

MAX_BYTES = 64 * 1024

_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_UNUSUAL = re.compile(r"[^\t -~]")
_WORD = re.compile(r"""[^\s,;|"'`\[\]\u2018\u2019\u201c\u201d]+""")
# The zero byte, and the five that mean nothing in Windows-1252.
_NOT_IN_TEXT = re.compile(r"[\0\x81\x8d\x8f\x90\x9d]")


class Word(NamedTuple):
    text: str
    start: int
    end: int


class Line:
    """`text` is what stands before any comment, and `comment` the rest, with its "#"."""

    __slots__ = ("comment", "number", "text", "words")

    def __init__(self, number: int, text: str, comment: str = "") -> None:
        self.number, self.text, self.comment = number, text, comment
        self.words = [Word(found[0], *found.span()) for found in _WORD.finditer(text)]

    @staticmethod
    def of(number: int, whole: str) -> Line:
        body, mark, comment = whole.partition("#")
        return Line(number, body.rstrip(), (mark + comment).rstrip())

    def with_text(self, text: str) -> Line:
        return Line(self.number, text, self.comment)


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, Windows-1252, or UTF-16 with its byte-order mark."""
    # It takes 8 MB, which a worker that is sent no file can do without.
    import ftfy

    _check_size(len(data))
    with suppress(UnicodeDecodeError):
        text, _ = ftfy.guess_bytes(data)
        if not _NOT_IN_TEXT.search(text):
            return text.removeprefix("\N{BYTE ORDER MARK}")
    raise Unreadable(
        gettext("That file is not plain text. Save it as a text file, or paste its contents.")
    )


def plain_lines(text: str) -> list[tuple[int, str]]:
    """Numbered lines, without the invisible and look-alike characters that pasting brings."""
    _check_size(len(text))
    _check_size(len(text.encode(errors="replace")))
    lines = _LINE_END.split(_TERMINAL_COLOUR.sub("", text))
    return [(number, _UNUSUAL.sub(_plain, raw)) for number, raw in enumerate(lines, start=1)]


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge(
            gettext("That text is too long: the limit is {size} KB.", size=MAX_BYTES // 1024)
        )


def _plain(found: re.Match[str]) -> str:
    character = found[0]
    category = unicodedata.category(character)
    # Format characters, variation selectors, and the mark with which DOS ends a file.
    if category in ("Cf", "Mn") or character == "\x1a":
        return ""
    if category == "Pd" or character == "\N{MINUS SIGN}":
        return "-"
    if character.isspace():
        return " "
    return str(unicodedata.decimal(character)) if category == "Nd" else narrow(character)
