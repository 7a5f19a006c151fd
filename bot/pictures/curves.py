"""Plane geometry: smooth curves through points, and outlines made from them."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

Point = tuple[float, float]
Path = Sequence[Point]


def points(text: str) -> list[Point]:
    """Points written as in SVG: `0,0 20,4`. One that ends in `!` is given twice, which makes it a spline's corner."""
    path = []
    for pair in text.split():
        x, y = pair.removesuffix("!").split(",")
        path += [(float(x), float(y))] * (1 + pair.endswith("!"))
    return path


def spline(knots: Path, *, closed: bool = False, steps: int = 6) -> list[Point]:
    """A Catmull-Rom curve through the knots. A knot given twice is a corner."""
    padded = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    curve = []
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        if start == end:
            continue
        # Tangents scaled to the span keep a short span between long ones from looping.
        span = math.dist(start, end)
        lead = span / (span + math.dist(before, start))
        trail = span / (span + math.dist(end, after))
        for step in range(steps):
            t = step / steps
            move = t * t * (3 - 2 * t)
            out = lead * t * (1 - t) ** 2
            into = trail * t * t * (t - 1)
            x, y = (
                start[i] + (end[i] - start[i]) * move + (end[i] - before[i]) * out + (after[i] - start[i]) * into
                for i in (0, 1)
            )
            curve.append((x, y))
    return [*curve, padded[-2]]


def mirrored(path: Path) -> list[Point]:
    return [(-x, y) for x, y in path]


def placed(path: Path, at: Point, scale: float = 1, turn: float = 0) -> list[Point]:
    """The path scaled and turned (degrees, clockwise) about its origin, which then moves to `at`."""
    cos = scale * math.cos(math.radians(turn))
    sin = scale * math.sin(math.radians(turn))
    return [(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in path]


def ring(at: Point, radius: float, count: int = 28) -> list[Point]:
    return placed([(math.cos(math.tau * i / count), math.sin(math.tau * i / count)) for i in range(count)], at, radius)


def tapered(path: Path, width: float) -> list[Point]:
    """The outline of a line that swells in the middle, as a graver cuts it."""
    left = []
    right = []
    last = len(path) - 1
    for index, (x, y) in enumerate(path):
        x0, y0 = path[max(index - 1, 0)]
        x1, y1 = path[min(index + 1, last)]
        reach = width / 2 * (0.1 + 0.9 * math.sin(math.pi * index / last)) / (math.hypot(x1 - x0, y1 - y0) or 1)
        left.append((x + (y1 - y0) * reach, y - (x1 - x0) * reach))
        right.append((x - (y1 - y0) * reach, y + (x1 - x0) * reach))
    return left + right[::-1]


def paced(path: Path, gap: float) -> Iterator[Point]:
    """Points at even distances along the path."""
    ahead = 0.0
    for start, end in pairwise(path):
        length = math.dist(start, end)
        while ahead < length:
            yield start[0] + (end[0] - start[0]) * ahead / length, start[1] + (end[1] - start[1]) * ahead / length
            ahead += gap
        ahead -= length


def cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the segments ab and cd cross."""

    def side(p: Point, q: Point, r: Point) -> float:
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
