"""What the solver tells of a record's deal later: its grade, and the moves that it takes."""

from typing import NamedTuple

from game.grades import Grade
from game.play.history import Game
from game.rules.position import CELLS
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.storage.records import Records, Result


class Gap(NamedTuple):
    """A record that lacks one of them."""

    game_id: str
    deal_id: str
    cells: int
    lacks: str
    """`grade` or `solver_moves`."""


def note_grade(player: Player, game: Game, grade: Grade) -> None:
    """A game with no record gets none, and a grade that is already there stands."""
    if game.recorded:
        player.records.note({game.record_id: {"grade": grade.value}})


def latest_gaps(records: Records, most: int) -> list[Gap]:
    """So many of each kind. Only four cells have a grade, and only a win needs the count."""
    rows = records.rows.order_by("-changed").values_list("game_id", "deal_id", "cells")
    lacking = {
        "grade": rows.filter(cells=len(CELLS), grade=None),
        "solver_moves": rows.filter(result=Result.WON, solver_moves=None),
    }
    with borrowed_connection():
        return [Gap(*row, name) for name, found in lacking.items() for row in found[:most]]
