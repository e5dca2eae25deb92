"""The lines of a game, taken out of the quotes, markup and folds that posting puts on them."""

import html
import re
from collections.abc import Iterator
from itertools import groupby

from game.formats.cards import abbreviate, read_card
from game.importer.text import json_games
from game.importer.text.headings import HOME_LABEL, LABEL
from game.importer.text.lines import Line, plain_lines
from game.importer.text.tokens import FENCE, is_surely_card
from game.rules.variants import USUAL

Numbered = list[tuple[int, str]]

_QUOTE = re.compile(r"^ {0,8}>(?: ?>)* ?")
_ENTITY = re.compile(r"&(?:[a-z]{2,6}|#\d{2,5});")
_BLOCK = re.compile(
    r"(?:```+|~~~+)(?:[a-z]{3,12}\s*$)?"
    r"|\[/?(?:code|pre|quote|spoiler|noparse)(?:[= ][^\[\]]{0,80})?\]"
    r"|</?(?:code|pre|blockquote|p|div)(?: [^<>]{0,80})?>",
    re.IGNORECASE,
)
_STYLE = re.compile(
    r"\[/?(?:b|i|u|tt|font|size|colou?r)(?:=[^\[\]]{0,40})?\](?<!\[b\](?=\s*\[c\]))"
    r"|</?(?:b|i|u|tt|em|strong|span|font)(?: [^<>]{0,80})?>|<br ?/?>\s*$"
    r"|(?<![^\s(])\*\*(?=[\w#])|(?<=[\w:.!?])\*\*(?!\S)",
    re.IGNORECASE,
)
# Elsewhere, "#" opens a comment or a deal's number.
_NUMBER_SIGN = re.compile(
    r"\b((?:column|cascade|stack|pile|row|move|step) ?)#(?=\d)", re.IGNORECASE
)
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_BARE_HEADING = re.compile(rf"\s*(?:{LABEL}) ?:\s*", re.IGNORECASE)
_INNER_HEADING = re.compile(rf"(?<=[^\w\s]|\s)(?<!free )(?=(?:{LABEL}) ?:)", re.IGNORECASE)
_PILE = re.compile(r"\s*([a-z][a-z ]{0,15}?) ?\d ?:", re.IGNORECASE)
# What `freecell solve` prints above its moves.
_VERDICT = re.compile(
    r"^ *(?:([\d,]+)|(\S.{0,299}?)): (?:winnable|lost|unknown)"
    r"((?: as [A-Z][\w' ]{1,30}?)?(?: with (?:\d+ columns(?: and )?)?(?:\d free cells?)?)?)"
    r"(?: in \d+ moves?, and \d+ by auto-play| after [\d,]+ positions?)?"
    r"(?:\. (?:Every |A larger |\w+: [\d.]+% ).*)? *$"
)
_FOLDS = (r"(?<!\S):", r"\],? ?\[", r"/", r";", r"\|", r",")
_LONGEST_FOLD = 600


def clean_lines(text: str) -> list[Line]:
    """Where one line gives several, each has its number."""
    lines = [
        (number, part)
        for number, whole in plain_lines(text)
        for part in (_unwrap(whole) if len(whole) > 2 or ">" in whole else [whole])
    ]
    # Twice, so that a second game is seen and refused.
    lines = _without_json(_without_json(lines))
    return [
        Line.of(number, part)
        for number, whole in _join_headings(list(_join_piles(lines)))
        for part in (
            _unfold(abbreviate(_VERDICT.sub(_solved, whole))) if len(whole) > 2 else [whole]
        )
    ]


def _unwrap(text: str) -> Iterator[str]:
    """A block's tags become fences on lines of their own, so that its rows still line up."""
    text = _ENTITY.sub(lambda found: re.sub(r"\s", " ", html.unescape(found[0])), text)
    text = _NUMBER_SIGN.sub(r"\1", text)
    first, *others = _BLOCK.split(_STYLE.sub("", _QUOTE.sub("", text)))
    if first.strip() or not others:
        yield from _BREAK.split(first)
    for part in others:
        yield FENCE
        if part.strip():
            yield from _BREAK.split(part)


def _solved(verdict: re.Match[str]) -> str:
    number, name, game = verdict.groups("")
    return f"{name or '#' + number}{game}"


def _without_json(lines: Numbered) -> Numbered:
    text = "\n".join(whole for _, whole in lines)
    if not (found := json_games.find_game(text)):
        return lines
    start, end, game = found
    first, last = text.count("\n", 0, start), text.count("\n", 0, end)
    before, after = text[:start].rpartition("\n")[2], text[end:].partition("\n")[0]
    inside = [(lines[first][0], whole) for whole in (before, *game) if whole.strip()]
    inside += [(lines[last][0], whole) for whole in (FENCE, after) if whole.strip()]
    return lines[:first] + inside + lines[last + 1 :]


def _join_piles(lines: Numbered) -> Iterator[tuple[int, str]]:
    """Beside eight columns, four lines such as "F1:" to "F4:" are the foundations or the cells."""
    runs = [(label, list(run)) for label, run in groupby(lines, key=_label)]
    sizes = {label: len(run) for label, run in runs if label}
    # "F" is for free cells only if another label is for the foundations.
    home = next((label for label in sizes if re.fullmatch(f"{HOME_LABEL}|h", label)), "f")
    for label, run in runs:
        if label and len(run) == USUAL.cells and USUAL.columns in sizes.values():
            held = (Line.of(0, text.partition(":")[2]).words for _, text in run)
            piles = (" ".join(word.text for word in words) or "-" for words in held)
            yield run[0][0], " ".join(["Foundations:" if label == home else "Cells:", *piles])
        else:
            yield from run


def _label(line: tuple[int, str]) -> str:
    found = _PILE.match(line[1])
    return found[1].lower() if found and not re.match("move|step", found[1], re.IGNORECASE) else ""


def _join_headings(lines: Numbered) -> Iterator[tuple[int, str]]:
    """A few cards between a bare heading and the next label belong to the heading."""
    place = 0
    while place < len(lines):
        number, whole = lines[place]
        place += 1
        if _BARE_HEADING.fullmatch(whole):
            held, *later = [text for _, text in lines[place : place + 4]] or [""]
            labelled = ":" in next(filter(str.strip, later), "")
            if labelled and ":" not in held and 0 < len(Line(0, held).words) <= USUAL.cells:
                whole, place = f"{whole} {held.strip()}", place + 1
        yield number, whole


def _unfold(text: str) -> Iterator[str]:
    """Headings that share a line are parted, and so are eight columns."""
    if len(text) > _LONGEST_FOLD or "#" in text:
        yield text
        return
    starts_with_heading = re.match(rf"\s*(?:{LABEL}) ?:", text, re.IGNORECASE)
    for part in _INNER_HEADING.split(text) if starts_with_heading else [text]:
        if part.strip() or not starts_with_heading:
            yield from _columns(part) or [part]


def _columns(text: str) -> list[str]:
    for fold in _FOLDS:
        parts = re.split(fold, text.strip())
        if len(parts) not in (USUAL.columns, USUAL.columns + 1):
            continue
        if len(parts) > USUAL.columns and not parts[-1].strip() and fold != _FOLDS[0]:
            parts.pop()
        heading, parts = parts[: -USUAL.columns], parts[-USUAL.columns :]
        piles = [[word.text for word in Line(0, part).words] for part in parts]
        words = [word for pile in piles for word in pile]
        # With one card in each part, it is a row.
        piled = (
            fold == _FOLDS[0] or sum(sum(map(bool, map(read_card, pile))) > 1 for pile in piles) > 1
        )
        mostly_cards = 4 * sum(map(bool, map(read_card, words))) > 3 * len(words)
        if piled and mostly_cards and any(map(is_surely_card, words)):
            return [*filter(str.strip, heading), *(f"column: {part}" for part in parts)]
    return []
