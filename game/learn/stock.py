"""Puzzles from real deals, for when a player's own run out. `scripts.find_puzzles` writes them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.formats import links
from game.learn.puzzle import Puzzle
from game.play.history import Game
from game.review.themes import Theme

FILE = Path(__file__).with_name("stock.txt")
LEVELS = 4
"""A puzzle of level 1 takes two moves, and one of each further level a move more."""
FEWEST = 25


class Row(NamedTuple):
    level: int
    theme: Theme
    replay: str
    """The code of a game from its deal. The last turn is the trap."""

    def puzzle(self) -> Puzzle:
        game = Game.from_transcript(links.parse_replay_code(self.replay))
        return Puzzle(game.undo().position, game.last_turn[0])


@cache
def rows() -> list[Row]:
    fields = map(str.split, FILE.read_text(encoding="ascii").splitlines())
    return [Row(int(level), Theme(theme), replay) for level, theme, replay in fields]


def puzzles(level: int, theme: Theme | None, skipped: int) -> list[Row]:
    """Those that fit, starting so many in, so that none is repeated until all have been set.

    A theme that is rare at this level is made up from the nearest levels.
    """
    themed = [row for row in rows() if theme in (None, row.theme)]
    themed.sort(key=lambda row: abs(row.level - level))
    fitting = themed[: max(FEWEST, sum(row.level == level for row in themed))]
    first = skipped % len(fitting)
    return fitting[first:] + fitting[:first]
