"""A game: a deal, the turns played, and a cursor that Undo and Redo move."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game import deals, rules
from game.position import CELLS, Position
from game.rules import Move

Turn = tuple[Move, ...]
"""The player's move, then the auto-play that followed."""

MAX_TURNS = 5000

_MOVE_WIDTH = 4
_TURN_END = " "


class DamagedHistory(ValueError):
    """A stored turn that does not fit the position beside it."""


class TooManyTurns(Exception):
    """The game is at `MAX_TURNS`."""


@dataclass(frozen=True, slots=True)
class Game:
    deal_id: str
    position: Position
    turns: str = ""
    """Every turn, undone ones too, as in ``"6S6a 3D6bAC6h "``: card, source and target.

    It stays as text, and only the turn at the cursor is ever read, so a long game costs no
    more to load and play than a short one.
    """
    cursor: int = 0
    """Where in `turns` the played turns end and those for Redo begin."""
    moves: int = 0
    counted: bool = False
    """Whether this game has added its one win to the counter."""
    id: str = ""
    revision: int = 0
    """How often the game has been saved. A linked game that is only on show has 0."""

    @staticmethod
    def dealt(deal_id: str, cells: int = len(CELLS)) -> Game:
        deal_id = deals.parse_deal_id(deal_id)
        return Game(deal_id, deals.deal(deal_id, cells))

    @property
    def cells(self) -> int:
        return len(self.position.cells)

    @property
    def start(self) -> Position:
        return deals.deal(self.deal_id, self.cells)

    @property
    def score(self) -> int:
        return rules.score(self.position, self.moves)

    @property
    def unfinished(self) -> bool:
        return bool(self.turns) and not self.position.won

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns)

    @property
    def last_turn(self) -> Turn:
        """The turn that Undo would take back, or none."""
        return _read_turn(self.turns[self._last_turn_start() : self.cursor])

    @property
    def next_turn(self) -> Turn:
        """The turn that Redo would repeat, or none."""
        return _read_turn(self.turns[self.cursor : self._next_turn_end()])

    def is_sound(self) -> bool:
        """Whether a loaded game can be played. Each turn is checked when it is used."""
        return (
            self.position.is_whole()
            and 0 <= self.cursor <= len(self.turns)
            and (self.cursor == 0 or self.turns[self.cursor - 1] == _TURN_END)
            and (not self.turns or self.turns.endswith(_TURN_END))
            and (self.moves > 0 if self.cursor else self.moves == 0)
        )

    def play(self, move: Move, *, auto_play: bool) -> Game:
        """The game after a player's move. Raises `rules.IllegalMove`."""
        position = rules.apply(self.position, move)
        position, sent_home = rules.auto_play(position) if auto_play else (position, [])
        return self._with_turn((move, *sent_home), position)

    def play_turn(self, turn: Turn) -> Game:
        """The game after several moves that one Undo takes back. Raises `rules.IllegalMove`."""
        return self._with_turn(turn, _after(self.position, turn))

    def undo(self) -> Game:
        turn, position = self.last_turn, self.position
        for move in reversed(turn):
            position = _before(position, move)
        start = self._last_turn_start()
        game = replace(self, position=position, cursor=start, moves=self.moves - len(turn))
        if not game.is_sound() or (start == 0 and position != self.start):
            raise DamagedHistory("the turns do not lead back to the deal")
        return game

    def redo(self) -> Game:
        turn = self.next_turn
        try:
            position = _after(self.position, turn)
        except ValueError as error:
            raise DamagedHistory(str(error)) from error
        end = self._next_turn_end()
        return replace(self, position=position, cursor=end, moves=self.moves + len(turn))

    def restart(self) -> Game:
        return replace(self, position=self.start, cursor=0, moves=0)

    def _with_turn(self, turn: Turn, position: Position) -> Game:
        if self.turns.count(_TURN_END, 0, self.cursor) >= MAX_TURNS:
            raise TooManyTurns
        turns = self.turns[: self.cursor] + "".join(move.code for move in turn) + _TURN_END
        moves = self.moves + len(turn)
        return replace(self, position=position, turns=turns, cursor=len(turns), moves=moves)

    def _last_turn_start(self) -> int:
        return self.turns.rfind(_TURN_END, 0, max(0, self.cursor - 1)) + 1

    def _next_turn_end(self) -> int:
        return self.turns.find(_TURN_END, self.cursor) + 1 or self.cursor


def _read_turn(text: str) -> Turn:
    try:
        turn = tuple(
            Move.from_code(text[at : at + _MOVE_WIDTH])
            for at in range(0, len(text) - 1, _MOVE_WIDTH)
        )
    except ValueError as error:
        raise DamagedHistory(str(error)) from error
    if text and not turn:
        raise DamagedHistory("a turn is empty")
    return turn


def _after(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = rules.apply(position, move)
    return position


def _before(position: Position, move: Move) -> Position:
    """Take a move back, and prove it by playing it forward again."""
    try:
        earlier = position.shift(move.card, move.target, move.source)
        if earlier.is_whole() and rules.apply(earlier, move) == position:
            return earlier
    except (ValueError, IndexError):
        pass
    raise DamagedHistory(f"{move} did not lead to this position")
