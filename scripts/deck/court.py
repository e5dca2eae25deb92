"""A two-way figure: one half, that half turned round, and the sash that joins them."""

from dataclasses import dataclass

from scripts.deck.ink import BLACK, BLUE, tag

WIDTH = 320
WAIST = 300
"""A half is drawn from the frame at y = 0 to about 35 below this, and cut on the slant."""
SASH = f"M0 0H{WIDTH}"


@dataclass(frozen=True)
class Court:
    half: tuple[str, ...]
    """From the back to the front."""
    sash: str
    """A band along ``SASH``."""
    slant: int
    """Degrees by which the waist falls to the right."""


def two_way(name: str, court: Court, waist: int) -> str:
    """The framed figure about the origin, with each half cut off ``waist`` below its top."""
    left = -WIDTH // 2
    # An inner svg clips as a clipPath would, without url(), which WebKit loses in an outside file.
    figure = tag("use", href=f"#{name}", x=left, y=-waist, transform=f"skewY({-court.slant})")
    box = {"x": left, "y": -400, "width": WIDTH, "height": 400}
    half = tag("svg", figure, viewBox=" ".join(map(str, box.values())), **box)
    joined = tag(
        "g",
        half,
        tag("g", half, transform="scale(-1)"),
        tag("g", court.sash, transform=f"translate({left})"),
        transform=f"skewY({court.slant})",
    )
    frame = tag("path", d=f"M{left} {-waist}h{WIDTH}V{waist}H{left}z", stroke=BLUE, stroke_width=3)
    return tag(
        "g", joined, frame, fill="none", stroke=BLACK, stroke_width=2.2, stroke_linejoin="round"
    )
