"""Patterned bands and cloths, from which the robes are cut."""

from scripts.deck.glyphs import SUITS
from scripts.deck.ink import BLACK, GOLD, WHITE, dots, flat, line, shape
from scripts.deck.paths import along, flatten, inside, moved, pieces, polyline

LOZENGE = "M0-8L6 0 0 8-6 0Z"
HARLEQUIN = "M0-11L11 0 0 11-11 0Z"
ERMINE = "M0-5Q2 3 7 9L0 7-7 9Q-2 3 0-5M0-10l3 3-3 3-3-3ZM-6-6l3 3-3 3-3-3ZM6-6l3 3-3 3-3-3Z"
QUATREFOIL = "M0 0C-11-12 11-12 0 0C12-11 12 11 0 0C11 12-11 12 0 0C-12 11-12-11 0 0"
STAR = "M0-9L2-2 9 0 2 2 0 9-2 2-9 0-2-2Z"
SCALE = "M-10-5Q0 17 10-5Q0 7-10-5"
CHEVRON = "M-6-8H0L7 0 0 8H-6L1 0Z"
CLUB, DIAMOND, HEART, SPADE = (moved(SUITS[suit], by=0.19) for suit in "CDHS")


def band(d: str, width: int, colour: str, edging: str = "") -> str:
    """An outlined ribbon along a path, with a narrow border outside it if ``edging`` is given."""
    border = line(d, width=width + 16) + line(d, edging, width + 12) if edging else ""
    return border + line(d, width=width + 4) + line(d, colour, width)


def beaded(d: str, width: int, ground: str, bead: str, edging: str = "") -> str:
    return band(d, width, ground, edging) + dots(d, bead, width * 3 // 5, width)


def ringed(d: str, width: int, ground: str, ring: str, eye: str, edging: str = "") -> str:
    rings = dots(d, ring, width - 3, width) + dots(d, eye, width // 3, width)
    return band(d, width, ground, edging) + rings


def barred(d: str, width: int, ground: str, bar: str = BLACK, edging: str = "") -> str:
    return band(d, width, ground, edging) + line(d, bar, width, "3 5")


def striped(d: str, width: int, ground: str, stripe: str) -> str:
    return band(d, width, ground) + line(d, stripe, width * 3 // 5) + line(d, ground, width // 5)


def chequered(d: str, width: int, ground: str, square: str, edging: str = "") -> str:
    side = width // 3
    middle = line(d, ground, side) + line(d, square, side, f"0 {side} {side} 0")
    return band(d, width, ground, edging) + line(d, square, width, str(side)) + middle


def toothed(d: str, width: int, ground: str, tooth: str, edging: str = "") -> str:
    teeth = "".join(
        moved("M-7 10L0-10 7 10Z", at, way * width / 20) for at, way in along(d, width * 0.7)
    )
    return band(d, width, ground, edging) + flat(teeth, tooth)


def zigzag(d: str, width: int, ground: str, thread: str, edging: str = "") -> str:
    stitches = ""
    for piece in pieces(d):
        turns = enumerate(along(piece, width * 0.55))
        points = (at + way * 0.33j * width * (-1) ** i for i, (at, way) in turns)
        stitches += polyline([flatten(piece)[0], *points])
    return band(d, width, ground, edging) + line(stitches, thread, 4)


def figured(d: str, width: int, ground: str, motif: str, colour: str, edging: str = "") -> str:
    """A band of upright motifs."""
    motifs = "".join(moved(motif, at) for at, _ in along(d, 21))
    return band(d, width, ground, edging) + flat(motifs, colour)


def herringbone(d: str, ground: str, colour: str, edging: str = "") -> str:
    chevrons = "".join(moved(CHEVRON, at, way) for at, way in along(d, 13))
    return band(d, 16, ground, edging) + flat(chevrons, colour)


def ermine(d: str, width: int = 26, edging: str = GOLD) -> str:
    return figured(d, width, WHITE, ERMINE, BLACK, edging)


def cloth(d: str, ground: str, motif: str, colour: str, step: int = 22) -> str:
    """A panel strewn with a motif. Its edges are ragged, so lay bands over them."""
    outline = flatten(d)[::10]
    grid = (
        complex(x + row % 2 * step // 2, y)
        for row, y in enumerate(range(120, 345, step * 3 // 4))
        for x in range(0, 321, step)
    )
    motifs = "".join(moved(motif, at) for at in grid if inside(at, outline))
    return shape(d, ground) + flat(motifs, colour)
