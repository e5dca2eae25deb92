"""Lays a position's cards on the backdrop."""

from collections.abc import Iterator

from game.rules.cards import SUITS
from game.rules.position import Position
from game.rules.variants import USUAL, Variant
from game.sharing.picture import sheet
from game.sharing.picture.bitmap import Bitmap
from game.sharing.picture.sheet import HEIGHT, TILE_HEIGHT, TILE_WIDTH, WIDTH

_LEFT, _TOP, _GAP, _PARTING = 316, 30, 7, 8
_COLUMNS_TOP = _TOP + TILE_HEIGHT + 22
_WIDEST_STEP = 44
_INDEX_HEIGHT = 25


def picture(position: Position) -> bytes:
    """A PNG file."""
    (palette, backdrop), tiles = sheet.load()
    if _places_across(position.variant) > USUAL.columns:
        # The cards need the wordmark's room, so the felt beside it is mirrored over it.
        backdrop = [row[: WIDTH // 2 - 1 : -1] + row[WIDTH // 2 :] for row in backdrop]
    rows = [bytearray(row) for row in backdrop]
    for name, left, top in places(position):
        # A long column runs off the bottom.
        for row, (inset, pixels) in zip(rows[top:], tiles[name], strict=False):
            row[left + inset : left + inset + len(pixels)] = pixels
    return Bitmap(palette, [bytes(row) for row in rows]).to_png()


def places(position: Position) -> Iterator[tuple[str, int, int]]:
    """Each tile with its left and top, from back to front."""
    variant = position.variant
    lefts = _lefts(_places_across(variant))
    for left, card in zip(lefts, position.cells, strict=False):
        yield card or sheet.CELL, left - _PARTING, _TOP
    for left, suit in zip(lefts[-len(SUITS) :], SUITS, strict=True):
        home = position.foundation(suit)
        yield home[-1] if home else sheet.FOUNDATION[suit], left + _PARTING, _TOP
    middle = (lefts[0] + lefts[-1]) // 2
    for place, column in enumerate(position.columns):
        left = middle + (2 * place + 1 - variant.columns) * (TILE_WIDTH + _GAP) // 2
        step = _step(len(column))
        for depth, card in enumerate(column):
            name = card if card == column[-1] else sheet.COVERED[card]
            yield name, left, _COLUMNS_TOP + depth * step


def _places_across(variant: Variant) -> int:
    return max(USUAL.columns, variant.columns, variant.cells + len(SUITS))


def _lefts(across: int) -> list[int]:
    """Those of the top row. Twelve places overlap a little, which hides no index."""
    pitch = min(TILE_WIDTH + _GAP, (WIDTH - TILE_WIDTH - 4 * _PARTING) // (across - 1))
    first = _LEFT if across == USUAL.columns else (WIDTH - TILE_WIDTH - pitch * (across - 1)) // 2
    return [first + place * pitch for place in range(across)]


def _step(cards: int) -> int:
    """The last card is shown whole, unless that would hide the indices of the others."""
    room, covered = HEIGHT - _COLUMNS_TOP, max(1, cards - 1)
    whole = (room - TILE_HEIGHT - _TOP) // covered
    cropped = (room - _INDEX_HEIGHT) // covered
    return min(_WIDEST_STEP, max(whole, min(_INDEX_HEIGHT, cropped)))
