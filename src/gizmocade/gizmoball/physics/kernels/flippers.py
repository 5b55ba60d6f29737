"""Flippers: swinging, stopping and stalling."""

import math

from gizmocade.gizmoball.physics.kernels import balls, grid, queue
from gizmocade.gizmoball.physics.kernels.geometry import angle_at, tip_at
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.state import NONE, Gizmo, World
from gizmocade.gizmoball.physics.kernels.tuning import SWING, SWING_SPEED


@kernel
def swing(world: World, flipper: Gizmo) -> None:
    """Set off for the end that a flipper is bound for."""
    _set_spin(world, flipper, SWING_SPEED if flipper.raised else -SWING_SPEED)


@kernel
def halt(world: World, flipper: Gizmo) -> None:
    _set_spin(world, flipper, 0.0)


@kernel
def arrive(world: World, flipper: Gizmo) -> None:
    flipper.angle, flipper.since = SWING * flipper.raised, world.now
    halt(world, flipper)


@kernel
def schedule_arrival(world: World, flipper: Gizmo) -> None:
    time = math.inf
    if flipper.spin:
        time = flipper.since + (SWING * flipper.raised - flipper.angle) / flipper.spin
    queue.schedule(world, flipper.leaf, time)


@kernel
def _set_spin(world: World, flipper: Gizmo, spin: float) -> None:
    flipper.x2, flipper.y2 = tip_at(flipper, world.now)
    flipper.angle, flipper.since = angle_at(flipper, world.now), world.now
    world.swinging += int(spin != 0) - int(flipper.spin != 0)
    flipper.spin = spin
    schedule_arrival(world, flipper)
    # Any ball in reach has to look again, and one that rested on it has lost its support.
    rows, columns = grid.cells_around(world, flipper)
    for row in rows:
        for column in columns:
            slot = world.first_ball[row * world.columns + column]
            while slot != NONE:
                ball = world.balls[slot]
                balls.interrupt(world, ball)
                ball.still_for = 0.0
                slot = ball.next
