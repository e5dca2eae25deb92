"""The app's icon: two cards on green felt."""

from scripts.deck.glyphs import SUITS
from scripts.deck.ink import BLACK, RED, WHITE, flat, place, tag
from scripts.deck.paths import moved

FELT = "#17633f"


def icon() -> str:
    card = tag(
        "rect", x=-98, y=-137, width=196, height=274, rx=22, fill=WHITE, stroke=FELT, stroke_width=8
    )
    return (
        tag(
            "svg",
            tag("rect", width=512, height=512, rx=96, fill=FELT),
            place(
                186 + 246j, card, flat(moved(SUITS["S"], -28 - 8j, 1.12), BLACK), turn=-13, size=1.2
            ),
            place(330 + 268j, card, flat(moved(SUITS["H"], by=1.45), RED), turn=11, size=1.2),
            xmlns="http://www.w3.org/2000/svg",
            viewBox="0 0 512 512",
        )
        + "\n"
    )
