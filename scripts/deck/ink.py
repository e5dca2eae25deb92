"""The printer's colours, and the SVG elements that lay them down."""

from scripts.deck.paths import Point, tidy

RED = "#d22"
GOLD = "#fb2"
BLUE = "#25b"
BLACK = "#113"
WHITE = "#fff"


def tag(name: str, *children: str, **attributes: object) -> str:
    text = "".join(
        f' {key.replace("_", "-")}="{value}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{text}>{''.join(children)}</{name}>" if children else f"<{name}{text}/>"


def shape(d: str, colour: str) -> str:
    """Filled and outlined."""
    return tag("path", fill=colour, d=tidy(d))


def flat(d: str, colour: str) -> str:
    """Filled, with no outline."""
    return tag("path", stroke="none", fill=colour, d=tidy(d))


def line(d: str, colour: str | None = None, width: float | None = None, dash: str = "") -> str:
    return tag("path", d=tidy(d), stroke=colour, stroke_width=width, stroke_dasharray=dash or None)


def dots(d: str, colour: str, size: int, spacing: int | None = None) -> str:
    """Dots along a path. With no spacing it is a round-ended line, in which ``h0`` is a dot."""
    return tag(
        "path",
        d=tidy(d),
        stroke=colour,
        stroke_width=size,
        stroke_dasharray=spacing and f"0 {spacing}",
        stroke_linecap="round",
    )


def place(at: Point, *parts: str, flip: bool = False, turn: int = 0, size: float = 1) -> str:
    transform = f"translate({at.real:g} {at.imag:g})"
    if turn:
        transform += f"rotate({turn})"
    if flip or size != 1:
        transform += f"scale({-size if flip else size:g} {size:g})"
    return tag("g", *parts, transform=transform)
