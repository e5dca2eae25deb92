"""The codes in position, replay and challenge links. A code means the same for ever.

A code is a mark, one large number in base 62, and a checksum. The number packs a series of
choices, each taking only the room that its options need. To change any of this, add a new mark
and keep reading the old one.
"""

from __future__ import annotations

import hashlib
import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game import rules
from game.formats import length_guard
from game.formats.errors import MAX_MOVES, Unreadable, check_move_count
from game.language import Message
from game.rules import Move, daily, deals
from game.rules.cards import DECK, KING, SUITS, Card
from game.rules.position import Position
from game.rules.variants import OFFERED, Variant

_T = TypeVar("_T")

# The earlier marks have room only for the games in `_FIRST_GAMES`, and are still written for those.
_POSITION_MARKS, _REPLAY_MARKS, _CHALLENGE_MARKS = ("p1", "p2"), ("r1", "r2"), ("c2", "c3")
_OLD_CHALLENGE_MARK = "c1"
# Chat programs drop punctuation from the end of a link, and read underscores as emphasis.
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_CHECK_DIGITS = 5
_LONGEST_CODE = 8000

_FIRST_GAMES, _LATER_GAMES = range(5), range(5, 2000)
"""By `Variant.number`."""
_HOME_RANKS = range(KING + 1)
_ID_LENGTHS = range(32)
_ID_SYMBOLS = string.digits + string.ascii_uppercase + "-"
_MOVE_COUNTS = range(2**14)
_NO_OR_YES = (False, True)
# These fill whole digits, so the rest of a challenge is its replay's body, digit for digit.
_TRAITS, _DAYS, _TRIES, _TAGS = (range(len(_DIGITS) ** digits) for digits in (1, 3, 3, 5))
_HEAD_DIGITS, _OLD_HEAD_DIGITS = 12, 4
_MANNERS = [
    (helped, borrowed, used_undo)
    for used_undo in (None, False, True)
    for borrowed in _NO_OR_YES
    for helped in _NO_OR_YES
]
_DAY_ZERO = date(2019, 12, 31)

_NEWER = Message("This link is from a newer version of FreeCell, so it cannot be opened here.")
_DAMAGED = Message("This link is damaged or cut short. Ask for it again, and copy all of it.")

Turns = tuple[tuple[Move, ...], ...]


@dataclass(frozen=True, slots=True)
class Transcript:
    """A game as a link or a text tells it."""

    deal_id: str | None
    """None for a game that starts from a board."""
    start: Position
    turns: Turns
    """Each is a player's move, with the auto-play that followed it."""
    position: Position
    """Where the turns lead."""


class Challenge(NamedTuple):
    """One player's game, as it is sent to another."""

    code: str
    replay: str
    """The code of its moves."""
    deal_id: str
    start: Position
    moves: int
    day: date | None
    helped: bool
    borrowed: bool
    which_try: int
    """0 if that is not known."""
    used_undo: bool | None
    """None if that is not known."""
    tag: int
    """The `tag_of` its win, by which its sender knows it from a friend's with the same moves."""


def write_position_code(position: Position) -> str:
    packer = _Packer()
    _put_position(packer, position)
    return packer.code(_POSITION_MARKS[_is_later(position.variant)])


def parse_position_code(code: str) -> Position:
    """Raises `Unreadable`."""
    unpacker = _Unpacker(code, _POSITION_MARKS)
    position = _take_position(unpacker)
    unpacker.finish()
    return position


def write_replay_code(deal_id: str | None, start: Position, turns: Iterable[Sequence[Move]]) -> str:
    """Raises `TooLarge` past `MAX_MOVES` turns, and `ValueError` for a move that is not legal."""
    steps = [(move, n == 0) for turn in turns for n, move in enumerate(turn)]
    check_move_count(max(sum(leads for _, leads in steps), len(steps) - len(DECK)))
    name = deals.parse_deal_id(deal_id) if deal_id else ""
    if name and deals.deal(name, start.variant) != start:
        name = ""

    packer = _Packer()
    packer.put(len(name), _ID_LENGTHS)
    for symbol in name:
        packer.put(symbol, _ID_SYMBOLS)
    if name:
        _put_variant(packer, start.variant)
    else:
        _put_position(packer, start)
    packer.put(len(steps), _MOVE_COUNTS)
    position = start
    # Auto-play is spelled out like any other move, so no setting can change a replay.
    for move, leads in steps:
        packer.put(leads, _NO_OR_YES)
        if position.find(move.card) != move.source:
            raise rules.IllegalMove(position, move, rules.Reason.NOT_THERE)
        packer.put((move.card, move.target), _options(position))
        position = position.shift(*move)
    return packer.code(_REPLAY_MARKS[_is_later(start.variant)])


def parse_replay_code(code: str) -> Transcript:
    """Raises `Unreadable`."""
    unpacker = _Unpacker(code, _REPLAY_MARKS)
    deal_id, start, count = _take_opening(unpacker)
    length_guard.check(count)

    position = start
    turns: list[list[Move]] = []
    for _ in range(count):
        if unpacker.take(_NO_OR_YES):
            turns.append([])
        if not turns:
            raise Unreadable(_DAMAGED())
        card, target = unpacker.take(_options(position))
        turns[-1].append(Move(card, position.find(card), target))
        position = position.shift(*turns[-1][-1])
    unpacker.finish()
    check_move_count(len(turns))
    return Transcript(deal_id, start, tuple(map(tuple, turns)), position)


def write_challenge_code(
    replay: str,
    day: date | None,
    *,
    helped: bool,
    borrowed: bool,
    which_try: int = 0,
    used_undo: bool | None = None,
    tag: int = 0,
) -> str:
    """From a replay's code, which is not played through. Raises `Unreadable`."""
    if day and (day - _DAY_ZERO).days not in _DAYS[1:]:
        raise Unreadable(daily.no_deal_for(day))
    packer = _Packer()
    packer.put(_MANNERS.index((helped, borrowed, used_undo)), _TRAITS)
    packer.put((day - _DAY_ZERO).days if day else 0, _DAYS)
    packer.put(min(which_try, _TRIES[-1]), _TRIES)
    packer.put(tag, _TAGS)
    head = packer.digits().ljust(_HEAD_DIGITS, _DIGITS[0])
    is_later, body = _opened(replay, _REPLAY_MARKS)
    return _sealed(_CHALLENGE_MARKS[is_later] + head + body)


@lru_cache(maxsize=256)
def parse_challenge_code(code: str) -> Challenge:
    """Plays no move, so only `parse_replay_code` can say that it is won. Raises `Unreadable`."""
    is_old = code.startswith(_OLD_CHALLENGE_MARK)
    unpacker = _Unpacker(code, (_OLD_CHALLENGE_MARK,) if is_old else _CHALLENGE_MARKS)
    traits, days = unpacker.take(_TRAITS), unpacker.take(_DAYS)
    which_try, tag = (0, 0) if is_old else (unpacker.take(_TRIES), unpacker.take(_TAGS))
    if traits >= len(_MANNERS) or (is_old and _MANNERS[traits][-1] is not None):
        raise Unreadable(_DAMAGED())
    helped, borrowed, used_undo = _MANNERS[traits]
    deal_id, start, moves = _take_opening(unpacker)
    body = unpacker.body[_OLD_HEAD_DIGITS if is_old else _HEAD_DIGITS :]
    replay = _sealed(_REPLAY_MARKS[unpacker.is_later] + body)
    day = _DAY_ZERO + timedelta(days=days) if days else None
    return Challenge(
        code, replay, deal_id or "", start, moves, day, helped, borrowed, which_try, used_undo, tag
    )


def tag_of(win: str) -> int:
    """A number for a win's name, which does not give the name away."""
    return _number(_checksum(win)) if win else 0


def _take_opening(unpacker: _Unpacker) -> tuple[str | None, Position, int]:
    """A replay's Deal ID, its first position and how many moves follow."""
    name = "".join(unpacker.take(_ID_SYMBOLS) for _ in range(unpacker.take(_ID_LENGTHS)))
    try:
        deal_id = deals.parse_deal_id(name) if name else None
    except deals.UnknownDeal:
        raise Unreadable(_DAMAGED()) from None
    start = deals.deal(name, _take_variant(unpacker)) if name else _take_position(unpacker)
    count = unpacker.take(_MOVE_COUNTS)
    if count > MAX_MOVES + len(DECK):
        raise Unreadable(_DAMAGED())
    return deal_id, start, count


@lru_cache(maxsize=1024)
def _options(position: Position) -> list[tuple[Card, str]]:
    """Each legal move's card and target, in an order of this module's own.

    Remembered, since a replay is read again at each step, and long games go round in circles.
    """
    found = rules.targets(position)
    return [(card, pile) for card in sorted(found) for pile in sorted(found[card])]


def _is_later(variant: Variant) -> bool:
    return variant.number not in _FIRST_GAMES


def _put_variant(packer: _Packer, variant: Variant) -> None:
    packer.put(variant.number, _LATER_GAMES if _is_later(variant) else _FIRST_GAMES)


def _take_variant(unpacker: _Unpacker) -> Variant:
    if variant := OFFERED.get(unpacker.take(_LATER_GAMES if unpacker.is_later else _FIRST_GAMES)):
        return variant
    raise Unreadable(_NEWER())


def _put_position(packer: _Packer, position: Position) -> None:
    _put_variant(packer, position.variant)
    for rank in position.home:
        packer.put(rank, _HOME_RANKS)
    left = _in_play(position.home)
    # None is an empty cell, or the end of a column.
    for card in (*position.cells, *(c for column in position.columns for c in (*column, None))):
        packer.put(card, left)
        if card:
            left.remove(card)


def _take_position(unpacker: _Unpacker) -> Position:
    variant = _take_variant(unpacker)
    home = tuple(unpacker.take(_HOME_RANKS) for _ in SUITS)
    left = _in_play(home)

    def draw() -> Card | None:
        if card := unpacker.take(left):
            left.remove(card)
        return card

    cells = tuple(draw() for _ in range(variant.cells))
    columns = tuple(tuple(iter(draw, None)) for _ in range(variant.columns))
    position = Position(columns, cells, home, variant.name)
    if not position.is_whole():
        raise Unreadable(_DAMAGED())
    return position


def _in_play(home: Sequence[int]) -> list[Card | None]:
    return [None, *(card for card in DECK if card.rank > home[SUITS.index(card.suit)])]


class _Packer:
    def __init__(self) -> None:
        self._number, self._scale = 0, 1

    def put(self, choice: _T, options: Sequence[_T]) -> None:
        self._number += self._scale * options.index(choice)
        self._scale *= len(options)

    def digits(self) -> str:
        return _spell(self._number)

    def code(self, mark: str) -> str:
        return _sealed(mark + self.digits())


class _Unpacker:
    def __init__(self, code: str, marks: tuple[str, ...]) -> None:
        self.is_later, self.body = _opened(code, marks)
        self._number = _number(self.body)

    def take(self, options: Sequence[_T]) -> _T:
        if not options:
            raise Unreadable(_DAMAGED())
        self._number, index = divmod(self._number, len(options))
        return options[index]

    def finish(self) -> None:
        if self._number:
            raise Unreadable(_DAMAGED())


def _sealed(text: str) -> str:
    return text + _checksum(text)


def _opened(code: str, marks: tuple[str, ...]) -> tuple[bool, str]:
    """Whether it has the later of the marks, and what lies between that and the checksum."""
    if len(code) > _LONGEST_CODE:
        raise Unreadable(_DAMAGED())
    body, check = code[:-_CHECK_DIGITS], code[-_CHECK_DIGITS:]
    if not (body.isascii() and body.isalnum()) or check != _checksum(body):
        raise Unreadable(_DAMAGED())
    if not body.startswith(marks):
        raise Unreadable(_NEWER() if body[0] == marks[0][0] else _DAMAGED())
    return body[:2] != marks[0], body[2:]


def _number(digits: str) -> int:
    """Undoes `_spell`. By halves, as digit by digit the time grows with the length's square."""
    if len(digits) > 32:
        half = len(digits) // 2
        scale: int = len(_DIGITS) ** half
        return _number(digits[:half]) + scale * _number(digits[half:])
    number = 0
    for digit in reversed(digits):
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number


def _spell(number: int) -> str:
    """In base 62, lowest digit first."""
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(digits)


def _checksum(body: str) -> str:
    digest = hashlib.sha256(body.encode("ascii")).digest()
    return _spell(int.from_bytes(digest, "big"))[:_CHECK_DIGITS]
