"""The pieces that a part's outline is made of. Angles are in degrees, from +x towards +y.

Each has a `box`, and a `distance` from a point that is 0 or less inside it.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from gizmocade.gizmoball.model.shapes import Box, Point


def along(x: float, y: float, angle: float, length: float) -> Point:
    """The point that is some way from another, in a direction."""
    radians = math.radians(angle)
    return x + length * math.cos(radians), y + length * math.sin(radians)


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def short_turn(start: float, end: float) -> float:
    """From one direction to another the short way round. Clockwise is positive."""
    return math.remainder(end - start, 360)


def box_around(points: Iterable[Point], margin: float = 0.0) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def box_of_all(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def centre_of(box: Box) -> Point:
    left, top, right, bottom = box
    return (left + right) / 2, (top + bottom) / 2


class Bar(NamedTuple):
    """Two discs and all between them. With equal radii a capsule, and with no length a disc."""

    x1: float
    y1: float
    x2: float
    y2: float
    radius1: float
    radius2: float

    @property
    def length(self) -> float:
        return math.hypot(self.x2 - self.x1, self.y2 - self.y1)

    @property
    def box(self) -> Box:
        x1, y1, x2, y2, radius1, radius2 = self
        left, right = min(x1 - radius1, x2 - radius2), max(x1 + radius1, x2 + radius2)
        return left, min(y1 - radius1, y2 - radius2), right, max(y1 + radius1, y2 + radius2)

    def distance(self, x: float, y: float) -> float:
        x1, y1, x2, y2, radius1, radius2 = self
        dx, dy, px, py = x2 - x1, y2 - y1, x - x1, y - y1
        length = math.hypot(dx, dy)
        if length <= abs(radius1 - radius2):  # one disc holds the other
            return min(math.hypot(px, py) - radius1, math.hypot(x - x2, y - y2) - radius2)
        ahead, aside = (px * dx + py * dy) / length, abs(px * dy - py * dx) / length
        taper = (radius1 - radius2) / length
        nearest = min(max(ahead - aside * taper / math.sqrt(1 - taper * taper), 0), length)
        return math.hypot(ahead - nearest, aside) - radius1 + taper * nearest


class Curve(NamedTuple):
    """All within `reach` of an arc about (x, y), which goes clockwise from `start` for `sweep`."""

    x: float
    y: float
    radius: float
    start: float
    sweep: float
    reach: float

    def point_at(self, angle: float) -> Point:
        return along(self.x, self.y, angle, self.radius)

    def spans(self, angle: float) -> bool:
        return (angle - self.start) % 360 <= self.sweep

    @property
    def ends(self) -> tuple[Point, Point]:
        return self.point_at(self.start), self.point_at(self.start + self.sweep)

    @property
    def box(self) -> Box:
        bulges = map(self.point_at, filter(self.spans, (0, 90, 180, 270)))
        return box_around([*self.ends, *bulges], self.reach)

    def distance(self, x: float, y: float) -> float:
        if self.spans(heading((self.x, self.y), (x, y))):
            return abs(math.hypot(x - self.x, y - self.y) - self.radius) - self.reach
        return min(math.dist(end, (x, y)) for end in self.ends) - self.reach


class Area(NamedTuple):
    """A filled polygon, which need not be convex. Where it overlaps itself, it has a hole."""

    points: tuple[Point, ...]

    @property
    def box(self) -> Box:
        return box_around(self.points)

    def distance(self, x: float, y: float) -> float:
        inside, nearest = False, math.inf
        x1, y1 = self.points[-1]
        for x2, y2 in self.points:
            inside ^= (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            nearest = min(nearest, Bar(x1, y1, x2, y2, 0, 0).distance(x, y))
            x1, y1 = x2, y2
        return -nearest if inside else nearest


Stroke = Bar | Curve
"""What a solid is made of."""
Figure = Bar | Curve | Area


def capsule(start: Point, end: Point, radius: float) -> Bar:
    return Bar(*start, *end, radius, radius)
