"""A game laid out for a template: its piles, and what is marked on them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from game import rules
from game.play.history import Game
from game.rules import Move
from game.rules.back_and_forth import only_back_and_forth
from game.rules.cards import Card
from game.rules.position import HOME

Marks = tuple[str, ...]
"""Words such as "hinted", which the templates of a card and a pile turn into attributes."""


@dataclass(frozen=True, slots=True)
class Board:
    game: Game
    targets: dict[Card, list[str]]
    """Sent with the board, so that the browser marks and drags without knowing a rule."""
    state: str
    can_finish: bool
    only_back_and_forth: bool
    held: Card | None
    hint: Move | None
    watched: bool = False
    """In a replay or a solution, nothing can be pressed."""
    played: Move | None = None
    better: Move | None = None
    """A review marks the move that was played, and a better one."""

    @staticmethod
    def of(game: Game, *, held: Card | None = None, hint: Move | None = None) -> Board:
        position = game.position
        legal = rules.targets(position)
        targets = dict(legal)
        for card in position.needed_home():
            if card in legal:
                targets[card] = [pile_of(card, pile) for pile in legal[card]]
        state = "won" if position.won else "playing" if any(targets.values()) else "stuck"
        can_finish = bool(rules.finishing_moves(position))
        held = held if held in targets else None
        return Board(
            game, targets, state, can_finish, only_back_and_forth(position, legal), held, hint
        )

    @property
    def capacity(self) -> int:
        return rules.capacity(self.game.position)

    def marks(self, focus: str = "") -> dict[str, Marks]:
        """What is marked on each card and pile, by its name. `focus` may be a card."""
        marks: dict[str, Marks] = defaultdict(tuple)
        for mark, move in (("hinted", self.hint), ("played", self.played), ("better", self.better)):
            if move:
                marks[move.card] += (mark,)
                marks[pile_of(move.card, move.target)] += (mark,)
        if self.watched:
            return marks
        for card in self.targets:
            marks[card] += ("movable",)
        for card in self.game.position.needed_home():
            marks[card] += ("needed",)
        if self.held:
            marks[self.held] += ("selected",)
            for pile in self.targets[self.held]:
                marks[pile] += ("target",)
        marks[focus] += ("focused",)
        return marks


def pile_of(card: Card, target: str) -> str:
    """The pile's name on the page, where home is four piles: hC, hD, hH and hS."""
    return HOME + card.suit if target == HOME else target
