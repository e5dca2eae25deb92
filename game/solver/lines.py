"""From the kernel's moves to a line that the rules have accepted."""

from __future__ import annotations

from collections.abc import Iterable

from game import rules
from game.rules import Move
from game.rules.position import Position
from game.solver.kernel.driver import decode


def replay(position: Position, kernel_moves: Iterable[int]) -> tuple[Move, ...]:
    position, line = rules.auto_play(position)
    for packed in kernel_moves:
        card, target = decode(position, packed)
        move = Move(card, position.find(card), target)
        position, sent_home = rules.auto_play(rules.apply(position, move))
        line += [move, *sent_home]
    if not position.won:
        raise RuntimeError("The solver's line does not win.")
    return tuple(line)
