"""Written moves into turns. A text seldom names its dialect, so each one is tried."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game import rules
from game.formats import length_guard
from game.formats.errors import Unreadable
from game.formats.links import Turns
from game.formats.moves import Dialect, Notation, NothingToMove, make_move, parse_move
from game.importer.errors import Problem, excerpt, on_line
from game.importer.moves.instructions import CardMove, ShownBoard
from game.importer.reading import Choice, Reading
from game.language import gettext, sentences
from game.rules import IllegalMove, Move
from game.rules.position import HOME, PILES, Position
from game.rules.variants import COLUMNS
from game.words import narration

_MOST_DETOURS = 3000  # Positions.


class WrittenMove(NamedTuple):
    text: str
    line: int
    instruction: Notation | CardMove | ShownBoard | None = None
    """What the text means, unless it is standard notation."""


class UnplayableMove(Unreadable):
    """A well-formed move that cannot be made. `number` counts the written moves from 1."""

    def __init__(self, number: int, move: WrittenMove, cause: str | IllegalMove | Problem) -> None:
        super().__init__(number, move, cause)
        self.number, self.text, self.line, self.cause = number, move.text, move.line, cause

    def __str__(self) -> str:
        """Worded only when it is shown, as one text may be tried in thousands of ways."""
        if isinstance(self.cause, Problem):
            return str(self.cause.at(self.line))
        word = excerpt(self.text, longest=60)
        # Translators: {word} is the move as it was typed. A sentence with the reason follows.
        which = gettext("Move {number}, “{word}”, is not legal.", number=self.number, word=word)
        why = narration.refusal(self.cause) if isinstance(self.cause, IllegalMove) else self.cause
        return on_line(self.line, sentences(which, why))


def play(
    opening: Reading,
    written: Sequence[WrittenMove],
    dialects: Sequence[Dialect],
    wanted: Dialect | None,
) -> Reading:
    """The moves in the wanted dialect, or else in the first that wins, or the first that plays."""
    for _ in dialects:
        length_guard.check(len(written))
    readings, failures = [], []
    for dialect in dialects:
        try:
            readings.append(_play(opening, written, dialect))
        except UnplayableMove as failure:
            if dialect is wanted:
                raise
            failures.append(failure)
    if not readings and len(dialects) > 1 and not all(move.instruction for move in written):
        try:
            return _play_uncounted(opening, written)
        except UnplayableMove as failure:
            failures.append(failure)
    if not readings:
        raise furthest(failures)

    taken = max(readings, key=lambda reading: (reading.dialect is wanted, reading.position.won))
    ends = {taken.position: taken}
    for reading in readings:
        ends.setdefault(reading.position, reading)
    alternatives = tuple(ends.values())[1:]
    return replace(
        taken,
        other_dialects=tuple(r.dialect for r in alternatives if r.dialect),
        alternatives=alternatives,
    )


def furthest(failures: Sequence[UnplayableMove]) -> UnplayableMove:
    return max(failures, key=lambda failure: failure.number)


def _play_uncounted(opening: Reading, written: Sequence[WrittenMove]) -> Reading:
    """Moves that write every card home, but not how many cards go into an empty column.

    So `fc-solve -sn` writes them. Each count is tried until the later moves can be made.
    """
    length_guard.check(len(written))
    ends: dict[Position, list[Move]] = {}
    failures: list[UnplayableMove] = []
    path: list[Move | None] = []
    tried: set[tuple[int, Position]] = set()
    waiting: list[tuple[int, Position, Move | None]] = [(0, opening.start, None)]
    while waiting and len(ends) < 2 and len(tried) <= len(written) + _MOST_DETOURS:
        done, position, last = waiting.pop()
        if (done, position) in tried:
            continue
        tried.add((done, position))
        path[done:] = [last]
        if done == len(written):
            ends[position] = [move for move in path if move]
            if position.won:
                break
            continue
        try:
            for move in _with_each_count(position, done + 1, written[done]):
                waiting.append((done + 1, position.shift(*move) if move else position, move))
        except UnplayableMove as failure:
            failures.append(failure)
    if not ends:
        raise furthest(failures or [UnplayableMove(1, written[0], Problem.TOO_MANY_READINGS)])
    readings = []
    for end, choice in zip(ends, (Choice.COUNTS_WORKED_OUT, Choice.OTHER_COUNTS), strict=False):
        turns, choices = _fold_auto_play(opening.start, ends[end]), (*opening.choices, choice)
        readings.append(
            replace(opening, turns=turns, position=end, dialect=Dialect.EXPLICIT, choices=choices)
        )
    return replace(readings[0], alternatives=tuple(readings[1:]))


def _with_each_count(
    position: Position, number: int, written: WrittenMove
) -> Sequence[Move | None]:
    """The shortest first."""
    # Where only kings may start a column, just one count is legal, and that dialect finds it.
    dialect = Dialect.MODERN if position.variant.kings_only else Dialect.EXPLICIT
    move = _legal_move(position, number, written, dialect)
    is_counted = written.instruction or "v" in written.text
    if not move or is_counted or move.target not in COLUMNS or position.pile(move.target):
        return [move]
    run = rules.run_in(position, move.source)[::-1][
        : rules.capacity(position, into_empty_column=True)
    ]
    return [move._replace(card=card) for card in run if position.variant.may_start_column(card)]


def _play(opening: Reading, written: Sequence[WrittenMove], dialect: Dialect) -> Reading:
    position, turns, piles = opening.start, [], list(PILES)
    # Moves that name only cards take the place that has been empty longest, as Freecell Solver
    # does. Beside moves that name piles, the first empty one is easier to foresee.
    rotates = all(isinstance(each.instruction, CardMove) for each in written)
    for number, each in enumerate(written, start=1):
        if move := _legal_move(position, number, each, dialect, piles):
            if rotates:
                piles.sort(key=move.source.__eq__)
            position = position.shift(*move)
            position, sent = rules.auto_play(position) if dialect.auto_plays else (position, [])
            turns.append((move, *sent))
    if not dialect.auto_plays:
        turns = list(_fold_auto_play(opening.start, [move for (move,) in turns]))
    return replace(opening, turns=tuple(turns), position=position, dialect=dialect)


def _legal_move(
    position: Position,
    number: int,
    written: WrittenMove,
    dialect: Dialect,
    piles: Sequence[str] = PILES,
) -> Move | None:
    """None for a board that shows the game as it already stands."""
    instruction = written.instruction
    if isinstance(instruction, ShownBoard):
        if instruction.shows(position):
            return None
        if move := instruction.move(position):
            return move
        raise UnplayableMove(number, written, Problem.ANOTHER_BOARD)
    if position.won:
        raise UnplayableMove(number, written, gettext("Every card is already home."))
    try:
        if isinstance(instruction, CardMove):
            move = instruction.move(position, piles)
        elif instruction:
            move = make_move(position, instruction, dialect)
        else:
            move = parse_move(position, written.text, dialect)
    except NothingToMove as error:
        raise UnplayableMove(number, written, str(error)) from None
    if reason := rules.objection(position, move):
        raise UnplayableMove(number, written, IllegalMove(position, move, reason))
    return move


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
