"""The art from which pictures are put together, as `python -m scripts.picture_sheet` draws it.

At the top is the backdrop. Below it are the tiles, in rows.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.rules.cards import DECK, SUITS
from game.sharing.picture.bitmap import Bitmap

FILE = Path(__file__).with_name("sheet.png")
WIDTH, HEIGHT = 1200, 630
TILE_WIDTH, TILE_HEIGHT = 100, 140
CLEAR = b"\0"
"""The index of the corners, through which what is beneath shows."""

CELL = "cell"
COVERED = {card: f"covered {card}" for card in DECK}
FOUNDATION = {suit: f"foundation {suit}" for suit in SUITS}
TILES = (*DECK, *COVERED.values(), *FOUNDATION.values(), CELL)
ACROSS = WIDTH // TILE_WIDTH

Tile = list[tuple[int, bytes]]
"""For each row, how far in it begins, and its pixels."""


class Sheet(NamedTuple):
    backdrop: Bitmap
    tiles: dict[str, Tile]


@cache
def load() -> Sheet:
    palette, rows = Bitmap.from_png(FILE.read_bytes())
    tiles = {}
    for place, name in enumerate(TILES):
        top, left = HEIGHT + place // ACROSS * TILE_HEIGHT, place % ACROSS * TILE_WIDTH
        cut = [row[left : left + TILE_WIDTH] for row in rows[top : top + TILE_HEIGHT]]
        tiles[name] = [(TILE_WIDTH - len(row.lstrip(CLEAR)), row.strip(CLEAR)) for row in cut]
    return Sheet(Bitmap(palette, rows[:HEIGHT]), tiles)
