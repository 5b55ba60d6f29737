"""Flippers: swinging, stopping and stalling."""

import math

from gizmocade.gizmoball.physics.kernels import balls, queue
from gizmocade.gizmoball.physics.kernels.geometry import angle_at, tip_at
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.state import Gizmo, World


@kernel
def swing(world: World, flipper: Gizmo) -> None:
    """Set off for the end that a flipper is bound for."""
    raised, profile = world.mechanisms[flipper.mechanism].raised, world.profiles[flipper.profile]
    set_spin(world, flipper, profile.up_speed if raised else -profile.down_speed)


@kernel
def arrive(world: World, flipper: Gizmo) -> None:
    state = world.mechanisms[flipper.mechanism]
    state.angle, state.since = world.profiles[flipper.profile].swing * state.raised, world.now
    set_spin(world, flipper, 0.0)


@kernel
def schedule_arrival(world: World, flipper: Gizmo) -> None:
    state, time = world.mechanisms[flipper.mechanism], math.inf
    if state.spin:
        goal = world.profiles[flipper.profile].swing * state.raised
        time = state.since + (goal - state.angle) / state.spin
    queue.schedule(world, flipper.mechanism, time)


@kernel
def set_spin(world: World, flipper: Gizmo, spin: float) -> None:
    state = world.mechanisms[flipper.mechanism]
    state.angle, state.since = angle_at(world, flipper, world.now), world.now
    state.tip_x, state.tip_y = tip_at(flipper, state.angle)
    world.swinging += int(spin != 0) - int(state.spin != 0)
    state.spin = spin
    schedule_arrival(world, flipper)
    balls.stir_around(world, flipper)
