"""Jams and sleep: what keeps the work of a step bounded, and lets piles come to rest."""

import math

from gizmocade.gizmoball.physics.kernels import balls
from gizmocade.gizmoball.physics.kernels.geometry import clamp, length
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.state import NONE, TABLE, Ball, BallState, World
from gizmocade.gizmoball.physics.kernels.tuning import (
    FAST_RATTLES,
    FRICTIONLESS_FACTOR,
    GENTLE_DROP,
    RATTLE_RANGE,
    SLOW_RATTLES,
    STILL_HOP,
    STILL_RANGE,
    STILL_TIME,
    STOPPING_SPEED,
)

_RATTLES_TO_SLIP = 2  # rattles that a jammed ball gets, to slip out sideways, before it is pinned
_NO_SPEED = 1e-6  # L/s: what rounding leaves to a ball that has passed all its speed on
_NEGLIGIBLE_RISE = 4e-5  # L. Energy for less came from least rebounds, and would set off more.
_MOST_PAID = 0.5  # the share of its energy that a ball may gain or lose in a step, to settle up


@inlined
def begin_contact(world: World, ball: Ball, slides_on: bool) -> None:
    """End the course of a ball that has touched something, and note if it hardly moved first."""
    x, y = ball.x, ball.y
    if slides_on:
        balls.end_course(world, ball)
        ball.state = BallState.SLIDING
    else:
        balls.interrupt(world, ball)
    if (ball.x - x) ** 2 + (ball.y - y) ** 2 < RATTLE_RANGE**2:
        ball.rattles += 1
        balls.watch(ball)


@inlined
def is_gentle(world: World, ball: Ball, speed: float, nx: float, ny: float) -> bool:
    """Whether an impact is mere settling. One across gravity never is, however slow."""
    most = 2 * abs(world.gravity) * GENTLE_DROP * ny * ny
    if ball.layer != TABLE:
        most += 2 * GENTLE_DROP * abs(ball.pull_x * nx + ball.pull_y * ny)
    return speed * speed < most


@inlined
def note_energy_taken(world: World, ball: Ball, energy: float) -> None:
    """Note energy that the engine took from a ball, or gave it, where none should be lost."""
    if not world.has_friction:
        ball.energy_owed += energy
        balls.watch(ball)


@kernel
def pass_debt(world: World, sleeper: Ball, mover: Ball) -> None:
    """A sleeping ball has no energy to pay back with, so the one that touches it pays instead."""
    if sleeper.energy_owed < -_negligible(world):
        mover.energy_owed += sleeper.energy_owed * (sleeper.mass / mover.mass)
        sleeper.energy_owed = 0.0


@kernel
def ease_jam(world: World, ball: Ball, nx: float, ny: float) -> None:
    """Stop a jammed ball's motion along a normal or, if that has not helped, all its motion."""
    speed = length(ball.vx, ball.vy)
    slow_rattles = SLOW_RATTLES * (1 if world.has_friction else FRICTIONLESS_FACTOR)
    excess = ball.rattles - (
        slow_rattles if is_gentle(world, ball, speed, nx, ny) else FAST_RATTLES
    )
    if excess <= 0:
        return
    pinning = excess > _RATTLES_TO_SLIP
    if pinning and speed > 0:
        nx, ny = ball.vx / speed, ball.vy / speed
    along = ball.vx * nx + ball.vy * ny
    if along * along > ball.energy_owed:  # the direction that has taken the most
        ball.jam_x, ball.jam_y = math.copysign(1.0, along) * nx, math.copysign(1.0, along) * ny
    note_energy_taken(world, ball, along * along / 2)
    ball.vx -= along * nx
    ball.vy -= along * ny
    if pinning:
        _stop(ball, BallState.PINNED)


@kernel
def balance(world: World, first: Ball, second: Ball) -> None:
    """Leave a ball perfectly still on top of another that is."""
    for ball in (first, second):
        balls.end_course(world, ball)
        balls.watch(ball)
        if ball.state != BallState.PINNED:
            _sleep(world, ball)


@inlined
def settle(world: World, ball: Ball) -> None:
    """At the end of a step, set a pinned ball free, and let one that is at rest fall asleep."""
    if ball.watched or (not world.has_friction and ball.energy_owed):
        _check_stillness(world, ball)
    slow = length(ball.vx, ball.vy) < (STOPPING_SPEED if world.has_friction else _NO_SPEED)
    if slow and ball.ax == ball.ay == 0 and ball.absorber == NONE:  # a spent shot is caught
        _sleep(world, ball)


@kernel
def _check_stillness(world: World, ball: Ball) -> None:
    """Pay a ball what it is owed, and see whether it has moved away or may fall asleep."""
    supported, jammed = ball.rattles > 0, ball.rattles > SLOW_RATTLES * FRICTIONLESS_FACTOR
    ball.rattles = 0
    if ball.state == BallState.PINNED:
        balls.interrupt(world, ball)
    stopped = length(ball.vx, ball.vy) < _NO_SPEED and not (ball.jam_x or ball.jam_y)
    if stopped and ball.energy_owed > _negligible(world):
        ball.jam_y = -math.copysign(1.0, world.gravity)  # it has no direction of its own
    if ball.energy_owed:
        if ball.jam_x or ball.jam_y:
            balls.interrupt(world, ball)  # it may be about to leave the face that it slides on
        _repay(world, ball)
    if not ball.watched:
        return
    if length(ball.x - ball.watched_x, ball.y - ball.watched_y) > STILL_RANGE:
        balls.wake_neighbours(world, ball)
        return
    ball.still_for += world.step_length
    # Without friction, a ball that hops does so for ever, as does a jammed one that shakes hard.
    height = STILL_RANGE if jammed else STILL_HOP
    most = min(abs(world.gravity) * height, _negligible(world))
    calm = world.has_friction or _energy(ball) + ball.energy_owed < most
    if supported and calm and ball.still_for >= STILL_TIME:
        _sleep(world, ball)


@kernel
def _repay(world: World, ball: Ball) -> None:
    """Settle the energy owed: all at once in the direction of a jam, or else bit by bit."""
    energy = _energy(ball)
    if ball.energy_owed > _negligible(world) and (ball.jam_x or ball.jam_y):
        ball.vx, ball.vy = _boosted(ball.vx, ball.vy, ball.jam_x, ball.jam_y, ball.energy_owed)
        ball.energy_owed = 0.0
    elif energy > 0:
        payment = clamp(ball.energy_owed, -_MOST_PAID * energy, _MOST_PAID * energy)
        scale = math.sqrt(1 + payment / energy)
        ball.vx *= scale
        ball.vy *= scale
        ball.energy_owed -= payment
    ball.jam_x = ball.jam_y = 0.0


@inlined
def repaid_velocity(world: World, ball: Ball, vx: float, vy: float) -> tuple[float, float]:
    """A ball's velocity as it is read: as if its account were settled, where it can be."""
    owed, energy = ball.energy_owed, (vx * vx + vy * vy) / 2
    if abs(owed) <= _negligible(world) or owed < -energy or ball.state <= BallState.ASLEEP:
        return vx, vy
    if owed > 0 and (ball.jam_x or ball.jam_y):
        return _boosted(vx, vy, ball.jam_x, ball.jam_y, owed)
    if length(vx, vy) < _NO_SPEED:
        return _boosted(vx, vy, 0.0, -math.copysign(1.0, world.gravity), owed)
    scale = math.sqrt(1 + owed / energy)
    return vx * scale, vy * scale


@inlined
def _boosted(vx: float, vy: float, nx: float, ny: float, energy: float) -> tuple[float, float]:
    """A velocity with more energy, all in one direction."""
    along = vx * nx + vy * ny
    boost = math.sqrt(along * along + 2 * energy) - along
    return vx + boost * nx, vy + boost * ny


@kernel
def _sleep(world: World, ball: Ball) -> None:
    note_energy_taken(world, ball, _energy(ball))
    if ball.energy_owed > _negligible(world):  # a sleeper would never get its energy back
        _stop(ball, BallState.PINNED)
    else:
        _stop(ball, BallState.ASLEEP)
        ball.rattles = 0


@inlined
def _negligible(world: World) -> float:
    """The energy that a ball may be left without."""
    return max(abs(world.gravity) * _NEGLIGIBLE_RISE, 1e-9)


@inlined
def _energy(ball: Ball) -> float:
    return (ball.vx**2 + ball.vy**2) / 2


@inlined
def _stop(ball: Ball, state: BallState) -> None:
    ball.state = state
    if ball.ax or ball.ay:  # on the level it keeps its support, and can slide on from there
        ball.support = NONE
    ball.vx = ball.vy = ball.ax = ball.ay = 0.0
