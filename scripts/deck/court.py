"""A two-way figure: one half, that half turned round, and the sash that joins them."""

from dataclasses import dataclass

from scripts.deck.ink import BLACK, BLUE, tag

WIDTH = 320
WAIST = 300
"""A half is drawn from the frame at y = 0 to about 35 below this, and cut on the slant."""
SASH = "M0 0H170M0 0H-170"
"""Outwards from the middle, so that its pattern is the same either way up."""


@dataclass(frozen=True)
class Court:
    half: tuple[str, ...]
    """From the back to the front."""
    sash: str
    """A band along ``SASH``."""
    slant: int
    """Degrees by which the waist falls to the right."""


def window(content: str, top: int, height: int) -> str:
    """Clips like a clipPath, but needs no url(), which is unreliable in an external sprite."""
    box = {"x": -WIDTH // 2, "y": top, "width": WIDTH, "height": height}
    return tag("svg", content, viewBox=" ".join(map(str, box.values())), **box)


def two_way(name: str, court: Court, waist: int) -> str:
    """The framed figure about the origin, with each half cut off ``waist`` below its top."""
    left = -WIDTH // 2
    figure = tag("use", href=f"#{name}", x=left, y=-waist, transform=f"skewY({-court.slant})")
    half = window(figure, -400, 400)
    joined = tag(
        "g",
        half,
        tag("g", half, transform="scale(-1)"),
        window(court.sash, -30, 60),
        transform=f"skewY({court.slant})",
    )
    frame = tag(
        "path", d=f"M{left} {-waist}h{WIDTH}V{waist}H{left}z", stroke=BLUE, stroke_width=2.6
    )
    return tag(
        "g", joined, frame, fill="none", stroke=BLACK, stroke_width=2.2, stroke_linejoin="round"
    )
