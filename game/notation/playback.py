"""Written moves into turns. A text seldom names its dialect, so each one is tried."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game import rules
from game.notation.moves import Dialect, NothingToMove, parse_move
from game.notation.reading import Reading, Turns
from game.notation.text import Unreadable
from game.position import HOME, Position
from game.rules import IllegalMove, Move, Reason


class WrittenMove(NamedTuple):
    text: str
    line: int


class UnplayableMove(Unreadable):
    """A well-formed move that cannot be made. `number` counts the written moves from 1."""

    def __init__(
        self, number: int, text: str, line: int, cause: str, refusal: IllegalMove | None = None
    ) -> None:
        super().__init__(number, text, line, cause, refusal)
        self.number, self.text, self.line, self.cause = number, text, line, cause
        self.refusal = refusal

    def __str__(self) -> str:
        return f"Move {self.number}, {self.text}, is not legal: {self.cause} (line {self.line})."


def play(
    deal_id: str | None,
    start: Position,
    written: Sequence[WrittenMove],
    dialects: Sequence[Dialect],
    wanted: Dialect | None,
) -> Reading:
    """The moves in the wanted dialect, or else in the first that wins, or the first that plays."""
    readings, failures = [], []
    for dialect in dialects:
        try:
            readings.append(Reading(deal_id, start, *_play(start, written, dialect), dialect))
        except UnplayableMove as failure:
            if dialect is wanted:
                raise
            failures.append(failure)
    if not readings:
        raise max(failures, key=lambda failure: failure.number)

    taken = max(readings, key=lambda reading: (reading.dialect is wanted, reading.position.won))
    ends, others = {taken.position}, []
    for reading in readings:
        if reading.dialect and reading.position not in ends:
            ends.add(reading.position)
            others.append(reading.dialect)
    return replace(taken, others=tuple(others))


def _play(
    start: Position, written: Sequence[WrittenMove], dialect: Dialect
) -> tuple[Turns, Position]:
    position, turns = start, []
    for number, (text, line) in enumerate(written, start=1):
        if position.won:
            cause = "the game is already won, and a text holds one game"
            raise UnplayableMove(number, text, line, cause)
        try:
            move = parse_move(position, text, dialect)
            position = rules.apply(position, move)
        except NothingToMove as error:
            sentence = str(error)
            cause = sentence[0].lower() + sentence[1:].removesuffix(".")
            raise UnplayableMove(number, text, line, cause) from None
        except IllegalMove as refusal:
            raise UnplayableMove(number, text, line, _cause(refusal), refusal) from None
        position, sent = rules.auto_play(position) if dialect.auto_plays else (position, [])
        turns.append((move, *sent))
    if dialect.auto_plays:
        return tuple(turns), position
    return _fold_auto_play(start, [move for (move,) in turns]), position


def _fold_auto_play(position: Position, moves: list[Move]) -> Turns:
    """Join a move and the auto-play written after it, so that Undo takes both back at once."""
    turns, done = [], 0
    while done < len(moves):
        position = position.shift(*moves[done])
        end = done + 1
        if end < len(moves) and moves[end].target == HOME:
            after, sent = rules.auto_play(position)
            if set(moves[end : end + len(sent)]) == set(sent):
                position, end = after, end + len(sent)
        turns.append(tuple(moves[done:end]))
        done = end
    return tuple(turns)


def _cause(refusal: IllegalMove) -> str:
    card, _, target = refusal.move
    match refusal.reason:
        case Reason.DOES_NOT_FIT:
            return f"{card} does not fit on {refusal.position.pile(target)[-1]}"
        case Reason.RUN_TOO_LONG:
            return f"there is no room to move {len(refusal.position.cards_from(card))} cards"
        case Reason.NOT_NEXT_HOME:
            return f"{card} is not next for its foundation"
        case Reason.CELL_TAKEN:
            return f"cell {target} is taken"
        case Reason.NO_SUCH_CELL:
            return f"this game has no cell {target}"
        case Reason.ONE_AT_A_TIME:
            return "only one card at a time goes to a cell or home"
        case Reason.SAME_PILE:
            return "it ends where it starts"
        case _:
            return f"{card} is not free to move"
