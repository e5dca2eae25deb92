"""Where a try went wrong: in the moves that it has, and in those that were undone."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.coach.rewinding import rewind
from game.formats import length_guard
from game.models import Try
from game.play import addresses
from game.play.history import DamagedHistory, Game, count_moves
from game.solver import Verdict
from game.solver_queue.searches import Search
from game.storage import tries


class DeadEnd(NamedTuple):
    before: Game
    """The last that could be won. Its next turn loses, and the rest of the line follows."""

    @property
    def turn(self) -> int:
        return self.before.own_moves + 1

    def is_in(self, turns: str) -> bool:
        """Whether these turns go the same way, up to and with the one that loses."""
        lost = self.before.redo()
        return turns.startswith(lost.turns[: lost.cursor])


def dead_ends(kept: Try, search: Search) -> Iterator[DeadEnd]:
    """Each losing turn once, in the order of play. Some may be missed if the search runs out."""
    if not (lines := tries.lines(kept)):
        return
    length_guard.check(max(map(count_moves, lines)))
    known: list[DeadEnd] = []
    game = addresses.game_at(kept.address)
    for turns in lines:
        if search.out_of_time or any(each.is_in(turns) for each in known):
            continue
        with suppress(DamagedHistory):
            game = game.switched_to(turns)
            before, _, beyond = rewind(game, search)
            if before and beyond is Verdict.LOST:
                known.append(DeadEnd(before))
                yield known[-1]
