"""Walls and arcs as one thing: a line between two ends that turns through some degrees on the way.

That turn is its *sweep*. Clockwise is positive, and a wall's is 0.
"""

import math
from typing import NamedTuple

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.limits import MAX_COORDINATE
from gizmocade.gizmoball.model.pinball.figures import along, heading, short_turn
from gizmocade.gizmoball.model.pinball.free_kinds import ARC, WALL
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import ANGLE_DUST, Point, tidy

BENDABLE = (WALL, ARC)
MOST_SWEEP = 350
DIGITS = 10  # enough that a ball feels no joint, and few enough to hide the dust of arithmetic


class Reshape(NamedTuple):
    """Like `Replace`, but a wall may become an arc and back: they take the same wires."""

    things: list[Part]

    def plan(self, board: Board) -> Change:
        after = {part.name: part for part in self.things}
        return Change({name: board[name] for name in after}, after)


def bent(like: Part, start: Point, end: Point, sweep: float) -> Part:
    """A wall or an arc, with the name, colour and parameters of another."""
    sweep = min(max(sweep, -MOST_SWEEP), MOST_SWEEP)
    half = math.sin(math.radians(abs(sweep) / 2))
    radius = math.dist(start, end) / 2 / half if half else math.inf
    if radius > MAX_COORDINATE / 2 or start == end:
        return like._replace(kind=WALL, geometry=rounded(*start, *end))
    inward = heading(start, end) - sweep / 2 + math.copysign(90, sweep)
    dust = ANGLE_DUST / max(radius, 10)  # so little that its ends and tangents stay as they are
    first = round(tidy(inward + 180 + min(sweep, 0), dust), DIGITS) % 360
    geometry = rounded(
        *along(*start, inward, radius), radius, first, tidy(first + abs(sweep), dust)
    )
    return like._replace(kind=ARC, geometry=geometry)


def tangent_sweep(start: Point, direction: float, end: Point) -> float:
    """Of the arc that sets off in a direction."""
    return 2 * short_turn(direction, heading(start, end))


def sweep_through(start: Point, middle: Point, end: Point) -> float:
    return 2 * short_turn(heading(start, middle), heading(middle, end))


def rounded(*numbers: float) -> tuple[float, ...]:
    return tuple(tidy(round(number, DIGITS)) for number in numbers)
