"""How far a search may step towards a shape that is not convex, or that is solid from one side.

Each function gives a time in which the ball cannot touch the shape: 0 in contact, and infinity if
it will not within the limit. As with `step_to_plane`, repeating it converges on the contact.
"""

from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.physics.kernels.geometry import (
    Motion,
    clamp,
    length,
    nearest,
    step_to_plane,
    time_to_close,
)
from gizmocade.gizmoball.physics.kernels.records import either, inlined, kernel
from gizmocade.gizmoball.physics.kernels.state import Gizmo, ShapeCode, World
from gizmocade.gizmoball.physics.kernels.tuning import PARTING, ROUND_SLACK, TOUCHING

_CLEAR_OF_GATE = SLACK / 2  # L: a ball that overlaps a gate by less than this is stopped by it
_PAST_MOUTH = 2e-4  # L: a centre that is less far behind a mouth than this is still at it


@inlined
def is_far(world: World, part: Gizmo, m: Motion, limit: float) -> bool:
    """A quick test, with hardly a branch, that spares most searches. If true, it is not met."""
    profile, is_arc = world.profiles[part.profile], part.shape_code == ShapeCode.ARC
    dx, dy = profile.dx, profile.dy
    if part.shape_code == ShapeCode.TAPER:
        state = world.mechanisms[part.mechanism]
        if state.spin:
            return False
        dx, dy = (state.tip_x - part.x1) / profile.length, (state.tip_y - part.y1) / profile.length
    # The part lies within its radius of a segment, or for an arc, of a whole ring.
    ring, x, y = either(is_arc, profile.length, 0.0), m.x - part.x1, m.y - part.y1
    along = clamp(x * dx + y * dy, 0.0, profile.length - ring)
    x, y = x - along * dx, y - along * dy
    distance, reach = length(x, y), max(part.radius, profile.end_radius) + world.radius + SLACK
    # The two ends of the path, and the point where their tangents meet, enclose all of it.
    mid_x, mid_y = m.vx * limit / 2, m.vy * limit / 2
    end_x, end_y = 2 * mid_x + m.ax * limit**2 / 2, 2 * mid_y + m.ay * limit**2 / 2
    nearest_by = min(0.0, mid_x * x + mid_y * y, end_x * x + end_y * y)
    outside = (distance - ring - reach) * distance + nearest_by > 0
    furthest = max(
        distance**2, (x + mid_x) ** 2 + (y + mid_y) ** 2, (x + end_x) ** 2 + (y + end_y) ** 2
    )
    return outside | (furthest < max(ring - reach, 0.0) ** 2)


@kernel
def step_to_part(world: World, part: Gizmo, m: Motion, limit: float, margin: float) -> float:
    """For an arc, a gate or a mouth."""
    if part.shape_code == ShapeCode.ARC:
        return _step_to_arc(world, part, seen_from(world, part, m), limit, margin)
    if part.shape_code == ShapeCode.GATE:
        return _step_to_gate(world, part, m, limit, margin)
    span = world.profiles[part.profile].length
    return _step_to_mouth(span, seen_from(world, part, m), limit, margin)


@kernel
def seen_from(world: World, part: Gizmo, m: Motion) -> Motion:
    """A motion from a part's first point, with x along its direction and y towards its front."""
    profile = world.profiles[part.profile]
    dx, dy, x, y = profile.dx, profile.dy, m.x - part.x1, m.y - part.y1
    vx, vy = m.vx * dx + m.vy * dy, m.vx * dy - m.vy * dx
    ax, ay = m.ax * dx + m.ay * dy, m.ax * dy - m.ay * dx
    return Motion(x * dx + y * dy, x * dy - y * dx, vx, vy, ax, ay)


@kernel
def step_into_circle(radius: float, m: Motion, limit: float) -> float:
    """For a centre that is outside a circle about the origin."""
    distance = length(m.x, m.y)
    rate, pull = (m.x * m.vx + m.y * m.vy) / distance, (m.x * m.ax + m.y * m.ay) / distance
    return step_to_plane(distance - radius, rate, pull, limit, PARTING)


@kernel
def step_out_of_circle(radius: float, m: Motion, limit: float) -> float:
    """For a centre that is inside a circle about the origin."""
    # Its squared distance is a quartic. Within the limit, that is at most a quadratic.
    higher = max(m.vx * m.ax + m.vy * m.ay, 0.0) + (m.ax * m.ax + m.ay * m.ay) * limit / 4
    second = m.vx * m.vx + m.vy * m.vy + m.x * m.ax + m.y * m.ay + higher * limit
    scale = -1 / radius  # which turns squared distances into gaps
    gap = (m.x * m.x + m.y * m.y - radius * radius) / 2 * scale
    return step_to_plane(gap, (m.x * m.vx + m.y * m.vy) * scale, second * scale, limit, PARTING)


@kernel
def _time_to_line(gap: float, rate: float, pull: float) -> float:
    """When a centre comes down to a line, or 0 if it is there or beyond."""
    return time_to_close(gap, rate, pull) if gap > TOUCHING else 0.0


@inlined
def _step_to_arc(world: World, gizmo: Gizmo, m: Motion, limit: float, margin: float) -> float:
    """To meet a face, a ball must be both on the ring and between the radii through the ends."""
    arc = world.profiles[gizmo.profile]
    x, vx, ax = -arc.sin * m.x, -arc.sin * m.vx, -arc.sin * m.ax
    y, vy, ay = arc.cos * m.y, arc.cos * m.vy, arc.cos * m.ay
    one, other = _time_to_line(x + y, vx + vy, ax + ay), _time_to_line(x - y, vx - vy, ax - ay)
    between = max(one, other) if arc.cos >= 0 else min(one, other)
    if between:
        return between
    reach = gizmo.radius + world.radius + margin - ROUND_SLACK
    if m.x * m.x + m.y * m.y < arc.length * arc.length:
        return step_out_of_circle(max(arc.length - reach, ROUND_SLACK), m, limit)
    return step_into_circle(arc.length + reach, m, limit)


@inlined
def _step_to_gate(world: World, gate: Gizmo, m: Motion, limit: float, margin: float) -> float:
    gap, nx, ny, _ = nearest(world, gate, m.x, m.y, world.now)
    if gap < -_CLEAR_OF_GATE:  # it is not clear until it is that far from the nearest point too
        reach = gate.radius + world.radius
        within = Motion(nx * (gap + reach), ny * (gap + reach), m.vx, m.vy, m.ax, m.ay)
        return step_out_of_circle(reach, within, limit)
    seen = seen_from(world, gate, m)
    if seen.y < -TOUCHING:
        return time_to_close(-seen.y, -seen.vy, -seen.ay)
    return step_to_plane(gap - margin, m.vx * nx + m.vy * ny, m.ax * nx + m.ay * ny, limit, PARTING)


@inlined
def _step_to_mouth(span: float, m: Motion, limit: float, margin: float) -> float:
    wide = max(_time_to_line(-m.x, -m.vx, -m.ax), _time_to_line(m.x - span, m.vx, m.ax))
    if wide:
        return wide
    if m.y < -_PAST_MOUTH:
        return time_to_close(-m.y, -m.vy, -m.ay)
    return step_to_plane(m.y - margin, m.vy, m.ay, limit, PARTING)
