"""Where the pips of the number cards go, and the ace of spades."""

from scripts.deck.glyphs import SUITS
from scripts.deck.ink import WHITE, dots, flat, line, tag
from scripts.deck.paths import Point, moved, tidy

# From -1 to 1 across and down.
CORNERS = (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j)
SIX = (*CORNERS, -1, 1)
EIGHT = (*CORNERS, -1 - 1j / 3, 1 - 1j / 3, -1 + 1j / 3, 1 + 1j / 3)
LAYOUTS: dict[str, tuple[Point, ...]] = {
    "A": (0,),
    "2": (-1j, 1j),
    "3": (-1j, 0, 1j),
    "4": CORNERS,
    "5": (*CORNERS, 0),
    "6": SIX,
    "7": (*SIX, -0.5j),
    "8": (*SIX, -0.5j, 0.5j),
    "9": (*EIGHT, 0),
    "T": (*EIGHT, -2j / 3, 2j / 3),
}


def pips(rank: str, suit: str, size: int, across: int, down: int) -> str:
    """All the pips about the origin, in one path to keep the page's node count down."""
    scale = size / 100
    spots = (complex(p.real * across, p.imag * down) / scale for p in LAYOUTS[rank])
    d = "".join(moved(SUITS[suit], at, -1 if at.imag > 0 else 1) for at in spots)
    return tag("path", transform=f"scale({scale:g})", d=tidy(d))


def ace_of_spades() -> str:
    """A great spade, inlaid with scrollwork, over a flourish."""
    scrolls = (
        "M0 44C-6 6-34-14-62-6C-98 6-92 54-60 54C-36 54-34 22-54 20C-68 20-68 38-57 37"
        "M-4 10C-10-20-22-34-40-38"
    )
    leaves = "M-14-18Q-36-14-52-28Q-30-40-14-18M-10-36Q-30-44-28-64Q-10-58-10-36"
    flourish = "M-20 150C-50 146-60 116-88 122C-112 128-106 158-86 156C-74 154-76 140-86 141"
    inlay = "M0-124C-34-72-120-32-120 34C-120 88-46 96-16 50"
    side = (
        line(scrolls + inlay, WHITE, 4)
        + flat(leaves, WHITE)
        + dots("M0-102C-32-58-108-22-108 34C-108 76-52 82-28 50", WHITE, 5, 11)
        + line(flourish, "currentColor", 5)
    )
    return tag(
        "g",
        tag("path", d=tidy(moved(SUITS["S"], by=3))),
        tag("g", side, tag("g", side, transform="scale(-1 1)"), fill="none"),
        flat("M0-82Q16-50 0-14Q-16-50 0-82M0 40L9 56 0 72-9 56Z", WHITE),
        transform="scale(.6)",
    )
