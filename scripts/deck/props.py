"""Hands, and what they hold. Each is drawn about the point where it is gripped."""

from cmath import rect, tau

from scripts.deck.ink import BLACK, BLUE, GOLD, RED, WHITE, dots, flat, line, shape
from scripts.deck.ornament import band, barred, beaded
from scripts.deck.paths import Point, circle, moved

LEAF = "M0 0Q-16-18 0-40Q16-18 0 0Z"


def fist(cuff: str, sleeve: str = "") -> str:
    """Closed round an upright shaft, with the wrist below and to the right."""
    return (
        (shape("M36 16Q66 40 72 100L20 120Q22 70 6 42Z", sleeve) if sleeve else "")
        + (line("M29 28Q52 54 56 104M17 36Q36 66 37 112", GOLD, 4) if sleeve else "")
        + shape(
            "M-13-17Q0-24 12-18Q24-10 24 4L31 20 11 33 4 21Q-10 23-14 18q-7-4-2-9q-7-5-1-9"
            "q-6-5 0-9q-3-5 4-8Z",
            WHITE,
        )
        + line("M-16 9H2M-17 0H4M-17-9H2Q10-9 12-3", width=1.8)
        + barred("M5 39L38 19", 12, cuff)
    )


OPEN_HAND = shape(
    "M-11 30Q-18 14-19 0L-24-24q3-7 7 0L-12-6-15-35q4-7 8 0L-4-9-3-39q4-6 8 0V-8L9-32q5-6 7 1"
    "L14 4 23-8q8-3 6 5Q22 16 13 24V32Z",
    WHITE,
) + line("M13 5Q3 10 3 20M-13 3Q-4-1 7 1", BLUE, 1.6)


def sword(length: int, hilt: str) -> str:
    return (
        shape(f"M-12-28V{24 - length}L0 {-length}L12 {24 - length}V-28Z", WHITE)
        + flat(f"M0-28V{4 - length}L11 {24 - length}V-28Z", BLUE)
        + shape("M-5-26H5V26H-5Z" + circle(9, 31j), GOLD)
        + shape("M-29-39Q0-28 29-39L27-24Q0-19-27-24Z", GOLD)
        + dots("M-20-30h0M0-28h0M20-30h0", hilt, 6)
    )


def shaft(top: int, foot: int, colour: str = GOLD, winding: str = BLACK) -> str:
    return band(f"M0 {top}V{foot}", 9, colour) + line(f"M0 {top}V{foot}", winding, 9, "3 4 3 20")


def axe(blade: str) -> str:
    """An axe head with its edge to the left."""
    return (
        shape("M0-10Q-20-10-32-32Q-58 0-32 34Q-20 12 0 12L26 1Z", blade)
        + shape("M-32-32Q-58 0-32 34L-27 26Q-44 0-27-24Z", WHITE)
        + shape("M-7-14L0-44 7-14V16H-7Z", GOLD)
        + dots("M-22 1h0M0 1h0", RED, 8)
    )


def petals(petal: str, count: int, size: float = 1) -> str:
    return "".join(moved(petal, by=rect(size, tau * i / count)) for i in range(count))


def rose(outer: str, inner: str, count: int = 5) -> str:
    petal = "M0 0C-27-30 27-30 0 0"
    return (
        shape(petals("M0 0L-7-16 0-27 7-16Z", count, -1), BLUE)
        + shape(petals(petal, count), outer)
        + shape(circle(7), inner)
    )


def daisy(outer: str, inner: str) -> str:
    return shape(petals("M0 0Q-12-17 0-26Q12-17 0 0", 8), outer) + shape(circle(8), inner)


def tulip(outer: str, inner: str) -> str:
    return shape("M0 14Q-20-8 0-28Q20-8 0 14Z", inner) + shape(
        "M0 18C-24 18-14-6-25-18Q-4-16 0 6Q4-16 25-18C14-6 24 18 0 18Z", outer
    )


def stem(to: Point) -> str:
    leaves = moved(LEAF, -20j, 0.5 + 0.5j) + moved(LEAF, -22j, 0.45 - 0.55j)
    return line(f"M2 32Q-2-20 {to.real} {to.imag}", width=4) + shape(leaves, GOLD)


def veined_leaf(colour: str) -> str:
    return shape("M0 0C-28-14-16-50 2-72C10-48 30-16 0 0Z", colour) + line(
        "M0 22V-56M-12-22L0-9 12-22M-11-35L0-22 10-35M-7-46L0-35 7-46"
    )


ORB = (
    shape(circle(28), WHITE)
    + shape("M-6-20L-3-37-14-33V-48L-3-44-7-56H7L3-44 14-48V-33L3-37 6-20Z", GOLD)
    + shape(circle(24), RED)
    + beaded("M-23 0Q0 8 23 0M0 0V-23", 8, GOLD, BLACK)
)
