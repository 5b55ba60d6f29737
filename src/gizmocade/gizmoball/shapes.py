"""The geometry of solid things. Lengths are in L, and y grows downward."""

import math
from typing import NamedTuple

Point = tuple[float, float]


class Capsule(NamedTuple):
    """All within `radius` of a segment. With no radius, a segment; with no length, a circle."""

    x1: float
    y1: float
    x2: float
    y2: float
    radius: float

    def nearest(self, x: float, y: float) -> Point:
        """The point of the segment that is nearest to (x, y)."""
        x1, y1, x2, y2, _ = self
        dx, dy = x2 - x1, y2 - y1
        along = ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1.0)
        along = min(max(along, 0.0), 1.0)
        return x1 + along * dx, y1 + along * dy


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
        edges = self.capsules
        if len(edges) > 1 and all(
            (x2 - x1) * (y - y1) >= (y2 - y1) * (x - x1) for x1, y1, x2, y2, _ in edges
        ):
            return -self.radius
        return min(math.dist((x, y), edge.nearest(x, y)) for edge in edges) - self.radius
