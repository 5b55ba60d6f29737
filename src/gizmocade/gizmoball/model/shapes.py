"""The geometry of solid things. Lengths are in L, and y grows downward."""

import math
from typing import NamedTuple

Point = tuple[float, float]
Circle = tuple[float, float, float]
"""Centre and radius."""
Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in L."""

ANGLE_DUST = 1e-7
"""In degrees: what the dust on two points can do to the direction between them."""


def tidy(number: float, dust: float = 1e-9) -> float:
    """Without the dust that arithmetic leaves, so that a saved board stays readable."""
    short = round(number, 4)
    return (short if abs(short - number) < dust else round(number, 12)) + 0.0


def turned_point(point: Point, degrees: float, x: float, y: float) -> Point:
    """A point after a clockwise turn about (x, y)."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    dx, dy = point[0] - x, point[1] - y
    return tidy(x + dx * cos - dy * sin), tidy(y + dx * sin + dy * cos)


class Capsule(NamedTuple):
    """All within `radius` of a segment. With no radius, a segment; with no length, a circle."""

    x1: float
    y1: float
    x2: float
    y2: float
    radius: float


class Shape(NamedTuple):
    """A convex solid: all within `radius` of a point, a segment or a filled polygon.

    A polygon's corners go clockwise on the screen. A flipper's first point is its pivot.
    """

    points: tuple[Point, ...]
    radius: float = 0.0

    @property
    def capsules(self) -> list[Capsule]:
        """The outline: one circle, one capsule, or each edge of the polygon."""
        points = self.points
        if len(points) <= 2:
            return [Capsule(*points[0], *points[-1], self.radius)]
        ends = zip(points, points[1:] + points[:1], strict=True)
        return [Capsule(*start, *end, self.radius) for start, end in ends]

    def turned(self, turns: int, side: float) -> "Shape":
        """The shape after clockwise quarter turns about the centre of a square box."""
        points = self.points
        for _ in range(turns % 4):
            points = tuple((side - y, x) for x, y in points)
        return Shape(points, self.radius)

    def distance(self, x: float, y: float) -> float:
        """How far a point is from the solid: 0 or less inside it."""
        inside = len(self.points) > 2
        nearest = math.inf
        x1, y1 = self.points[-1]
        for x2, y2 in self.points:
            dx, dy, px, py = x2 - x1, y2 - y1, x - x1, y - y1
            inside = inside and dx * py >= dy * px
            along = (px * dx + py * dy) / (dx * dx + dy * dy or 1.0)
            along = 0.0 if along < 0 else 1.0 if along > 1 else along
            nearest = min(nearest, math.hypot(px - along * dx, py - along * dy))
            x1, y1 = x2, y2
        return (0.0 if inside else nearest) - self.radius


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by
