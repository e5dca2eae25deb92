"""SVG path data: reading it, measuring it and writing it small."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

Point = complex
"""x is the real part and y the imaginary, so turning is a multiplication."""
Segment = tuple[str, list[Point]]

POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3, "S": 2, "T": 1, "Z": 0}


def parse(d: str) -> Iterator[Segment]:
    """Each command with its absolute points. Arcs are left out so that every path can turn."""
    at = start = 0j
    for letter, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", d):
        command = letter.upper()
        values = [float(n) for n in re.findall(r"-?\d*\.?\d+", text)]
        if command in "HV":
            axis, now = (1, at.real) if command == "H" else (1j, at.imag)
            at += axis * (values[0] - now * letter.isupper())
            yield "L", [at]
            continue
        if command == "Z":
            at = start
            yield "Z", []
            continue
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        size = POINTS[command]
        if len(points) % size:
            raise ValueError(f"{letter}{text} has the wrong number of points")
        for i in range(0, len(points), size):
            placed = [p + at * letter.islower() for p in points[i : i + size]]
            at = placed[-1]
            yield command, placed
            if command == "M":
                start, command = at, "L"


def write(segments: Iterable[Segment]) -> str:
    """Relative whole numbers, so that a repeated shape is repeated text and compresses away."""
    text, last = "", ""
    at = start = 0j
    for command, points in segments:
        whole = [snap(p) for p in points]
        values = [int(n) for p in whole for n in ((p - at).real, (p - at).imag)]
        letter = command.lower()
        if letter == "l" and 0 in values:
            letter, values = ("h", values[:1]) if values[1] == 0 else ("v", values[1:])
        text += (" " if letter == last and letter in "lqc" else letter) + " ".join(map(str, values))
        last, at = letter, whole[-1] if whole else start
        if command == "M":
            start = at
    return text.replace(" -", "-")


def snap(point: Point) -> Point:
    # The nudge keeps halves from rounding differently with another maths library.
    return complex(math.floor(point.real + 0.5001), math.floor(point.imag + 0.5001))


def moved(d: str, to: Point = 0, by: Point = 1) -> str:
    """Scaled and turned about the origin, then shifted. Safe to append to another path."""
    return "M0 0" + write((c, [p * by + snap(to) for p in points]) for c, points in parse(d))


def tidy(d: str) -> str:
    segments = list(parse(d))
    kept = [a for a, b in pairwise(segments) if not a[0] == b[0] == "M"]
    return write([*kept, segments[-1]])


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{p.real:.0f} {p.imag:.0f}" for p in map(snap, points))


def circle(radius: float, centre: Point = 0) -> str:
    return moved("M-99 0C-99-132 99-132 99 0S-99 132-99 0Z", centre, radius / 99)


def between(first: str, last: str, count: int) -> str:
    """``count`` lines that change evenly from one path into another with the same commands."""
    pairs = list(zip(parse(first), parse(last), strict=True))
    return "".join(
        "M0 0"
        + write(
            (command, [p + (q - p) * i / (count - 1) for p, q in zip(a, b, strict=True)])
            for (command, a), (_, b) in pairs
        )
        for i in range(count)
    )


def flatten(d: str) -> list[Point]:
    """Points close together along a path of M, L, Q and C."""
    trail: list[Point] = []
    for command, points in parse(d):
        if command in "MZ":
            trail += points
            continue
        controls = [trail[-1], *points]
        for step in range(1, 101):
            row = controls
            while len(row) > 1:
                row = [a + (b - a) * step / 100 for a, b in pairwise(row)]
            trail += row
    return trail


def pieces(d: str) -> list[str]:
    return re.findall("M[^M]+", d)


def along(d: str, spacing: float) -> Iterator[tuple[Point, Point]]:
    """Evenly spaced places on a path, each with the unit direction there."""
    for piece in pieces(d):
        due = spacing / 2
        for a, b in pairwise(flatten(piece)):
            length = abs(b - a)
            while due < length:
                yield a + (b - a) * due / length, (b - a) / length
                due += spacing
            due -= length


def inside(point: Point, outline: list[Point]) -> bool:
    crossings = sum(
        point.real < a.real + (b - a).real * (point - a).imag / (b - a).imag
        for a, b in pairwise([*outline, outline[0]])
        if (a.imag > point.imag) != (b.imag > point.imag)
    )
    return crossings % 2 == 1
