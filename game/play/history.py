"""A game: a deal, the turns played, and a cursor that Undo and Redo move."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from game import rules
from game.formats import length_guard, links
from game.formats.errors import Unreadable
from game.rules import Move, deals
from game.rules.cards import DECK
from game.rules.position import HOME, Position
from game.rules.variants import USUAL, Variant

Turn = tuple[Move, ...]
"""The player's move, then the auto-play that followed."""

MAX_TURNS = 5000

TURNS = re.compile(r"(?:(?:\w{4})++ )*+", re.ASCII)
"""The form of `Game.turns`. Only playing them shows whether they are legal."""

UNDONE = re.compile(rf"(?:[0-9]{{1,5}}:{TURNS.pattern}/)*+", re.ASCII)
MOST_UNDONE = 4000
"""The form of `Game.undone`, and its most characters, which hold about 600 turns."""

_MOVE_WIDTH = 4
_TURN_END = " "


class DamagedHistory(ValueError):
    """A stored turn that does not fit the position beside it."""


class TooManyTurns(Exception):
    """The game is at `MAX_TURNS`."""


@dataclass(frozen=True, slots=True)
class Game:
    """One try: a history of moves from some starting cards."""

    deal_id: str
    """Empty for a game that began from a board."""
    position: Position
    turns: str = ""
    """Every turn, undone ones too, as in ``"6S6a 3D6bAC6h "``: card, source and target.

    It stays as text, and only the turn at the cursor is ever read, so a long game costs no
    more to load and play than a short one.
    """
    undone: str = ""
    """Turns that were undone and then replaced, the latest last, as in ``"5:3D6b 7H2c /"``.

    The number is where they stood in `turns` at that time. The review looks here for dead ends.
    """
    cursor: int = 0
    """Where in `turns` the played turns end and those for Redo begin."""
    moves: int = 0
    board_code: str = ""
    """The first position of a game that has no deal."""
    day: str = ""
    """The date that a daily deal was dealt for."""
    plan: str = ""
    """A winning line from `position`, as move codes. It lasts while the player follows it."""
    helped: bool = False
    """Whether a win would count as helped. The deal's entry decides that, and this is a copy."""
    recordable: bool = True
    """Whether it counts in the records. Not if it began from a board, or with borrowed moves."""
    id: str = ""
    revision: int = 0
    """It changes at every save. A game that a link shows has 0 until its first move."""
    number: int = 0
    """Which try at its deal it is, once its first move has been saved."""
    undos: int | None = 0
    """How often Undo was used. None for a game from before that was counted."""
    restarted_at: int = 0
    """The moves that Restart took back, until Redo has brought them all back."""
    win: str = ""
    """A name for its win, once it has had one. Winning it again keeps the name, and adds no win."""
    borrowed: bool = False
    """Whether it began with the moves of an import or a replay."""
    rival: str = ""
    """The code of the challenge that it is played against."""

    @staticmethod
    def dealt(deal_id: str, variant: Variant = USUAL) -> Game:
        deal_id = deals.parse_deal_id(deal_id)
        return Game(deal_id, deals.deal(deal_id, variant))

    @staticmethod
    def laid_out(position: Position) -> Game:
        return Game("", position, board_code=links.write_position_code(position), recordable=False)

    @staticmethod
    def from_transcript(transcript: links.Transcript) -> Game:
        """An imported game, with its moves as the history."""
        start, turns = transcript.start, "".join(map(_write_turn, transcript.turns))
        game = (
            Game.dealt(transcript.deal_id, start.variant)
            if transcript.deal_id
            else Game.laid_out(start)
        )
        if not turns:
            return game
        moves = sum(map(len, transcript.turns))
        game = replace(
            game, position=transcript.position, turns=turns, cursor=len(turns), moves=moves
        )
        return replace(game, recordable=False, borrowed=True)

    @property
    def unstored(self) -> bool:
        return self.revision == 0

    @property
    def variant(self) -> Variant:
        return self.position.variant

    @property
    def start(self) -> Position:
        if not self.deal_id:
            return links.parse_position_code(self.board_code)
        return deals.deal(self.deal_id, self.variant)

    @property
    def challenge(self) -> links.Challenge | None:
        """The challenge in `rival`. None if that is empty, damaged, or of other cards."""
        if self.rival:
            with suppress(Unreadable):
                challenge = links.parse_challenge_code(self.rival)
                return challenge if challenge.start == self.start else None
        return None

    @property
    def score(self) -> int:
        return rules.score(self.position, self.moves)

    @property
    def own_moves(self) -> int:
        """One for each turn. The rest of `moves` are cards that auto-play or Finish sent home."""
        return self.turns.count(_TURN_END, 0, self.cursor)

    @property
    def all_moves(self) -> int:
        """Those that wait for Redo as well."""
        return count_moves(self.turns)

    @property
    def unfinished(self) -> bool:
        """An imported board is worth keeping even before a move, as no ID brings it back."""
        imported = bool(self.board_code) and not self.unstored
        won_before = bool(self.win) and self.turns_win
        return (bool(self.turns) or imported) and not (self.position.won or won_before)

    @property
    def turns_win(self) -> bool:
        """Whether it is won, or would be after some Redos."""
        return self.position.cards_home + self.turns.count(HOME, self.cursor) == len(DECK)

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

    def played_turns(self) -> list[Turn]:
        """The turns up to the cursor. Unlike a move or an undo, this checks every one."""
        length_guard.check(self.moves)
        turns = [_read_turn(text + _TURN_END) for text in self.turns[: self.cursor].split()]
        if _checked(self.start, (move for turn in turns for move in turn)) != self.position:
            raise DamagedHistory("the turns do not lead to this position")
        return turns

    def switched_to(self, turns: str) -> Game:
        """At the end of other turns from the same start. Only those that differ are played."""
        game = self
        while not turns.startswith(game.turns[: game.cursor]):
            game = game.undo()
        return replace(game, turns=turns).redone_to(count_moves(turns))

    def replay_code(self) -> str:
        return _replay_code(self)

    def planned_line(self) -> Turn:
        """The kept line, if the rules agree that it wins from here."""
        with suppress(DamagedHistory):
            line = _read_turn(self.plan + _TURN_END)
            if _checked(self.position, line).won:
                return line
        return ()

    def with_plan(self, line: Turn) -> Game:
        return replace(self, plan=_write_turn(line).rstrip())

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
        return self._with_turn(turn, rules.apply_all(self.position, turn))

    def undo(self) -> Game:
        turn, position = self.last_turn, self.position
        for move in reversed(turn):
            position = _before(position, move)
        start = self._last_turn_start()
        moves = self.moves - len(turn)
        game = replace(self, position=position, cursor=start, moves=moves, plan="")
        if not game.is_sound() or (start == 0 and position != self.start):
            raise DamagedHistory("the turns do not lead back to the deal")
        return game

    def redo(self) -> Game:
        turn = self.next_turn
        position, end = _checked(self.position, turn), self._next_turn_end()
        moves = self.moves + len(turn)
        mark = self.restarted_at if moves < self.restarted_at else 0
        return replace(self, position=position, cursor=end, moves=moves, plan="", restarted_at=mark)

    def redone_to(self, moves: int) -> Game:
        """After as many Redos as lead to that count of moves. Each turn is checked."""
        game = self
        while game.moves < moves and game.can_redo:
            game = game.redo()
        return game

    def with_undo_counted(self) -> Game:
        return self if self.undos is None else replace(self, undos=self.undos + 1)

    def skipped_to(self, turns: int, moves: int, position: Position) -> Game:
        """Where so many Redos from the start lead, for a caller that has played them already."""
        cursor = moves * _MOVE_WIDTH + turns * len(_TURN_END)
        return replace(self, position=position, cursor=cursor, moves=moves, plan="")

    def restart(self) -> Game:
        """Nothing has ended yet. Redo goes on with this try, and a new move begins another."""
        mark = max(self.moves, self.restarted_at)
        return replace(self.skipped_to(0, 0, self.start), restarted_at=mark)

    def next_try(self) -> Game:
        """The same cards with no move. It gets an ID and a number when it is saved."""
        fresh = self.skipped_to(0, 0, self.start)
        return replace(fresh, turns="", undone="", id="", number=0, undos=0, restarted_at=0, win="")

    def _with_turn(self, turn: Turn, position: Position) -> Game:
        if self.own_moves >= MAX_TURNS:
            raise TooManyTurns
        game = self
        if self.restarted_at:
            # Restart and then Redo for part of the way is one long Undo.
            game = self.with_undo_counted() if self.can_undo else self.next_try()
        turns = self.turns[: self.cursor] + _write_turn(turn)
        return replace(
            game,
            position=position,
            turns=turns,
            undone=game._with_redos_undone() if game.can_redo else game.undone,
            cursor=len(turns),
            moves=self.moves + len(turn),
            plan=self._plan_after(turn),
            restarted_at=0,
        )

    def _with_redos_undone(self) -> str:
        undone = f"{self.undone}{self.cursor}:{self.turns[self.cursor :]}/"
        while len(undone) > MOST_UNDONE:
            undone = undone.partition("/")[2]
        return undone

    def _plan_after(self, turn: Turn) -> str:
        """Auto-play may send the same cards home in another order."""
        end = len(turn) * _MOVE_WIDTH
        expected = {self.plan[at : at + _MOVE_WIDTH] for at in range(0, end, _MOVE_WIDTH)}
        return self.plan[end:] if expected == {move.code for move in turn} else ""

    def _last_turn_start(self) -> int:
        return self.turns.rfind(_TURN_END, 0, max(0, self.cursor - 1)) + 1

    def _next_turn_end(self) -> int:
        return self.turns.find(_TURN_END, self.cursor) + 1 or self.cursor


def lines_tried(turns: str, undone: str) -> list[str]:
    """The turns of a game as they were before each change of mind, and last as they are."""
    lines = [turns]
    for replaced in reversed(undone.split("/")[:-1] if UNDONE.fullmatch(undone) else []):
        cursor, _, rest = replaced.partition(":")
        lines.append(lines[-1][: int(cursor)] + rest)
    return lines[::-1]


def move_codes(turns: str) -> str:
    """The same moves, however auto-play has grouped them into turns."""
    return turns.replace(_TURN_END, "")


def count_moves(turns: str) -> int:
    return len(move_codes(turns)) // _MOVE_WIDTH


@lru_cache(maxsize=32)
def _replay_code(game: Game) -> str:
    """Remembered because a win needs it twice: for its record, and for its banner."""
    return links.write_replay_code(game.deal_id or None, game.start, game.played_turns())


def _write_turn(turn: Turn) -> str:
    return "".join(move.code for move in turn) + _TURN_END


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


def _checked(position: Position, stored: Iterable[Move]) -> Position:
    try:
        return rules.apply_all(position, stored)
    except rules.IllegalMove as error:
        raise DamagedHistory(str(error)) from error


def _before(position: Position, move: Move) -> Position:
    """Take a move back, and prove it by playing it forward again."""
    try:
        earlier = position.shift(move.card, move.target, move.source)
        if earlier.is_whole() and rules.apply(earlier, move) == position:
            return earlier
    except (ValueError, IndexError):
        pass
    raise DamagedHistory(f"{move} did not lead to this position")
