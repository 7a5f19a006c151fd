"""Legs, tails and tentacles: shapes given by a line down the middle and their thickness along it."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bot.pictures.curves import Point, placed, points, ring, spline

_STEPS = 10
_CAP = [(math.sin(math.pi * step / 6), -math.cos(math.pi * step / 6)) for step in range(1, 6)]
_DIAMOND = points("-0.7,0 0,-0.72 0.7,0 0,0.72")


class Section(NamedTuple):
    at: Point
    radius: float
    heading: float

    def place(self, path: list[Point]) -> list[Point]:
        """The path in radii, with x along the tube."""
        return placed(path, self.at, self.radius, self.heading)


def read(text: str) -> list[Section]:
    """From knots written `x,y,radius`."""
    knots = [[float(number) for number in knot.split(",")] for knot in text.split()]
    spine = spline([(x, y) for x, y, _ in knots], steps=_STEPS)
    radii = [one[2] + (two[2] - one[2]) * step / _STEPS for one, two in pairwise(knots) for step in range(_STEPS)]
    sections = []
    for index, radius in enumerate([*radii, knots[-1][2]]):
        x0, y0 = spine[max(index - 1, 0)]
        x1, y1 = spine[min(index + 1, len(spine) - 1)]
        sections.append(Section(spine[index], radius, math.degrees(math.atan2(y1 - y0, x1 - x0))))
    return sections


def outline(tube: list[Section]) -> list[Point]:
    out = [section.place([(0, -1)])[0] for section in tube]
    back = [section.place([(0, 1)])[0] for section in reversed(tube)]
    return out + tube[-1].place(_CAP) + back + tube[0].place(placed(_CAP, (0, 0), turn=180))


def along(tube: list[Section], *shares: float) -> list[Point]:
    return [tube[round(share * (len(tube) - 1))].at for share in shares]


def _spaced(tube: list[Section], gap: float) -> Iterator[Section]:
    travelled = 0.0
    for before, section in pairwise(tube):
        travelled += math.dist(before.at, section.at)
        if gap and travelled >= gap:
            travelled = 0
            yield section


def diamonds(tube: list[Section], gap: float) -> list[list[Point]]:
    return [section.place(_DIAMOND) for section in _spaced(tube, gap)]


def suckers(tube: list[Section], gap: float) -> list[list[Point]]:
    sucker = ring((0, 0.5), 0.3, 10)
    sucker.append(sucker[0])
    return [section.place(sucker) for section in _spaced(tube, gap) if section.radius > 5]
