"""How a ball responds to a contact with a solid or with another ball."""

import math

from gizmocade.gizmoball.physics.kernels import balls, rest
from gizmocade.gizmoball.physics.kernels.geometry import (
    Motion,
    Surface,
    clamp,
    length,
    motion_at,
    turning,
)
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.state import (
    NONE,
    TABLE,
    Ball,
    BallState,
    Gizmo,
    ShapeCode,
    World,
)
from gizmocade.gizmoball.physics.kernels.tuning import (
    FAST_RATTLES,
    FLIPPER_PARTING,
    FRICTIONLESS_FACTOR,
    GENTLE_BOUNCE,
    HOPS_PER_STEP,
    PARTING,
    RATTLE_RANGE,
    ROLLING_HOP,
    SLOW_RATTLES,
)

_SAG = 1e-5  # L: twice as far as the top of a tall stack sinks while it takes up the slack
_CARRY = 0.03  # a flipper's least rebound, as a share of its surface's speed
_STEEPEST_HOP = 0.25  # radians from the surface, in a bend that is hardly wider than the ball


@inlined
def least_rebound(world: World, pressing: float) -> float:
    """The parting speed that keeps things which are pressed together from bouncing endlessly."""
    hop_time = (
        world.step_length / HOPS_PER_STEP * (1 if world.has_friction else 1 / FRICTIONLESS_FACTOR)
    )
    return max(pressing, 0.0) * hop_time / 2 + 2 * PARTING


@inlined
def off_solid(
    world: World, ball: Ball, gizmo: Gizmo, surface: Surface, impact: float, pressing: float
) -> None:
    """Turn back the speed of `impact`, or start to slide if there is next to no rebound."""
    nx, ny = surface.nx, surface.ny
    bounce, swinging = gizmo.bounce, turning(world, gizmo) != 0
    if world.has_friction and rest.is_gentle(world, ball, impact, nx, ny):
        bounce = min(bounce, 1.0) * GENTLE_BOUNCE
    rebound = bounce * impact if impact > 0 else -impact
    weight = -(ball.ax * nx + ball.ay * ny)
    pressing = max(pressing, weight)
    if ball.layer != TABLE:  # a steep slope would make the hops too high ever to count as still
        pressing = min(pressing, abs(world.gravity))
    least = least_rebound(world, pressing)
    if swinging:
        least += 4 * FLIPPER_PARTING + _CARRY * abs(ball.vx * nx + ball.vy * ny + impact)
    elif gizmo.profile and not surface.flat:
        least += _rebound_in_bend(world, ball, gizmo, nx, ny)
        if _rolls_on(ball, nx, ny, impact, least):
            impact = rebound = least = 0.0
    if rebound < least:
        if surface.flat and weight > 0 and not swinging:
            _start_sliding(ball, gizmo, nx, ny)
            least = 0.0
        rest.note_energy_taken(world, ball, (rebound * rebound - least * least) / 2)
        rebound = least
    ball.vx += (impact + rebound) * nx
    ball.vy += (impact + rebound) * ny
    if swinging and gizmo.profile:
        _grip(world, ball, gizmo, nx, ny, impact + rebound)
    if bounce > 1 or swinging:
        balls.limit_speed(ball)
    if ball.rattles > SLOW_RATTLES:
        rest.ease_jam(world, ball, nx, ny)


@kernel
def _grip(world: World, ball: Ball, flipper: Gizmo, nx: float, ny: float, push: float) -> None:
    """Slow a ball's slip along a flipper that has pushed it, as dry friction would."""
    profile, x, y = world.profiles[flipper.profile], ball.x - flipper.x1, ball.y - flipper.y1
    slip = ball.vy * nx - ball.vx * ny - turning(world, flipper) * (x * nx + y * ny - world.radius)
    # Less towards the tip, which spreads the shots out. An even grip would only shift them all.
    share = 1 - length(x - world.radius * nx, y - world.radius * ny) / profile.length
    most = profile.grip * max(share, 0.0) * push
    change = clamp(slip, -most, most)
    ball.vx += change * ny
    ball.vy -= change * nx


@kernel
def _rebound_in_bend(world: World, ball: Ball, gizmo: Gizmo, nx: float, ny: float) -> float:
    """What a ball's speed adds to its least rebound, by pressing it on the inside of an arc."""
    radius = (gizmo.x1 - ball.x) * nx + (gizmo.y1 - ball.y) * ny
    if gizmo.shape_code != ShapeCode.ARC or radius <= 0:
        return 0.0
    speed = abs(ball.vx * ny - ball.vy * nx)
    # A hop is kept low, but long enough that it is no rattle.
    angle = min(max(math.sqrt(2 * ROLLING_HOP / radius), RATTLE_RANGE / radius), _STEEPEST_HOP)
    return min(least_rebound(world, speed * speed / radius), angle * speed)


@kernel
def _rolls_on(ball: Ball, nx: float, ny: float, impact: float, least: float) -> bool:
    """If a contact only ends one hop of a roll, turn the ball for the next and keep its speed."""
    along = ball.vy * nx - ball.vx * ny
    if abs(impact) > 2 * least or abs(along) < 2 * least:
        return False
    along = math.copysign(math.sqrt(along * along + impact * impact - least * least), along)
    ball.vx, ball.vy = least * nx - along * ny, least * ny + along * nx
    return True


@kernel
def _start_sliding(ball: Ball, gizmo: Gizmo, nx: float, ny: float) -> None:
    ball.state, ball.support = BallState.SLIDING, gizmo.index
    ball.face_x, ball.face_y = -ny, nx
    along = ball.ay * nx - ball.ax * ny if ball.ax else ball.ay * nx
    ball.ax, ball.ay = along * -ny, along * nx


@inlined
def off_ball(world: World, first: Ball, second: Ball) -> None:
    """Turn back two balls' speed towards each other, shared by mass unless one stands firm."""
    a, b = motion_at(first, world.now), motion_at(second, world.now)
    distance = length(a.x - b.x, a.y - b.y)
    nx, ny = (a.x - b.x) / distance, (a.y - b.y) / distance
    impact = (b.vx - a.vx) * nx + (b.vy - a.vy) * ny
    if nx == 0 and _placed_at_rest(a, b):
        rest.balance(world, first, second)
        return
    if first.state == BallState.ASLEEP:
        rest.pass_debt(world, first, second)
    elif second.state == BallState.ASLEEP:
        rest.pass_debt(world, second, first)
    least = least_rebound(world, (b.ax - a.ax) * nx + (b.ay - a.ay) * ny)
    gentle = rest.is_gentle(world, first, impact, nx, ny)
    world.hardest_knock = max(world.hardest_knock, 0.0 if gentle else impact)
    rebound = abs(impact)
    if gentle and world.has_friction:
        # The softest are left elastic, or a clump would collapse in infinitely many bounces.
        softest = least_rebound(world, abs(world.gravity))
        rebound = max(rebound * GENTLE_BOUNCE, min(rebound, softest))
    if first.mass != second.mass and world.has_friction:
        heavy, side = (first, -1.0) if first.mass > second.mass else (second, 1.0)
        rebound = max(rebound - _toss(world, heavy, side * nx, side * ny), 0.0)
    taken = (rebound * rebound - least * least) / 2 if rebound < least else 0.0
    change = impact + max(rebound, least)

    if _stands_firm(second, gentle) and first.state > BallState.PINNED:
        _push(world, first, change, nx, ny, taken)
    elif _stands_firm(first, gentle) and second.state > BallState.PINNED:
        _push(world, second, change, -nx, -ny, taken)
    else:
        # A sleeper is no more restless than what woke it, or two could take turns for ever.
        if first.state == BallState.ASLEEP or second.state == BallState.ASLEEP:
            first.still_for = second.still_for = min(first.still_for, second.still_for)
        share = second.mass / (first.mass + second.mass)
        _push(world, first, change * share, nx, ny, taken * share**2)
        _push(world, second, change * (1 - share), -nx, -ny, taken * (1 - share) ** 2)


@kernel
def _toss(world: World, heavy: Ball, nx: float, ny: float) -> float:
    """The speed that a settling ball's hops would give a lighter one, which lies along a normal."""
    m = motion_at(heavy, world.now)
    speed = m.vx * nx + m.vy * ny
    settling = heavy.watched and rest.is_gentle(world, heavy, speed, 0.0, 1.0)
    return 2 * max(speed, 0.0) if settling else 0.0


@inlined
def _placed_at_rest(a: Motion, b: Motion) -> bool:
    """Whether one ball is supported, and the other has only sunk onto it from rest."""
    return a.vx == b.vx == 0 and a.vy**2 + b.vy**2 < _SAG * abs(a.ay - b.ay)


@inlined
def _stands_firm(ball: Ball, gentle: bool) -> bool:
    """Whether a still ball takes a contact like a bumper, so that a pile can settle on it."""
    return ball.state <= BallState.PINNED and (gentle or ball.rattles > FAST_RATTLES)


@kernel
def _push(world: World, ball: Ball, change: float, nx: float, ny: float, taken: float) -> None:
    along_face = ball.support != NONE and nx * ball.face_y == ny * ball.face_x
    rest.begin_contact(world, ball, along_face)
    ball.vx += change * nx
    ball.vy += change * ny
    if taken:
        rest.note_energy_taken(world, ball, taken)
    if ball.rattles > SLOW_RATTLES:
        rest.ease_jam(world, ball, nx, ny)
