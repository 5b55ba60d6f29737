"""Parabolas and shapes."""

import math
from typing import NamedTuple

from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.state import (
    EVERY_LAYER,
    EVERY_RAMP,
    TABLE,
    Ball,
    Behaviour,
    Gizmo,
    Profile,
    ShapeCode,
    World,
)
from gizmocade.gizmoball.physics.kernels.tuning import GRAZE, ROUND_SLACK, TOUCHING

_LEVEL = 1e-12  # a face that leans less than this does so only by rounding


class Motion(NamedTuple):
    """A place, a velocity and an acceleration: a parabola from now on."""

    x: float
    y: float
    vx: float
    vy: float
    ax: float
    ay: float


class Surface(NamedTuple):
    """The part of a solid that is nearest to a ball."""

    gap: float
    nx: float  # the unit normal, towards the ball
    ny: float
    flat: bool


@inlined
def later(m: Motion, t: float) -> Motion:
    x, y = m.x + (m.vx + 0.5 * m.ax * t) * t, m.y + (m.vy + 0.5 * m.ay * t) * t
    return Motion(x, y, m.vx + m.ax * t, m.vy + m.ay * t, m.ax, m.ay)


@inlined
def motion_at(ball: Ball, time: float) -> Motion:
    return later(Motion(ball.x, ball.y, ball.vx, ball.vy, ball.ax, ball.ay), time - ball.time)


@inlined
def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)  # several times as fast as math.hypot


@inlined
def clamp(value: float, low: float, high: float) -> float:
    value = value if value > low else low
    return value if value < high else high


@inlined
def time_to_close(gap: float, rate: float, acceleration: float) -> float:
    """When a gap that is not negative first comes down to zero, or infinity."""
    discriminant = rate * rate - 2 * acceleration * gap
    if rate < 0 and discriminant >= 0:
        return 2 * gap / (math.sqrt(discriminant) - rate)
    if acceleration < 0:
        return (rate + math.sqrt(discriminant)) / -acceleration
    return math.inf


@inlined
def time_to_leave(offset: float, v: float, a: float, reach: float) -> tuple[float, float]:
    """When an offset first gets further than `reach` from zero, and on which side: 1 or -1."""
    side = math.copysign(1.0, v)
    ahead = reach - side * offset
    discriminant = v * v + 2 * side * a * ahead
    if ahead <= 0 and v != 0:
        return 0.0, side
    if discriminant > 0:
        return 2 * ahead / (abs(v) + math.sqrt(discriminant)), side
    return time_to_close(max(2 * reach - ahead, 0.0), abs(v), side * a), -side


@inlined
def step_to_plane(gap: float, rate: float, pull: float, limit: float, parting: float) -> float:
    """The time to reach a tangent plane: 0 in contact, and infinity if it is not crossed."""
    if gap + (rate + 0.5 * min(pull, 0.0) * limit) * limit >= min(gap, -GRAZE):
        return math.inf
    if gap < TOUCHING and rate < parting:
        return 0.0
    return time_to_close(max(gap, 0.0), rate, pull)


@inlined
def meets(layer: int, gizmo: Gizmo) -> bool:
    """Whether a gizmo is there for a ball on a layer."""
    on_its_ramp = (gizmo.layer == EVERY_RAMP) & (layer != TABLE)
    return (gizmo.layer == layer) | (gizmo.layer == EVERY_LAYER) | on_its_ramp


@inlined
def angle_at(world: World, flipper: Gizmo, time: float) -> float:
    state, swing = world.mechanisms[flipper.mechanism], world.profiles[flipper.profile].swing
    return clamp(state.angle + state.spin * (time - state.since), 0.0, swing)


@kernel
def tip_at(flipper: Gizmo, angle: float) -> tuple[float, float]:
    # Two sines, unlike a sine and a cosine, are exact at both ends of a quarter turn.
    cos = math.sin(math.radians(90.0 - angle))
    sin = flipper.direction * math.sin(math.radians(angle))
    x, y = flipper.x2 - flipper.x1, flipper.y2 - flipper.y1
    return flipper.x1 + x * cos - y * sin, flipper.y1 + x * sin + y * cos


@inlined
def turning(world: World, gizmo: Gizmo) -> float:
    """Radians per second, clockwise. It is 0 for all but a swinging flipper."""
    if gizmo.behaviour != Behaviour.FLIPPER:
        return 0.0
    return math.radians(gizmo.direction * world.mechanisms[gizmo.mechanism].spin)


@inlined
def surface_speed(world: World, gizmo: Gizmo, x: float, y: float, surface: Surface) -> float:
    """How fast a surface is advancing on a ball at (x, y)."""
    return turning(world, gizmo) * ((x - gizmo.x1) * surface.ny - (y - gizmo.y1) * surface.nx)


@inlined
def nearest(world: World, gizmo: Gizmo, x: float, y: float, time: float) -> Surface:
    """The surface of a solid gizmo that faces a ball at (x, y)."""
    if gizmo.shape_code == ShapeCode.BOX:
        dx, dy = x - clamp(x, gizmo.x1, gizmo.x2), y - clamp(y, gizmo.y1, gizmo.y2)
        flat = (dx == 0) | (dy == 0)
    elif gizmo.shape_code == ShapeCode.TRIANGLE:
        dx, dy, flat = _from_triangle(gizmo, x, y)
    elif gizmo.shape_code == ShapeCode.CAPSULE:
        dx, dy, flat = _from_flipper(world, gizmo, x, y, time)
    else:
        return _nearest_of_part(world, gizmo, x, y, time)
    distance = length(dx, dy)
    if distance == 0:  # a shot, inside an absorber
        return Surface(-world.radius, 0.0, -1.0, True)
    gap = distance - gizmo.radius - world.radius + (0.0 if flat else ROUND_SLACK)
    return Surface(gap, dx / distance, dy / distance, flat)


@kernel
def _from_triangle(gizmo: Gizmo, x: float, y: float) -> tuple[float, float, bool]:
    # Mirrored so that the right angle is at the origin and the legs end at (1, 0) and (0, 1).
    mirror_x, mirror_y = gizmo.x2 - gizmo.x1, gizmo.y2 - gizmo.y1
    u, v = (x - gizmo.x1) * mirror_x, (y - gizmo.y1) * mirror_y
    near_u, near_v = clamp(u, 0.0, 1.0), clamp(v, 0.0, 1.0)
    flat = near_u == u or near_v == v
    if near_u + near_v > 1:
        near_u = clamp((u - v + 1) / 2, 0.0, 1.0)
        near_v = 1 - near_u
        flat = 0 < near_u < 1
    return (u - near_u) * mirror_x, (v - near_v) * mirror_y, flat


@kernel
def _arm_at(world: World, flipper: Gizmo, time: float) -> tuple[float, float]:
    """From a flipper's pivot to its tip."""
    state = world.mechanisms[flipper.mechanism]
    x, y = (
        tip_at(flipper, angle_at(world, flipper, time))
        if state.spin
        else (state.tip_x, state.tip_y)
    )
    return x - flipper.x1, y - flipper.y1


@kernel
def _from_flipper(
    world: World, gizmo: Gizmo, x: float, y: float, time: float
) -> tuple[float, float, bool]:
    arm_x, arm_y = _arm_at(world, gizmo, time)
    x, y = x - gizmo.x1, y - gizmo.y1
    along = clamp((x * arm_x + y * arm_y) / (arm_x * arm_x + arm_y * arm_y), 0.0, 1.0)
    return x - along * arm_x, y - along * arm_y, 0 < along < 1


@kernel
def _nearest_of_part(world: World, gizmo: Gizmo, x: float, y: float, time: float) -> Surface:
    profile = world.profiles[gizmo.profile]
    dx, dy = profile.dx, profile.dy
    if gizmo.shape_code == ShapeCode.TAPER:
        dx, dy = _arm_at(world, gizmo, time)
        dx, dy = dx / profile.length, dy / profile.length
    # Turned so that its direction is +x, and mirrored so that the ball is on the side of +y.
    x, y = x - gizmo.x1, y - gizmo.y1
    ahead, aside = x * dx + y * dy, y * dx - x * dy
    if gizmo.shape_code == ShapeCode.ARC or gizmo.shape_code == ShapeCode.CIRCLE:
        gap, u, v, flat = _nearest_of_arc(profile, gizmo.radius, ahead, abs(aside))
    else:
        gap, u, v, flat = _nearest_of_bar(profile, gizmo.radius, ahead, abs(aside))
    v *= math.copysign(1.0, aside)
    nx, ny = u * dx - v * dy, u * dy + v * dx
    if flat and abs(nx) < _LEVEL:
        nx, ny = 0.0, math.copysign(1.0, ny)
    return Surface(gap - world.radius, nx, ny, flat)


@inlined
def _nearest_of_bar(bar: Profile, radius: float, x: float, y: float) -> Surface:
    along = x * bar.cos - y * bar.sin
    if along <= 0:
        return _nearest_of_disc(radius, x, y)
    if along >= bar.length * bar.cos:
        return _nearest_of_disc(bar.end_radius, x - bar.length, y)
    return Surface(x * bar.sin + y * bar.cos - radius, bar.sin, bar.cos, True)


@inlined
def _nearest_of_arc(arc: Profile, reach: float, x: float, y: float) -> Surface:
    if y * arc.cos > x * arc.sin:  # beyond its end
        return _nearest_of_disc(reach, x - arc.length * arc.cos, y - arc.length * arc.sin)
    distance, nx, ny, _ = _nearest_of_disc(ROUND_SLACK, x, y)
    side = math.copysign(1.0, distance - arc.length)
    return Surface(abs(distance - arc.length) - reach + ROUND_SLACK, side * nx, side * ny, False)


@kernel
def _nearest_of_disc(radius: float, x: float, y: float) -> Surface:
    distance = length(x, y)
    nx, ny = (x / distance, y / distance) if distance else (1.0, 0.0)
    return Surface(distance - radius + ROUND_SLACK, nx, ny, False)


@kernel
def face_ends(world: World, gizmo: Gizmo, along_x: float, along_y: float) -> tuple[float, float]:
    """Where the flat face that runs in a direction starts and ends, measured in that direction."""
    if gizmo.behaviour == Behaviour.FLIPPER:
        state = world.mechanisms[gizmo.mechanism]
        a = gizmo.x1 * along_x + gizmo.y1 * along_y
        b = state.tip_x * along_x + state.tip_y * along_y
    elif gizmo.shape_code >= ShapeCode.BAR:
        a, b = gizmo.x1 * along_x + gizmo.y1 * along_y, gizmo.x2 * along_x + gizmo.y2 * along_y
    else:  # the other diagonal spans each side of a box or a triangle, the slope included
        a, b = gizmo.x2 * along_x + gizmo.y1 * along_y, gizmo.x1 * along_x + gizmo.y2 * along_y
    return min(a, b), max(a, b)
