"""Jams and sleep: what keeps the work of a step bounded, and lets piles come to rest."""

import math

from gizmocade.gizmoball.physics import balls
from gizmocade.gizmoball.physics.geometry import length
from gizmocade.gizmoball.physics.records import inlined, kernel
from gizmocade.gizmoball.physics.state import NONE, Ball, State, World
from gizmocade.gizmoball.physics.tuning import (
    CREEP,
    FAST_RATTLES,
    GENTLE_DROP,
    PATIENCE,
    RATTLE,
    SLOW_RATTLES,
    STILL_RANGE,
)

_LAST_CHANCES = 4  # rattles that a jammed ball gets, to slip out sideways, before it is pinned
_SMALL_CHANGE = 0.01  # the share of its energy that a ball may gain or lose to clear its credit


@inlined
def begin_contact(world: World, ball: Ball) -> None:
    """Interrupt a ball that has touched something, and note if it hardly moved to get there."""
    x, y = ball.x, ball.y
    balls.interrupt(world, ball)
    if (ball.x - x) ** 2 + (ball.y - y) ** 2 < RATTLE**2:
        ball.rattles += 1
        if not ball.lingering:
            balls.anchor(ball)


@inlined
def is_gentle(world: World, speed: float, ny: float) -> bool:
    """Whether an impact is mere settling. One across gravity never is, however slow."""
    return speed * speed < 2 * abs(world.gravity) * GENTLE_DROP * ny * ny


@inlined
def lend(world: World, ball: Ball, energy: float) -> None:
    """Note energy that the engine took from a ball, or gave it, where none should be lost."""
    if not world.has_friction:
        ball.credit += energy
        if not ball.lingering:
            balls.anchor(ball)


@kernel
def relieve(world: World, ball: Ball, nx: float, ny: float) -> None:
    """Stop a jammed ball's motion along a normal or, if that has not helped, all its motion."""
    speed = length(ball.vx, ball.vy)
    excess = ball.rattles - (SLOW_RATTLES if is_gentle(world, speed, 1.0) else FAST_RATTLES)
    if excess <= 0:
        return
    pinning = excess > _LAST_CHANCES
    if pinning and speed > 0:
        nx, ny = ball.vx / speed, ball.vy / speed
    along = ball.vx * nx + ball.vy * ny
    if along * along > ball.credit:  # the direction that has taken the most
        ball.jam_x, ball.jam_y = math.copysign(1.0, along) * nx, math.copysign(1.0, along) * ny
    lend(world, ball, along * along / 2)
    ball.vx -= along * nx
    ball.vy -= along * ny
    if pinning:
        _stop(ball, State.PINNED)


@inlined
def settle(world: World, ball: Ball) -> None:
    """At the end of a step, set a pinned ball free, and let one that is at rest fall asleep."""
    if ball.lingering or ball.credit:
        _review(world, ball)
    if world.has_friction and ball.ay == 0 and ball.vx**2 + ball.vy**2 < CREEP**2:
        _stop(ball, State.ASLEEP)


@kernel
def _review(world: World, ball: Ball) -> None:
    supported = ball.rattles > 0
    ball.rattles = 0
    if ball.state == State.PINNED:
        balls.interrupt(world, ball)
    if ball.credit:
        if ball.jam_x or ball.jam_y:
            balls.interrupt(world, ball)  # it may be about to leave the face that it slides on
        _repay(ball)
    if not ball.lingering:
        return
    if length(ball.x - ball.anchor_x, ball.y - ball.anchor_y) > STILL_RANGE:
        balls.weigh_anchor(world, ball)
        return
    ball.still_for += world.step_length
    energy = (ball.vx**2 + ball.vy**2) / 2
    # Without friction, a ball that is wedged but shaking hard shakes for ever.
    calm = world.has_friction or energy + ball.credit < abs(world.gravity) * STILL_RANGE
    if supported and calm and ball.still_for >= PATIENCE:
        lend(world, ball, energy)
        _stop(ball, State.ASLEEP)


@kernel
def _repay(ball: Ball) -> None:
    """Clear a ball's credit: in the direction of its jam, or else where it will not show."""
    speed_squared = ball.vx**2 + ball.vy**2
    if ball.credit > 0 and (ball.jam_x or ball.jam_y):
        along = ball.vx * ball.jam_x + ball.vy * ball.jam_y
        boost = math.sqrt(along * along + 2 * ball.credit) - along
        ball.vx += boost * ball.jam_x
        ball.vy += boost * ball.jam_y
        ball.credit = 0.0
    elif 2 * abs(ball.credit) < _SMALL_CHANGE * speed_squared:
        scale = math.sqrt(1 + 2 * ball.credit / speed_squared)
        ball.vx *= scale
        ball.vy *= scale
        ball.credit = 0.0
    ball.jam_x = ball.jam_y = 0.0


@inlined
def _stop(ball: Ball, state: State) -> None:
    ball.state, ball.support = state, NONE
    ball.vx = ball.vy = ball.ax = ball.ay = 0.0
