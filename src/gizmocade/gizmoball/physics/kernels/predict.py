"""Finding a ball's next event.

Two balls with the same acceleration close on each other in a straight line, which is a quadratic.
Everything else is found by one method. Solids are convex, so a ball cannot touch one before it
reaches the plane that is tangent at the nearest point. Step to that plane and look again: this
never overshoots, is exact at once on a flat face, and converges quadratically on a curve. The
shapes that are not convex have steps of their own, in `parts.steps`.
"""

import math

from gizmocade.gizmoball.physics.kernels import grid, queue
from gizmocade.gizmoball.physics.kernels.geometry import (
    Motion,
    Surface,
    face_ends,
    later,
    length,
    meets,
    motion_at,
    nearest,
    step_to_plane,
    surface_speed,
    time_to_close,
    time_to_leave,
    turning,
)
from gizmocade.gizmoball.physics.kernels.parts.crossings import CROSSED, time_to_cross
from gizmocade.gizmoball.physics.kernels.parts.steps import is_far, step_to_part
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.state import (
    NONE,
    Ball,
    BallState,
    Event,
    Gizmo,
    ShapeCode,
    World,
)
from gizmocade.gizmoball.physics.kernels.tuning import (
    FLIPPER_PARTING,
    GRAZE,
    OVERHANG,
    PARTING,
    ROUND_SLACK,
    STOPPING_SPEED,
)

_MAX_STEPS = 40  # of one search, after which the ball gets as far as it is known to be safe


@inlined
def predict(world: World, ball: Ball) -> None:
    """Queue the first thing that will happen to a ball before the horizon."""
    wait = limit = world.horizon - world.now
    if ball.state >= BallState.ASLEEP:
        motion = motion_at(ball, world.now)
        wait = _leaving_cell(world, ball, motion, wait)
        if ball.support != NONE:
            wait = _leaving_face(world, ball, motion, wait)
        if ball.absorber != NONE:
            wait = _leaving_absorber(world, ball, world.gizmos[ball.absorber], motion, wait)
        wait = _meeting_balls(world, ball, motion, wait)
        wait = _meeting_solids(world, ball, motion, wait)
        if wait == CROSSED:
            ball.event, wait = Event.CROSSING, 0.0
        elif world.has_crossings:
            ball.checked_x, ball.checked_y, ball.crossed = motion.x, motion.y, NONE
    time = world.now + wait if wait < limit else math.inf
    queue.schedule(world, world.flipper_count + ball.slot, time)


# Each of the next five takes the wait for the earliest event so far. If it finds an earlier one,
# it notes that in the ball and returns the shorter wait.


@inlined
def _leaving_cell(world: World, ball: Ball, m: Motion, wait: float) -> float:
    reach = world.cell_size / 2 + OVERHANG
    across, right = time_to_leave(m.x - grid.middle_of(world, ball.column), m.vx, m.ax, reach)
    along, down = time_to_leave(m.y - grid.middle_of(world, ball.row), m.vy, m.ay, reach)
    sideways = across < along
    ball.event = Event.NEW_CELL
    ball.other, ball.other_course = int(right) * sideways, int(down) * (not sideways)
    return min(wait, across, along)


@kernel
def _leaving_face(world: World, ball: Ball, m: Motion, wait: float) -> float:
    x, y = ball.face_x, ball.face_y
    start, end = face_ends(world, world.gizmos[ball.support], x, y)
    offset, reach = m.x * x + m.y * y - (start + end) / 2, (end - start) / 2 + GRAZE
    time, _ = time_to_leave(offset, m.vx * x + m.vy * y, m.ax * x + m.ay * y, reach)
    if time < wait:
        ball.event, wait = Event.SLIDE_OFF, time
    return wait


@kernel
def _leaving_absorber(world: World, ball: Ball, box: Gizmo, m: Motion, wait: float) -> float:
    margin = world.radius + GRAZE
    x, y = m.x - (box.x1 + box.x2) / 2, m.y - (box.y1 + box.y2) / 2
    across, _ = time_to_leave(x, m.vx, m.ax, (box.x2 - box.x1) / 2 + margin)
    along, _ = time_to_leave(y, m.vy, m.ay, (box.y2 - box.y1) / 2 + margin)
    if min(across, along) < wait:
        ball.event, wait = Event.SHOT_OUT, min(across, along)
    rising = -m.vy - STOPPING_SPEED
    spent = time_to_close(rising, -m.ay, 0.0) if rising > 0 else 0.0
    if spent < wait:
        ball.event, wait = Event.FALL_BACK, spent
    return wait


@inlined
def _meeting_balls(world: World, ball: Ball, m: Motion, wait: float) -> float:
    # Unless it is alone in its cell, the ball itself is among them, but never gets any closer.
    alone = (ball.next == NONE) & (ball.previous == NONE)
    place, count = 0, grid.gather_first(world, grid.cell_of(world, ball), not alone)
    diameter = 2 * world.radius
    while place < count:  # `grid.gather`, spelled out so that only one loop's end is mispredicted
        other = world.balls[world.nearby[place]]
        place, count = place + 1, grid.gather_next(world, other, count)
        o = motion_at(other, world.now)
        relative = Motion(m.x - o.x, m.y - o.y, m.vx - o.vx, m.vy - o.vy, m.ax - o.ax, m.ay - o.ay)
        time, touches = ball_approach(relative, diameter, wait)
        if time < wait and other.layer == ball.layer:
            wait, ball.event = time, Event.BALL if touches else Event.RECHECK
            ball.other, ball.other_course = other.slot, other.course
    world.balls_found += count + alone
    return wait


@inlined
def _meeting_solids(world: World, ball: Ball, m: Motion, wait: float) -> float:
    cell = world.first_cell + grid.cell_of(world, ball)
    for place in range(world.first_solid[cell], world.first_solid[cell + 1]):
        index = world.solids[place]
        gizmo = world.gizmos[index]
        if is_in_way(world, ball, gizmo):
            if gizmo.shape_code >= ShapeCode.LINE:
                time, touches = time_to_cross(world, ball, gizmo, m, max(wait, 0.0)), False
            elif index >= world.first_part and is_far(world, gizmo, m, wait):
                continue
            else:
                time, touches = solid_approach(world, gizmo, m, wait, 0.0)
            if time < wait:
                wait, ball.event = time, Event.SOLID if touches else Event.RECHECK
                ball.other = index
    return wait


@inlined
def is_in_way(world: World, ball: Ball, gizmo: Gizmo) -> bool:
    """Whether a ball has to look out for a gizmo."""
    is_other = (gizmo.index != ball.support) & (gizmo.index != ball.absorber)
    return is_other & meets(ball.layer, gizmo) & (not world.absent[gizmo.profile])


@inlined
def ball_approach(relative: Motion, diameter: float, limit: float) -> tuple[float, bool]:
    """When two balls touch, and whether they do or the search only got that far."""
    if (relative.ax == 0) & (relative.ay == 0):
        return _straight_approach(relative, diameter, limit), True
    if _clear_by(relative, diameter, limit) >= 0:
        return math.inf, False
    return _curved_approach(relative, diameter, limit)


@inlined
def _clear_by(m: Motion, diameter: float, limit: float) -> float:
    """A quick test of two balls' relative motion. They can meet only if it is negative."""
    # The squared distance, less its value at contact, is at least excess + 2·rate·t + pull·t².
    excess = m.x * m.x + m.y * m.y - diameter * diameter
    rate, pull = m.x * m.vx + m.y * m.vy, m.x * m.ax + m.y * m.ay
    lowest = excess + (2 * rate + min(pull, 0.0) * limit) * limit
    return lowest - min(excess, -2 * diameter * GRAZE)


@inlined
def _straight_approach(m: Motion, diameter: float, limit: float) -> float:
    """The time of `ball_approach`, for balls with the same acceleration."""
    excess = m.x * m.x + m.y * m.y - diameter * diameter
    rate, speed_squared = m.x * m.vx + m.y * m.vy, m.vx * m.vx + m.vy * m.vy
    discriminant = rate * rate - speed_squared * excess
    wide_by = speed_squared * 2 * diameter * GRAZE - discriminant
    # One branch for both tests: few pairs pass both, but either alone is often mispredicted.
    if max(_clear_by(m, diameter, limit), wide_by) >= 0:
        return math.inf
    return max(excess, 0.0) / (math.sqrt(discriminant) - rate)


@kernel
def _curved_approach(start: Motion, diameter: float, limit: float) -> tuple[float, bool]:
    """The search of `ball_approach`, for balls whose accelerations differ."""
    time = 0.0
    for _ in range(_MAX_STEPS):
        m = later(start, time)
        distance = length(m.x, m.y)
        rate, pull = (m.x * m.vx + m.y * m.vy) / distance, (m.x * m.ax + m.y * m.ay) / distance
        step = step_to_plane(distance - diameter + ROUND_SLACK, rate, pull, limit - time, PARTING)
        time += step
        if step == 0 or time >= limit:
            return time, True
    return time, False


@inlined
def solid_approach(
    world: World, gizmo: Gizmo, start: Motion, limit: float, margin: float
) -> tuple[float, bool]:
    """When a ball comes within a margin of a solid, and whether it does or the search gave up."""
    time = 0.0
    for _ in range(_MAX_STEPS):
        m = later(start, time)
        if gizmo.shape_code >= ShapeCode.ARC:
            step = step_to_part(world, gizmo, m, limit - time, margin)
        else:
            gap, nx, ny, flat = nearest(world, gizmo, m.x, m.y, world.now + time)
            if turning(world, gizmo):
                surface = Surface(gap - margin, nx, ny, flat)
                step = _step_to_flipper(world, gizmo, m, surface, limit - time)
            else:
                rate, pull = m.vx * nx + m.vy * ny, m.ax * nx + m.ay * ny
                step = step_to_plane(gap - margin, rate, pull, limit - time, PARTING)
        time += step
        if step == 0 or time >= limit:
            return time, True
    return time, False


@kernel
def _step_to_flipper(
    world: World, flipper: Gizmo, m: Motion, surface: Surface, limit: float
) -> float:
    """The time to reach a tangent plane that turns with a swinging flipper."""
    rate = m.vx * surface.nx + m.vy * surface.ny - surface_speed(world, flipper, m.x, m.y, surface)
    # A bound on the ball's acceleration as the flipper sees it: own, Coriolis and centrifugal.
    own, turn = length(m.ax, m.ay), abs(turning(world, flipper))
    spin = world.mechanisms[flipper.mechanism].spin
    span = min(limit, world.profiles[flipper.profile].swing / abs(spin))
    speed = length(m.vx, m.vy) + own * span
    arm = length(m.x - flipper.x1, m.y - flipper.y1) + speed * span
    pull = -(own + 2 * turn * speed + turn * turn * arm)
    if speed == 0 and rate > -PARTING:
        # A ball pinned on the pivot cannot rebound, and is not being pushed. Let the flipper turn.
        return time_to_close(max(surface.gap, ROUND_SLACK), rate, pull)
    return step_to_plane(surface.gap, rate, pull, limit, FLIPPER_PARTING)
