"""A path through some points with its corners rounded, as a ramp or a stripe follows."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.model.pinball.figures import (
    Bar,
    Curve,
    Figure,
    Stroke,
    along,
    box_around,
    capsule,
    heading,
    short_turn,
)
from gizmocade.gizmoball.model.shapes import Point

RAIL_THICKNESS = 0.1  # L
LONGEST_SLOPE = 4.0  # L


def rounded(points: Sequence[Point], reach: float = 0.0) -> list[Stroke]:
    """Straight pieces and tangent curves, in order, with a straight piece at each end.

    A corner is cut back on both sides by half of its shorter leg. Straight pieces point along the
    path, whereas a curve is always clockwise.
    """
    pieces: list[Stroke] = []
    start = points[0]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        arriving, leaving = heading(before, corner), heading(corner, after)
        turn = short_turn(arriving, leaving)
        if abs(turn) < 0.001:
            continue
        cut = min(math.dist(before, corner), math.dist(corner, after)) / 2
        radius = cut / math.tan(math.radians(abs(turn)) / 2)
        end, inward = along(*corner, arriving, -cut), arriving + math.copysign(90, turn)
        if math.dist(start, end) > SLACK:
            pieces.append(capsule(start, end, reach))
        first = (inward + 180 + min(turn, 0)) % 360
        pieces.append(Curve(*along(*end, inward, radius), radius, first, abs(turn), reach))
        start = along(*corner, leaving, cut)
    return [*pieces, capsule(start, points[-1], reach)]


def rails(points: Sequence[Point], width: float) -> Iterator[Stroke]:
    """The two sides of a ramp, whose inner faces are `width` apart."""
    reach = RAIL_THICKNESS / 2
    for piece in rounded(points, reach):
        for offset in (-width / 2 - reach, width / 2 + reach):
            if isinstance(piece, Curve):
                yield piece._replace(radius=max(piece.radius + offset, 0.0))
            else:
                across = heading(piece[:2], piece[2:4]) + 90
                start, end = along(*piece[:2], across, offset), along(*piece[2:4], across, offset)
                yield capsule(start, end, reach)


def slopes(pieces: Sequence[Figure]) -> tuple[Bar, Bar]:
    """The middle line of the slope at each end of a `rounded` ramp, from its mouth to its top."""
    first, last = pieces[0], pieces[-1]
    assert isinstance(first, Bar)
    assert isinstance(last, Bar)
    share = 0.5 if len(pieces) == 1 else 1.0

    def slope(mouth: Point, towards: Point) -> Bar:
        length = min(share * math.dist(mouth, towards), LONGEST_SLOPE)
        return capsule(mouth, along(*mouth, heading(mouth, towards), length), 0.0)

    return slope(first[:2], first[2:4]), slope(last[2:4], last[:2])


def crosses_itself(points: Sequence[Point]) -> bool:
    """Only legs whose boxes meet are compared."""
    legs = sorted((box_around(leg), leg) for leg in pairwise(points))
    for place, ((_, top, right, bottom), one) in enumerate(legs, 1):
        for box, other in legs[place:]:
            if box[0] > right:
                break
            is_level = box[1] <= bottom and box[3] >= top
            if is_level and _separates(one, other) and _separates(other, one):
                return True
    return False


def _separates(line: tuple[Point, Point], ends: tuple[Point, Point]) -> bool:
    """Whether two points are on opposite sides of a line."""
    (x1, y1), (x2, y2) = line
    one, other = ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in ends)
    return min(one, other) < -SLACK and max(one, other) > SLACK
