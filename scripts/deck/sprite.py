"""Lays out the 52 faces, each in its three layouts, as one SVG file."""

from pathlib import Path

from scripts.deck import jacks, kings, queens
from scripts.deck.court import WAIST, Court, two_way
from scripts.deck.glyphs import RANK_STROKE, RANKS, SUITS
from scripts.deck.ink import tag
from scripts.deck.paths import tidy
from scripts.deck.pips import ace_of_spades, pips

STATIC = Path(__file__).resolve().parents[2] / "static"

COLOURS = {
    "C": "var(--clubs,#16161d)",
    "D": "var(--diamonds,#c8102e)",
    "H": "var(--hearts,#c8102e)",
    "S": "var(--spades,#16161d)",
}
FULL = "var(--face-full,inline)"
SMALL = "var(--face-small,none)"
SUIT_BELOW = "var(--suit-below,inline)"
SUIT_RIGHT = "var(--suit-right,none)"

SMALL_WAIST = 244
"""A small court loses some robe, so that its heads can be larger."""
SMALL_PIPS = {"A": 170, "2": 104, "3": 76, "4": 96, "5": 82, "6": 74, "7": 68, "8": 68}


def courts() -> dict[str, Court]:
    return {
        rank + suit: draw()
        for rank, module in {"J": jacks, "Q": queens, "K": kings}.items()
        for suit, draw in zip(
            SUITS, (module.clubs, module.diamonds, module.hearts, module.spades), strict=True
        )
    }


def use(name: str, x: float, y: float, wide: float, tall: float = 0, **attributes: str) -> str:
    matrix = f"matrix({wide:g} 0 0 {tall or wide:g} {x:g} {y:g})"
    return tag("use", href=f"#{name}", transform=matrix, **attributes)


def full_face(rank: str, suit: str, court: Court | None) -> str:
    if court:
        middle = tag("g", two_way(rank + suit, court, WAIST), transform="scale(.5)")
    elif rank + suit == "AS":
        middle = ace_of_spades()
    else:
        middle = pips(rank, suit, 104 if rank == "A" else 54, 46, 104)
    return tag(
        "g",
        use(f"r{rank}", 26, 13, 0.53),
        use(suit, 26, 80, 0.34, display=SUIT_BELOW),
        use(suit, 226, 33, 0.4, display=SUIT_RIGHT),
        use(f"r{rank}", 224, 337, -0.53),
        use(suit, 224, 270, -0.34),
        tag("g", middle, transform="translate(125 175)"),
        display=FULL,
    )


def small_face(rank: str, suit: str, court: Court | None) -> str:
    if court:
        middle = tag("g", two_way(rank + suit, court, SMALL_WAIST), transform="scale(.6 .48)")
    elif rank + suit == "AS":
        middle = ace_of_spades()
    else:
        size = SMALL_PIPS.get(rank, 57)
        middle = pips(rank, suit, size, 56 if rank == "4" else 66, 116 - size // 2)
    return tag(
        "g",
        use(f"r{rank}", 64 if rank == "T" else 54, 17, 1.2, 0.92),
        use(suit, 196, 52, 0.86),
        tag("g", middle, transform="translate(125 223)"),
        display=SMALL,
    )


def sprite() -> str:
    figures = courts()
    parts = [tag("path", id=suit, d=tidy(d)) for suit, d in SUITS.items()]
    parts += [
        tag(
            "path",
            id=f"r{rank}",
            fill="none",
            stroke="currentColor",
            stroke_width=RANK_STROKE,
            stroke_miterlimit=2,
            d=tidy(d),
        )
        for rank, d in RANKS.items()
    ]
    parts += [
        tag(
            "g",
            *court.half,
            use(card[1], 43, 46, 0.64, fill="currentColor", stroke="none"),
            id=card,
        )
        for card, court in figures.items()
    ]
    symbols = [
        tag(
            "symbol",
            tag("use", href=f"#{suit}", x=50, y=50),
            id=f"suit{suit}",
            viewBox="0 0 100 100",
            fill="currentColor",
        )
        for suit in SUITS
    ]
    symbols += [
        tag(
            "symbol",
            full_face(rank, suit, figures.get(rank + suit)),
            small_face(rank, suit, figures.get(rank + suit)),
            id=f"c{rank}{suit}",
            viewBox="0 0 250 350",
            color=COLOURS[suit],
            fill="currentColor",
        )
        for suit in SUITS
        for rank in RANKS
    ]
    body = "\n".join(["", "<defs>", *parts, "</defs>", *symbols, ""])
    return tag("svg", body, xmlns="http://www.w3.org/2000/svg") + "\n"
