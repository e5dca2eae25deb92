"""Lays out the 52 faces, full, small and large, each open and covered, as one SVG file."""

from pathlib import Path

from scripts.deck import jacks, kings, queens
from scripts.deck.court import WAIST, Court, two_way
from scripts.deck.glyphs import OTHER_LETTERS, RANK_STROKE, RANKS, SUITS
from scripts.deck.ink import tag
from scripts.deck.paths import tidy
from scripts.deck.pips import ace_of_spades, pips

STATIC = Path(__file__).resolve().parents[2] / "static"

COLOURS = {
    "C": "var(--clubs,#08090b)",
    "D": "var(--diamonds,#e23311)",
    "H": "var(--hearts,#e23311)",
    "S": "var(--spades,#08090b)",
}
FULL = "var(--face-full,inline)"
SMALL = "var(--face-small,none)"
LARGE = "var(--face-large,none)"
OPEN = "var(--suit-below,inline)"
COVERED = "var(--suit-right,none)"

SMALL_WAIST = 244
"""A small court loses some robe, so that its heads can be larger."""
SMALL_PIP_SIZES = {"A": 170, "2": 100, "3": 70, "4": 88, "5": 74, "6": 68, "7": 62, "8": 62}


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
        middle = tag("g", two_way(rank + suit, court, WAIST), transform="scale(.485 .5)")
    elif rank + suit == "AS":
        middle = ace_of_spades()
    else:
        middle = pips(rank, suit, 104 if rank == "A" else 51, 46, 103)
    inset = 4 if rank == "T" else 0
    return tag(
        "g",
        use(f"r{rank}", 26 + inset, 13, 0.5, 0.52),
        use(suit, 26, 81, 0.32, display=OPEN),
        use(suit, 225, 33, 0.38, display=COVERED),
        use(f"r{rank}", 224 - inset, 337, -0.5, -0.52),
        use(suit, 224, 269, -0.32),
        tag("g", middle, transform="translate(125 175)"),
        display=FULL,
    )


def small_face(rank: str, suit: str, court: Court | None) -> str:
    if court:
        middle = tag("g", two_way(rank + suit, court, SMALL_WAIST), transform="scale(.62 .48)")
    elif rank + suit == "AS":
        middle = ace_of_spades()
    else:
        size = SMALL_PIP_SIZES.get(rank, 53)
        middle = pips(rank, suit, size, 54 if rank in "46" else 64, 112 - size // 2)
    return tag(
        "g",
        use(f"r{rank}", 64 if rank == "T" else 54, 17, 1.2, 0.9),
        use(suit, 196, 52, 0.86),
        tag("g", middle, transform="translate(125 224)", display=OPEN),
        display=SMALL,
    )


def large_face(rank: str, suit: str) -> str:
    ten = rank == "T"
    alone = use(f"r{rank}", 129 if ten else 125, 28, 1.9, 1.65), use(suit, 125, 256, 1.56)
    index = use(f"r{rank}", 74 if ten else 62, 19, 1.35 if ten else 1.5, 1.16)
    return tag(
        "g",
        tag("g", *alone, display=OPEN),
        tag("g", index, use(suit, 192, 63, 1.04), display=COVERED),
        display=LARGE,
    )


def rank_glyph(rank: str) -> str:
    """Where languages differ it has each one's letter, and the page chooses which shows."""
    pen = {"fill": "none", "stroke": "currentColor", "stroke_width": str(RANK_STROKE)}
    pen |= {"stroke_miterlimit": "2", "id": f"r{rank}"}
    if rank not in OTHER_LETTERS:
        return tag("path", **pen, d=tidy(RANKS[rank]))
    letters = (
        tag(
            "path",
            d=tidy(d),
            display=f"var(--corner-{name},{'inline' if name == rank else 'none'})",
        )
        for name, d in ({rank: RANKS[rank]} | OTHER_LETTERS[rank]).items()
    )
    return tag("g", *letters, **pen)


def sprite() -> str:
    figures = courts()
    parts = [tag("path", id=suit, d=tidy(d)) for suit, d in SUITS.items()]
    parts += map(rank_glyph, RANKS)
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
            large_face(rank, suit),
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
