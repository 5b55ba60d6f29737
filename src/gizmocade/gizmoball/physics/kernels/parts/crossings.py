"""Noticing a ball's centre cross a line or a circle: of a sensor, a spinner or the top of a slope.

A crossing is a change of side since the ball was last checked. So none is missed or counted twice,
however many fall at one instant. Prediction only sees to it that a check comes just after each.
"""

import math

from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.physics.kernels.geometry import Motion, later, length, time_to_close
from gizmocade.gizmoball.physics.kernels.parts.steps import (
    seen_from,
    step_into_circle,
    step_out_of_circle,
)
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.state import Ball, Gizmo, ShapeCode, World

CROSSED = -1.0
"""The wait for a crossing that has just happened, which comes before anything else."""

_OFFSET = 1e-7  # L: the border is off the line, where round numbers could leave a ball lying
_OVERSHOOT = 1e-8  # L past the border, which no rounding can undo


@kernel
def time_to_cross(world: World, ball: Ball, border: Gizmo, m: Motion, limit: float) -> float:
    """`CROSSED`, or else a wait that ends no later than just after the next crossing."""
    height, size = height_over(world, border, m.x, m.y), world.profiles[border.profile].length
    m = seen_from(world, border, m)
    is_line = border.shape_code == ShapeCode.LINE
    if abs(height) < SLACK and border.index > ball.crossed and (not is_line or 0 <= m.x <= size):
        before = height_over(world, border, ball.checked_x, ball.checked_y)
        if (before > 0) != (height > 0):
            return CROSSED
    if is_line:
        side = 1.0 if height > 0 else -1.0
        return time_to_close(abs(height) + _OVERSHOOT, side * m.vy, side * m.ay)
    return _time_to_rim(size - _OFFSET, height > 0, m, limit)


@inlined
def _time_to_rim(radius: float, outside: bool, start: Motion, limit: float) -> float:
    time = 0.0
    for _ in range(8):
        m = later(start, time)
        if outside:
            step = step_into_circle(radius - _OVERSHOOT, m, limit - time)
        else:
            step = step_out_of_circle(radius + _OVERSHOOT, m, limit - time)
        time += step
        if step == 0 or time >= limit:
            break
    return time if time < limit else math.inf


@kernel
def height_over(world: World, border: Gizmo, x: float, y: float) -> float:
    """How far a centre is in front of a line, or outside a circle."""
    profile, x, y = world.profiles[border.profile], x - border.x1, y - border.y1
    if border.shape_code == ShapeCode.LINE:
        return x * profile.dy - y * profile.dx - _OFFSET
    return length(x, y) - profile.length + _OFFSET


@kernel
def speed_across(world: World, border: Gizmo, m: Motion) -> float:
    """Towards the front of a line, or into a circle."""
    m = seen_from(world, border, m)
    if border.shape_code == ShapeCode.LINE:
        return m.vy
    return -(m.x * m.vx + m.y * m.vy) / length(m.x, m.y)
