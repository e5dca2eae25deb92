"""Lays a position's cards on the backdrop."""

from collections.abc import Iterator

from game.rules.cards import SUITS
from game.rules.position import CELLS, Position
from game.sharing.picture import sheet
from game.sharing.picture.bitmap import Bitmap
from game.sharing.picture.sheet import HEIGHT, TILE_HEIGHT, TILE_WIDTH

_LEFT, _TOP, _GAP, _PARTING = 316, 30, 7, 8
_COLUMNS_TOP = _TOP + TILE_HEIGHT + 22
_WIDEST_STEP = 44
_INDEX_HEIGHT = 25


def picture(position: Position) -> bytes:
    """A PNG file."""
    (palette, backdrop), tiles = sheet.load()
    rows = [bytearray(row) for row in backdrop]
    for name, left, top in places(position):
        # A long column runs off the bottom.
        for row, (inset, pixels) in zip(rows[top:], tiles[name], strict=False):
            row[left + inset : left + inset + len(pixels)] = pixels
    return Bitmap(palette, [bytes(row) for row in rows]).to_png()


def places(position: Position) -> Iterator[tuple[str, int, int]]:
    """Each tile with its left and top, from back to front."""
    for place, card in enumerate(position.cells):
        yield card or sheet.CELL, _left(place) - _PARTING, _TOP
    for place, suit in enumerate(SUITS, len(CELLS)):
        home = position.foundation(suit)
        yield home[-1] if home else sheet.FOUNDATION[suit], _left(place) + _PARTING, _TOP
    for place, column in enumerate(position.columns):
        step = _step(len(column))
        for depth, card in enumerate(column):
            name = card if card == column[-1] else sheet.COVERED[card]
            yield name, _left(place), _COLUMNS_TOP + depth * step


def _left(place: int) -> int:
    return _LEFT + place * (TILE_WIDTH + _GAP)


def _step(cards: int) -> int:
    """The last card is shown whole, unless that would hide the indices of the others."""
    room, covered = HEIGHT - _COLUMNS_TOP, max(1, cards - 1)
    whole = (room - TILE_HEIGHT - _TOP) // covered
    cropped = (room - _INDEX_HEIGHT) // covered
    return min(_WIDEST_STEP, max(whole, min(_INDEX_HEIGHT, cropped)))
