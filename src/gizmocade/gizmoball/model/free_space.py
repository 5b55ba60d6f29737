"""Finding the nearest place where a ball fits.

A ball's centre must stay out of every obstacle grown by the ball's radius, and the edge of a grown
obstacle is made of lines and circles. So the nearest free place is the foot of the perpendicular
on one of those, or a crossing of two.
"""

import itertools
import math
from collections.abc import Iterator

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.model.pinball.figures import Bar, Curve, Stroke, along, heading
from gizmocade.gizmoball.model.pinball.free_kinds import RAMP
from gizmocade.gizmoball.model.shapes import Circle, Point, Shape

REACH = 1.0  # L
_ROUNDING = SLACK / 100
_PATCH = 0.5  # L

Patch = tuple[int, int]
"""The column and row of a square of side `_PATCH`."""
Line = tuple[float, float, float]
"""The points p for which p · (nx, ny) = offset, as (nx, ny, offset) with a unit normal."""


def nearest_free_place(board: Board, ball: Ball, reach: float = REACH) -> Ball | None:
    """The ball moved as little as will make it fit, or None if that is further than `reach`."""
    x, y, radius = ball.x, ball.y, board.settings.ball_radius
    left, top, right, bottom = radius, radius, board.width - radius, board.height - radius
    if not (left - reach <= x <= right + reach and top - reach <= y <= bottom + reach):
        return None
    if board.holder(ball):
        return ball
    solids, balls = _obstacles(board, ball, reach)
    lines: set[Line] = {(1, 0, left), (1, 0, right), (0, 1, top), (0, 1, bottom)}
    circles: set[Circle] = {(*centre, 2 * radius) for centre in balls}
    for solid in solids.values():
        circles.update((*point, solid.radius + radius) for point in solid.points)
        lines.update(_sides(solid, radius))
    strokes = _strokes(board, ball, reach + radius)
    for stroke in strokes:
        circles.update(_rims(stroke, radius))
        lines.update(_flanks(stroke, radius) if isinstance(stroke, Bar) else ())
    reach += _ROUNDING
    lines = {(nx, ny, offset) for nx, ny, offset in lines if abs(offset - nx * x - ny * y) <= reach}
    circles = {(cx, cy, r) for cx, cy, r in circles if math.hypot(cx - x, cy - y) <= reach + r}

    places = set(_places(x, y, lines, circles))
    near = [(far, py, px) for px, py in places if (far := math.hypot(px - x, py - y)) <= reach]
    for _, py, px in sorted(near):  # of two as near, the higher
        cell = solids.get((math.floor(px), math.floor(py)))  # the likeliest to be in the way
        if (
            min(px - left, py - top, right - px, bottom - py) > -_ROUNDING
            and not (cell and cell.distance(px, py) <= 0)
            and all(math.dist(centre, (px, py)) > 2 * radius - _ROUNDING for centre in balls)
            and all(solid.distance(px, py) > radius - _ROUNDING for solid in solids.values())
            and all(stroke.distance(px, py) > radius - _ROUNDING for stroke in strokes)
        ):
            moved = ball._replace(x=round(px, 9), y=round(py, 9))
            if ball.layer == "table" or board.ramp_of(moved):
                return moved
    return None


class FreeSpaceFinder:
    """Searches for many balls in turn. A search that fails is slow and a crowd fails again and
    again, so this remembers the patches of the board that have proved full.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        # Each is kept apart for rising balls, which absorbers do not stop.
        self._full: dict[bool, set[Patch]] = {False: set(), True: set()}
        self._failures: set[tuple[float, float, bool]] = set()

    def nearest(self, ball: Ball) -> Ball | None:
        if ball.layer == "ramp":
            return nearest_free_place(self._board, ball)
        x, y, rising = ball.x, ball.y, ball.vy < 0
        if (x, y, rising) in self._failures:
            return None
        columns = _patches_near(x, self._board.width)
        rows = _patches_near(y, self._board.height)
        unknown = set(itertools.product(columns, rows)) - self._full[rising]
        if not any(math.hypot(columns[i][0], rows[j][0]) <= REACH for i, j in unknown):
            return None
        # A short search is much cheaper, and usually enough.
        board = self._board
        moved = nearest_free_place(board, ball, REACH / 2) or nearest_free_place(board, ball)
        if moved is None:
            self._failures.add((x, y, rising))
            self._full[rising].update(
                (i, j) for i, j in unknown if math.hypot(columns[i][1], rows[j][1]) <= REACH
            )
        return moved

    def forget(self) -> None:
        """Call this when the board may have gained room."""
        if self._failures:  # no patch is full without one
            self._failures.clear()
            for patches in self._full.values():
                patches.clear()


def _patches_near(at: float, side: int) -> dict[int, tuple[float, float]]:
    """Along one axis: each patch in reach, with the least and the greatest distance to it."""
    if not -REACH <= at <= side + REACH:
        return {}
    first = max(math.floor((at - REACH) / _PATCH), 0)
    last = min(math.floor((at + REACH) / _PATCH), round(side / _PATCH) - 1)
    gaps = {index: abs(at - (index + 0.5) * _PATCH) for index in range(first, last + 1)}
    return {index: (max(gap - _PATCH / 2, 0), gap + _PATCH / 2) for index, gap in gaps.items()}


def _obstacles(board: Board, ball: Ball, reach: float) -> tuple[dict[Point, Shape], set[Point]]:
    """The solids in reach, by their top left cells, and the centres of the balls in reach."""
    box, layer = ball.box_at(reach + board.settings.ball_radius), ball.layer
    # Moving a ball must not get it caught, but one that is flying upward is not caught.
    gizmos = [g for g in board.gizmos_in(box) if not (g.kind.holds_balls and ball.vy < 0)]
    gizmos = gizmos if layer == "table" else []
    solids: dict[Point, Shape] = {(g.x, g.y): shape for g in gizmos if (shape := g.shape)}
    others = [b for b in board.loose_balls_in(box) if b.name != ball.name and b.layer == layer]
    return solids, {(b.x, b.y) for b in others}


def _strokes(board: Board, ball: Ball, far: float) -> list[Stroke]:
    """The solids of the parts that are near. Of ramps, only the nearest is in the way."""
    near = board.solids_near(ball.box_at(far), ball.layer)
    ramps = sorted((p for p in near if p.kind is RAMP), key=lambda p: p.distance(ball.x, ball.y))
    parts = [part for part in near if part.kind is not RAMP] + ramps[:1]
    strokes = [each for part in parts for each in part.solids]
    return [each for each in strokes if each.distance(ball.x, ball.y) <= far + _ROUNDING]


def _rims(stroke: Stroke, grown: float) -> list[Circle]:
    if isinstance(stroke, Curve):
        reach = stroke.reach + grown
        faces = [(stroke.x, stroke.y, abs(stroke.radius + side)) for side in (reach, -reach)]
        return faces + [(*end, reach) for end in stroke.ends]
    x1, y1, x2, y2, radius1, radius2 = stroke
    return [(x1, y1, radius1 + grown), (x2, y2, radius2 + grown)]


def _flanks(bar: Bar, grown: float) -> Iterator[Line]:
    if bar.length > abs(bar.radius1 - bar.radius2):
        aside = math.degrees(math.acos((bar.radius1 - bar.radius2) / bar.length))
        for turn in (aside, -aside):
            nx, ny = along(0, 0, heading(bar[:2], bar[2:4]) + turn, 1)
            yield nx, ny, nx * bar.x1 + ny * bar.y1 + bar.radius1 + grown


def _sides(solid: Shape, grown: float) -> Iterator[Line]:
    for x1, y1, x2, y2, radius in solid.capsules:
        if length := math.hypot(x2 - x1, y2 - y1):
            nx, ny = (y2 - y1) / length, (x1 - x2) / length
            yield nx, ny, nx * x1 + ny * y1 + radius + grown
            if len(solid.points) == 2:
                yield nx, ny, nx * x1 + ny * y1 - radius - grown


def _places(x: float, y: float, lines: set[Line], circles: set[Circle]) -> Iterator[Point]:
    yield x, y
    for nx, ny, offset in lines:
        gap = offset - nx * x - ny * y
        yield x + gap * nx, y + gap * ny
    for cx, cy, radius in circles:
        if distance := math.hypot(x - cx, y - cy):
            yield cx + (x - cx) * radius / distance, cy + (y - cy) * radius / distance
        else:
            yield cx, cy - radius
    for (ax, ay, a), (bx, by, b) in itertools.combinations(lines, 2):
        if abs(cross := ax * by - ay * bx) > _ROUNDING:
            yield (a * by - b * ay) / cross, (b * ax - a * bx) / cross
    for line, circle in itertools.product(lines, circles):
        yield from _crossings(line, circle)
    for first, (cx, cy, radius) in itertools.combinations(circles, 2):
        dx, dy = cx - first[0], cy - first[1]
        if 0 < (apart := math.hypot(dx, dy)) <= first[2] + radius:
            nx, ny = dx / apart, dy / apart
            along = (apart * apart + first[2] * first[2] - radius * radius) / (2 * apart)
            yield from _crossings((nx, ny, nx * first[0] + ny * first[1] + along), first)


def _crossings(line: Line, circle: Circle) -> list[Point]:
    (nx, ny, offset), (cx, cy, radius) = line, circle
    gap = offset - nx * cx - ny * cy
    if abs(gap) > radius:
        return []
    half = math.sqrt(radius * radius - gap * gap)
    x, y = cx + gap * nx, cy + gap * ny
    return [(x - half * ny, y + half * nx), (x + half * ny, y - half * nx)]
