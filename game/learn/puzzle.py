"""A position for "Find the move". Every move in it is proved to keep the win, or to lose it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from game.formats import links
from game.learn import words
from game.learn.exercise import Progress, choices, is_reversible, shape
from game.play.history import Game
from game.rules import Move
from game.rules.position import Position


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    keeping: tuple[Move, ...]
    """Those of its `choices` that keep the win."""
    deal_id: str = ""
    turn: int = 0
    """With `deal_id`, the turn at which the player lost a game here."""
    early: bool = False
    """That this is a little before that turn, which left too few moves to choose from."""
    changed: int = 0
    """How many cards lie elsewhere than they did in that game."""
    title: ClassVar = words.FIND_THE_MOVE

    @property
    def code(self) -> str:
        return links.write_position_code(self.position)

    @property
    def idea(self) -> str:
        if not self.turn:
            return words.GENERATED
        return words.from_own_game(self.deal_id, self.turn, self.early, self.changed)

    @property
    def hint(self) -> Move:
        """An answer that gets somewhere, if there is one."""
        return min(self.keeping, key=lambda move: is_reversible(self.position, move))

    def follow(self, moves: Sequence[Move]) -> Progress:
        position, game = self.position, Game.laid_out(self.position)
        task = words.challenge(len(self.keeping), len(choices(position)))
        asked = Progress(game, task, self.hint)
        if not moves:
            return asked
        after = game.play(moves[0], auto_play=False)
        if shape(after.position) == shape(position):
            return asked._replace(objection=words.NO_CHANGE)
        if shape(after.position) not in [shape(position.shift(*move)) for move in self.keeping]:
            return asked._replace(objection=words.loses(position, moves[0]), missed=True)
        praise = words.found(len(self.keeping))
        if is_reversible(position, moves[0]) and not is_reversible(position, self.hint):
            praise += f" {words.so_does(position, self.hint)}"
        return Progress(after, praise, None, words.OVER * (len(moves) > 1))
