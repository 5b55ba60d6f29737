"""Spawners: making a new ball once there is room for it."""

import math

from gizmocade.gizmoball.physics.kernels import balls, grid
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.state import Gizmo, World
from gizmocade.gizmoball.physics.kernels.tuning import GRAZE

_DRIFT = 0.005  # L/s sideways, and up to twice that: too little to see, enough not to balance
_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2  # its multiples spread evenly and never repeat


@kernel
def spawn(world: World, spawner: Gizmo) -> bool:
    """Make a ball if one is due and there is room. False if any are still to come."""
    state = world.mechanisms[spawner.mechanism]
    if world.game_over or world.ball_count >= world.capacity:
        state.pending = 0
    x, y = (spawner.left + spawner.right) / 2, (spawner.top + spawner.bottom) / 2
    if state.pending and grid.clearance(world, x, y, False) >= -GRAZE:
        state.pending -= 1
        ball = balls.create(world, world.next_id)
        world.next_id += 1
        lean = 2 * (world.next_id * _GOLDEN_RATIO % 1) - 1
        balls.launch(world, ball, x, y, _DRIFT * (lean + math.copysign(1.0, lean)), 0.0)
        most_after_next_event = world.ball_count + world.to_serve + world.spawner_count
        if min(most_after_next_event, world.capacity) > world.ball_room:
            world.needs_room, world.event_limit = True, 0
    return not state.pending
