"""Faces, hair and headgear.

Everything here faces left, with the face's middle at x = 0 and the frame at y = 0.
"""

from scripts.deck.ink import BLACK, BLUE, GOLD, RED, WHITE, dots, flat, line, place, shape
from scripts.deck.paths import Point, between, circle, moved

SPIRAL = "M11 0C11-14-10-14-10 0C-10 10 5 10 5 1C5-5-3-5-3 1"


def head(x: int, *parts: str, right: bool = False) -> str:
    return place(x, *parts, flip=right, size=1.14)


def fine(d: str, colour: str = BLUE) -> str:
    return line(d, colour, 1.6)


def hair(near: str, far: str, outline: str, colour: str, strands: int = 4) -> str:
    """A fall of hair, combed from the line ``near`` to the line ``far``."""
    return shape(outline, colour) + fine(
        between(near, far, strands), BLUE if colour == WHITE else BLACK
    )


def curls(colour: str, *centres: Point, size: float = 1) -> str:
    rounds = "".join(circle(11 * size, at) for at in centres)
    return shape(rounds, colour) + fine("".join(moved(SPIRAL, at, size) for at in centres), BLACK)


def eyes(gaze: int = 0, lid: int = 0) -> str:
    """``gaze`` moves the pupils to the right; ``lid`` lowers the upper lids."""
    top = 71 + lid
    return (
        fine(
            "M-2 79Q9 86 20 79M-31 79Q-24 85-16 79"
            f"M-2 75Q8 {top - 5} 20 75M-31 75Q-24 {top - 3}-17 74",
            BLACK,
        )
        + line(f"M-3 80Q8 {top} 22 80M-32 80Q-24 {top}-15 80", width=2.8)
        + dots(f"M{7 + gaze} 79h0M{-24 + gaze * 2 // 3} 79h0", BLACK, 7)
    )


def lips(at: Point, smile: int = 0, size: float = 1) -> str:
    mouth = moved("M-10 0Q-4-6-1-3Q3-6 11 0Q0 11-10 0Z", at, size)
    return flat(mouth, RED) + fine(moved(f"M-11 {-smile}Q0 2 13 {-smile}", at, size), BLACK)


NECK = shape("M-17 120L-19 154Q4 180 31 150L27 100Z", WHITE)
BARE_NECK = shape("M-15 120Q-14 146-22 152L-44 158-30 186H44L58 156Q24 150 26 100Z", WHITE)

KING_FACE = shape("M-33 48Q-37 64-34 77Q-39 98-31 124L0 142 36 116V48Z", WHITE)
QUEEN_FACE = shape(
    "M-28 44Q-37 60-34 78C-38 100-28 122-19 132Q-10 141 4 135C24 126 36 110 36 84V44Z", WHITE
)
ROUND_FACE = shape(
    "M-28 44Q-38 60-35 78C-42 102-30 122-20 130Q-10 139 6 134C28 126 38 110 36 84V44Z", WHITE
)
JACK_FACE = shape(
    "M-33 44Q-37 64-34 78C-38 98-30 114-25 128Q-19 142 0 138C22 132 36 118 36 96V44Z", WHITE
)

# Each nose runs up into the far eyebrow, as the old blocks cut it.
STERN_NOSE = line("M-34 67Q-24 61-14 70Q-11 82-22 99Q-18 105-11 103Q-3 104-5 97M-5 70Q10 59 26 68")
LONG_NOSE = line("M-34 68Q-23 59-14 68Q-12 84-21 101Q-16 106-11 104Q-3 104-6 98M-5 67Q9 58 25 69")
FINE_NOSE = line(
    "M-34 68Q-24 58-15 68Q-11 82-19 100Q-15 105-10 103Q-5 103-6 100M-4 67Q10 56 25 69", width=1.8
)
SHORT_NOSE = line(
    "M-34 66Q-25 57-16 66Q-11 82-19 96Q-16 102-10 100Q-4 100-5 96M-3 65Q11 55 24 66", width=1.8
)
SNUB_NOSE = line("M-34 66Q-23 60-14 68Q-12 84-22 97Q-19 104-11 102Q-4 102-6 97M-4 66Q10 60 24 67")
CHIN = fine("M-15 127q6-3 12 0")

PROFILE = shape(
    "M-27 44Q-33 60-30 71L-29 77-44 100Q-42 105-32 105L-35 114-31 118-33 122-29 126"
    "Q-35 142-18 141L-6 138-9 158Q16 168 36 146V44Z",
    WHITE,
)
PROFILE_FEATURES = (
    line("M-28 69Q-15 61 2 70M-22 79Q-14 72-1 81M-33 103q9 1 6-7M-31 118l11 1")
    + fine("M-22 79l1 5Q-11 86-1 81M-21 75Q-12 69-1 76M-6 138Q12 132 18 118", BLACK)
    + dots("M-17 80h0", BLACK, 7)
    + flat("M-35 114L-22 118-33 123-31 118Z", RED)
)


def moustache(colour: str, droop: int = 0) -> str:
    return shape(
        f"M-12 107Q-2 103 6 111Q14 {115 + droop} 21 {107 + droop * 2}Q14 {125 + droop}-12 111"
        f"Q-32 {124 + droop}-39 {107 + droop * 2}Q-32 {114 + droop}-26 110Q-19 104-12 107Z",
        colour,
    )


def beard(outline: str, near: str, far: str) -> str:
    """The outline continues from the far cheek, round the point, to below the ear."""
    cheeks = "M35 88Q28 114 10 126Q-10 134-25 126Q-33 116-36 100"
    return hair(near, far, cheeks + outline + "Z", WHITE, 8)


def hatband(d: str, ground: str, bead: str) -> str:
    """A beaded band whose ends show, and so are rounded."""
    return dots(d, BLACK, 15) + dots(d, ground, 11) + dots(d, bead, 6, 11)


def crown(lining: str, points: str, jewels: str, rim: str) -> str:
    """A flared crown that the frame cuts off; ``points`` is the lining between its rays."""
    return (
        shape("M-36 44L-56 0H64L44 44Z", GOLD)
        + shape(points, lining)
        + jewels
        + hatband("M-36 47Q2 37 42 48", rim, WHITE)
    )


def coronet(lining: str, points: str, jewel: str) -> str:
    """A queen's crown, set back on her hood; ``points`` runs along its top from left to right."""
    return shape("M-14 26L-20 0H54Q66 18 54 46Z", lining) + place(
        17 + 37j,
        shape(f"M-38 8{points}L40 10Z", GOLD),
        dots("M-25-7h0M0-9h0M25-5h0", jewel, 8),
        turn=17,
    )


def hood(gable: str, edge: str, bead: str) -> str:
    """The angled edge of a queen's hood."""
    return hatband(gable, edge, bead)


def cap(outline: str, folds: str, brim: str, bead: str) -> str:
    """A jack's flat red cap."""
    return shape(outline, RED) + line(folds, GOLD, 4) + hatband("M-35 46H43", brim, bead)


def necklace(d: str, colour: str) -> str:
    return dots(d, BLACK, 9, 9) + dots(d, colour, 6, 9)
