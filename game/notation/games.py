"""Whole games: a deal, a link or a board, and the moves that follow it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from urllib.parse import unquote

from game import deals, rules
from game.notation import links, playback, settings
from game.notation.boards import read_board, shows_board, write_board
from game.notation.moves import Dialect, write_move
from game.notation.playback import UnplayableMove, WrittenMove
from game.notation.reading import Reading, Toll, no_toll
from game.notation.text import Line, Unreadable, check_move_count, quote, read_lines
from game.notation.words import as_card, is_move, is_rule, is_surely_card
from game.position import Position
from game.rules import Move

__all__ = ["Reading", "UnplayableMove", "parse_game", "write_game"]

_LINK = re.compile(r"/(deal|position|replay)/([^/?#\s]+)(\S*)", re.IGNORECASE)
_LINKED_CELLS = re.compile(r"[?&;]cells=([^&]+)")
_AFTER_LINK = ".,;:!?)]>\"'"
_LONGEST_NAME = 6  # Words, as in "FreeCell deal ID F1234 56789 ABCDE".
_LONGEST_ID_TEXT = 100
_LONGEST_PREAMBLE = 100  # Lines.
_MOVES_LABEL = re.compile(r"\s*(?:moves?|solution)\s*(?::|$)", re.IGNORECASE)
_SOLVER_REMARK = re.compile(
    r"\s*(?:This game is solve?able|I could not solve this game|Iterations count exceeded"
    r"|Total number of states checked is \d+|This scan generated \d+ states)\.?",
    re.IGNORECASE,
)
_MOVES_ON_A_LINE = 10


def parse_game(
    text: str, cells: int | None = None, dialect: Dialect | None = None, *, toll: Toll = no_toll
) -> Reading:
    """The game that a text holds. Raises `Unreadable`.

    Without `cells`, the game has as many as the text says, and else four. Without `dialect`,
    the moves are in the one that the text names, and else in the one that plays best.
    """
    lines = read_lines(text)
    if shows_board(lines):
        start, rest = read_board(lines, settings.cell_count(lines, cells))
        opening = Reading(None, start, (), start)
    else:
        opening, rest = _read_name(lines, cells, toll)
    written = _read_moves(rest)
    if not written:
        return opening
    if opening.turns:
        raise Unreadable(f"Line {written[0].line}: a replay link cannot be followed by more moves.")
    named = settings.named_dialect(lines)
    dialects = [named] if named and dialect in (None, named) else list(Dialect)
    for _ in dialects:
        toll(len(written))
    return playback.play(opening.deal_id, opening.start, written, dialects, dialect)


def write_game(deal_id: str | None, start: Position, moves: Iterable[Move]) -> str:
    """Every move, auto-play included, in the explicit dialect. Raises `TooLarge`."""
    position, written = start, []
    for move in moves:
        written.append(write_move(position, move))
        position = rules.apply(position, move)
    check_move_count(len(written))

    if deal_id and deals.deal(deal_id, len(start.cells)) == start:
        lines = [f"#{deals.parse_deal_id(deal_id)}", *settings.write_cell_count(len(start.cells))]
    else:
        lines = write_board(start).splitlines()
    if written:
        # Unnamed, a game with auto-play off could be read as one with it on.
        lines.append(settings.write_dialect(Dialect.EXPLICIT))
    for first in range(0, len(written), _MOVES_ON_A_LINE):
        lines.append(" ".join(written[first : first + _MOVES_ON_A_LINE]))
    return "\n".join(lines) + "\n"


def _read_name(lines: list[Line], cells: int | None, toll: Toll) -> tuple[Reading, list[Line]]:
    """The game that a link or a Deal ID names, below any title, and the lines after it."""
    failure = None
    said = [line for line in lines if line.words or line.comment]
    for index, line in enumerate(said[:_LONGEST_PREAMBLE]):
        if settings.is_setting(line) or is_rule(line):
            continue
        below = said[index + 1 :]
        if link := _LINK.search(line.text):
            opening = _follow(link, line, lines, cells, toll)
            return opening, [_moves_beside(line, line.text[link.end() :]), *below]
        try:
            deal_id, beside = _split_deal_id(line)
        except deals.UnknownDeal as error:
            words = [word.text for word in line.words]
            refusal = Unreadable(f"Line {line.number}: {error}")
            if any(map(is_surely_card, words)) and all(map(as_card, words)):
                raise line.error("these cards are not a whole board") from None
            if _holds_moves(words):
                raise failure or line.error("moves need a Deal ID or a board above them") from None
            # A number that names no deal is a mistake, where other text may be a title.
            if re.fullmatch(r"[#\s\d,]+", line.text + line.comment) and line.comment != "#":
                raise refusal from None
            if words or re.match(r"#\w*\d", line.comment):
                failure = failure or refusal
            continue
        start = deals.deal(deal_id, settings.cell_count(lines, cells))
        return Reading(deal_id, start, (), start), [_moves_beside(line, beside), *below]
    raise failure or Unreadable("There is nothing to read. Give a Deal ID, a link or a board.")


def _follow(
    link: re.Match[str], line: Line, lines: list[Line], cells: int | None, toll: Toll
) -> Reading:
    kind, name = link[1].lower(), unquote(link[2]).rstrip(_AFTER_LINK)
    if kind == "deal":
        try:
            deal_id = _parse_deal_id(name)
        except deals.UnknownDeal as error:
            raise Unreadable(f"Line {line.number}: {error}") from None
        linked = _LINKED_CELLS.search(link[3].rstrip(_AFTER_LINK))
        start = deals.deal(deal_id, settings.cell_count(lines, cells, linked and linked[1]))
        return Reading(deal_id, start, (), start)
    if kind == "position":
        start = links.parse_position_code(name)
        reading = Reading(None, start, (), start)
    else:
        reading = links.parse_replay_code(name, toll=toll)
    settings.cell_count(lines, cells, str(len(reading.start.cells)))
    return reading


def _split_deal_id(line: Line) -> tuple[str, str]:
    """The Deal ID with which a line begins, and the rest of it. Raises `UnknownDeal`."""
    whole = (line.text + line.comment).strip(' \t,;"')
    try:
        return _parse_deal_id(whole.removesuffix(".")), ""
    except deals.UnknownDeal as error:
        failure = error
    words = whole.split()
    # With a space after it, "#" opens a comment, as in "# 3 ways to win".
    if words[:1] == ["#"] or not re.search(r"\d|^#?F", whole, re.IGNORECASE):
        raise failure
    for length in range(1, min(len(words), _LONGEST_NAME + 1)):
        name, beside = " ".join(words[:length]).rstrip(":,;."), " ".join(words[length:])
        try:
            deal_id = _parse_deal_id(name)
        except deals.UnknownDeal:
            continue
        following = words[length].strip(",;")
        # "11 982 by Ann" is not deal 11, nor "3 ways to win" deal 3, nor "37 3a" deal 37.
        if re.fullmatch(r"\d{3}", following) or is_move(name):
            break
        if not name[0].isdigit() or is_move(following) or following.startswith("#"):
            return deal_id, beside
    raise failure


def _parse_deal_id(text: str) -> str:
    # A long line is no ID, and searching one for a link would be slow.
    return deals.parse_deal_id(text if len(text) <= _LONGEST_ID_TEXT else "")


def _moves_beside(line: Line, text: str) -> Line:
    """What follows a deal on its own line is either moves or a remark, such as an author."""
    beside = line.with_text(text.partition("#")[0])
    words = [word.text for word in beside.words]
    if words and (is_move(words[0]) or _MOVES_LABEL.match(beside.text)):
        return beside
    if any(all(map(is_move, three)) for three in zip(words, words[1:], words[2:], strict=False)):
        raise line.error("put the moves on a line of their own, below the remark")
    return line.with_text("")


def _holds_moves(words: list[str]) -> bool:
    return bool(words) and 3 * sum(map(is_move, words)) > 2 * len(words)


def _read_moves(lines: list[Line]) -> list[WrittenMove]:
    written: list[WrittenMove] = []
    for line in lines:
        if is_rule(line) or settings.is_setting(line) or _SOLVER_REMARK.fullmatch(line.text):
            continue
        label = _MOVES_LABEL.match(line.text)
        words = [word.text for word in line.words if not label or word.start >= label.end()]
        for place, word in enumerate(words, start=1):
            number = len(written) + 1
            # In a numbered list, "12." counts the move after it.
            if place < len(words) and word in (f"{number}.", f"{number})", f"{number}:"):
                continue
            text = word.removesuffix(".") if place == len(words) else word
            if not is_move(text):
                raise line.error(
                    f"move {number}, {quote(word)}, is not a source and a destination "
                    "such as 36, 3a or 3h"
                )
            check_move_count(number)
            written.append(WrittenMove(text.lower(), line.number))
    return written
