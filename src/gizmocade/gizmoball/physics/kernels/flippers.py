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
    raised = world.mechanisms[flipper.mechanism].raised
    set_spin(world, flipper, SWING_SPEED if raised else -SWING_SPEED)


@kernel
def arrive(world: World, flipper: Gizmo) -> None:
    state = world.mechanisms[flipper.mechanism]
    state.angle, state.since = SWING * state.raised, world.now
    set_spin(world, flipper, 0.0)


@kernel
def schedule_arrival(world: World, flipper: Gizmo) -> None:
    state, time = world.mechanisms[flipper.mechanism], math.inf
    if state.spin:
        time = state.since + (SWING * state.raised - state.angle) / state.spin
    queue.schedule(world, flipper.mechanism, time)


@kernel
def set_spin(world: World, flipper: Gizmo, spin: float) -> None:
    state = world.mechanisms[flipper.mechanism]
    state.angle, state.since = angle_at(state, world.now), world.now
    state.tip_x, state.tip_y = tip_at(flipper, state.angle)
    world.swinging += int(spin != 0) - int(state.spin != 0)
    state.spin = spin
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
