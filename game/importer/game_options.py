"""What a text says about its game, as in ``# cells: 2``, ``?variant=bakers`` or "Eight Off"."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.formats.errors import Unreadable
from game.formats.moves import Dialect
from game.importer.errors import Problem, excerpt, on_line
from game.importer.text.lines import Line
from game.language import either, series
from game.play.addresses import fields_in_link
from game.rules import variants
from game.rules.variants import FIELDS, NAMED, SIZES, USUAL, UnknownVariant, Variant
from game.words import games

_SETTING = re.compile(
    rf"[#\s]*(?:(?<=# )free ?)?({'|'.join(FIELDS)}|dialect)\s*[:=]([^#]*).*", re.IGNORECASE
)
_WORDS = "zero one two three four five six seven eight nine ten"
_COUNTS = {"no": "0"} | {word: str(count) for count, word in enumerate(_WORDS.split())}
# "Stuck with 2 cells" and "2 cells left" count only the empty ones.
_CELLS_IN_WORDS = re.compile(
    r"(?:^|(?<!stuck )(?<!left )\b(?:with|using)(?: only| just)? |columns and "
    r"|(?:[(,:-] ?|\d )(?!no))"
    rf"(\d|{'|'.join(_COUNTS)})[ -](?:free ?)?cells?\b(?! (?:left|free|empty|open|full|are|is)\b)"
    r"|(?:\bfree ?|\b)cells ?[:=] ?(\d)\b|\b\d\d?x(\d)\b",
    re.IGNORECASE,
)
_COLUMNS_IN_WORDS = re.compile(
    rf"(?:\bwith |[(,] ?)(\d\d?|{'|'.join(_COUNTS)}) columns\b(?! (?:left|free|empty|are)\b)"
    r"|\b(\d\d?)x\d\b",
    re.IGNORECASE,
)
# Each game's name, with any mark or none between its letters, as in "Baker's" or "eight_off".
_NAMES = {
    name: re.compile(r"(?<![a-z])" + r"[\W_]?".join(name.replace("-", "")) + r"(?![a-z])", re.I)
    for name in NAMED
    if name != USUAL.name
}
# Their deals are numbered as FreeCell's are, but are played by other rules.
_OTHER_GAME = re.compile(r"\b(?:klondike|spider)(?!-)\b", re.IGNORECASE)
_NUMBER = re.compile(r"""[\s,;"]*\d+[\s,;."]*""")
_LONGEST_HEADING = 5  # Words.


class _Claim(NamedTuple):
    field: str
    line: int
    """0 for what the caller asked."""
    value: str


def is_setting(line: Line) -> bool:
    """Whether this is a setting that was written without its "#"."""
    return bool(_setting(line.text))


def of_named_game(
    lines: list[Line], asked: Mapping[str, str], title: Line, coded: Variant | None = None
) -> Variant:
    """That of the deal or link on the `title` line: the usual one, unless something says not."""
    said = f"{title.text} {title.comment}"
    if _OTHER_GAME.search(said):
        raise Problem.ANOTHER_GAME.at(title.number, games=series(NAMED))
    linked = coded.all_fields if coded else fields_in_link(said)
    claims = [_Claim(field, title.number, value) for field, value in linked.items()]
    claims += (each for each in _in_words(said, title.number) if each.field not in linked)
    for line in lines:
        text = line.text.strip(" ().")
        if found := _cells_on_their_own(text):
            claims.append(_Claim("cells", line.number, _count(found)))
    claims += _in_headings(line for line in lines if line.number < title.number)
    return read(stated(lines, asked, claims))


def of_board(lines: list[Line], asked: Mapping[str, str]) -> dict[str, str]:
    """As much as is said. `which_game` tells the rest from the cards."""
    fields = stated(lines, asked, _in_headings(lines))
    read(fields)
    return fields


def read(fields: Mapping[str, str]) -> Variant:
    try:
        return variants.read(fields)
    except UnknownVariant as error:
        raise Unreadable(str(error)) from None


def _in_words(text: str, line: int) -> Iterator[_Claim]:
    for name, pattern in _NAMES.items():
        if pattern.search(text):
            yield _Claim("variant", line, name)
    for field, pattern in ("columns", _COLUMNS_IN_WORDS), ("cells", _CELLS_IN_WORDS):
        if found := pattern.search(text):
            yield _Claim(field, line, _count(found))


def _in_headings(lines: Iterable[Line]) -> Iterator[_Claim]:
    """Only a line that begins with a game's name counts, as a post may mention any."""
    for line in lines:
        text = (line.text + line.comment).lstrip(" #*")
        for name, pattern in _NAMES.items():
            if pattern.match(text) and len(text.split()) <= _LONGEST_HEADING:
                yield _Claim("variant", line.number, name)


def headings_of(variant: Variant, lines: list[Line]) -> set[int]:
    """The numbers of the lines that name this game."""
    return {
        line.number
        for line in lines
        if any(claim.value == variant.name for claim in _in_headings([line]))
    }


def _count(found: re.Match[str]) -> str:
    count = "".join(found.groups("")).lower()
    return _COUNTS.get(count, count)


def _cells_on_their_own(text: str) -> re.Match[str] | None:
    """A line that is only the count, or that carries the title on, as in "with 2 cells, please"."""
    carries_on = text.lower().startswith(("with ", "using "))
    return _CELLS_IN_WORDS.match(text) if carries_on else _CELLS_IN_WORDS.fullmatch(text)


def stated(
    lines: list[Line], asked: Mapping[str, str], others: Iterable[_Claim] = ()
) -> dict[str, str]:
    """The fields on which the caller, the text's settings and any `others` agree."""
    settings = (
        _Claim(field, line.number, value)
        for field in FIELDS
        for line, value in _values(lines, field)
    )
    fields = {field: _checked(_Claim(field, 0, value)) for field, value in asked.items()}
    first: dict[str, int] = {}
    for claim in (*others, *settings):
        field, line, value = claim._replace(value=_checked(claim))
        if fields.setdefault(field, value) != value:
            given, earlier = _named(field, value), _named(field, fields[field])
            if field in asked:
                raise Problem.AGAINST_THE_CHOICE.at(line, given=given, earlier=earlier)
            raise Problem.AGAINST_A_LINE.at(line, given=given, earlier=earlier, other=first[field])
        first.setdefault(field, line)
    return fields


def _named(field: str, value: str) -> str:
    if field not in SIZES:
        return NAMED[value].title
    return games.columns(int(value)) if field == "columns" else games.cells(int(value))


def _checked(claim: _Claim) -> str:
    """Its value in the one spelling."""
    field, line, value = claim
    try:
        if field in SIZES:
            return str(variants.read_size(field, value))
        return variants.read({field: value}).name
    except UnknownVariant as error:
        raise Unreadable(on_line(line, str(error)) if line else str(error)) from None


def named_dialect(lines: list[Line]) -> Dialect | None:
    named, first = None, 0
    for line, value in _values(lines, "dialect"):
        try:
            dialect = Dialect(value.lower())
        except ValueError:
            names = either(dialect.value for dialect in Dialect)
            raise Problem.NOT_A_DIALECT.at(line.number, word=excerpt(value), names=names) from None
        if named and named is not dialect:
            raise Problem.AGAINST_A_LINE.at(
                line.number, given=dialect.value, earlier=named.value, other=first
            )
        named, first = dialect, first or line.number
    return named


def _setting(text: str) -> re.Match[str] | None:
    """Outside a comment, "Cells:" or "Columns:" before anything but a number shows their cards."""
    found = _SETTING.fullmatch(text)
    if found and found[1].lower() in SIZES and not text.startswith("#"):
        return found if _NUMBER.fullmatch(found[2]) else None
    return found


def _values(lines: list[Line], name: str) -> Iterator[tuple[Line, str]]:
    for line in lines:
        for part in (line.text, line.comment):
            if (found := _setting(part)) and found[1].lower() == name:
                yield line, found[2].strip(' \t,;."')
