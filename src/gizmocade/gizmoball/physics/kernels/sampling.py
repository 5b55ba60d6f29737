"""Running through many stops in one call, and noting every ball at each.

The window never needs this, so it is compiled at its first use and not by `warm_up`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gizmocade.gizmoball.physics.kernels import loop, rest
from gizmocade.gizmoball.physics.kernels.geometry import motion_at
from gizmocade.gizmoball.physics.kernels.records import entry, inlined
from gizmocade.gizmoball.physics.kernels.state import BallState, world_at


def energies(mass: Any, height: Any, vx: Any, vy: Any, gravity: float) -> tuple[Any, Any]:
    """Kinetic and potential, of one ball or of arrays of them."""
    return mass * (vx * vx + vy * vy) / 2, mass * gravity * height


_energies = inlined(energies)


@entry
def sample(
    address: int,
    stops: NDArray[np.float64],
    times: NDArray[np.float64],
    rows: NDArray[np.void],
    effort: int,
) -> tuple[int, int, int]:
    """Run to each stop, which is a step, and fill a row for each ball with that stop's time.

    It stops short as `loop.advance` does, or when the rows run out. Returns how many stops it
    has noted, the rows that it filled, and the events.
    """
    world = world_at(address)
    filled = spent = 0
    for stop in range(len(stops)):
        reached, events, _, _, needs_room, busy = loop.advance(
            address, stops[stop], effort - spent, world.hit_count
        )
        spent += events
        if reached != stops[stop] or needs_room or busy or filled + world.ball_count > len(rows):
            return stop, filled, spent
        for slot in range(world.slots_used):
            ball = world.balls[slot]
            if ball.state != BallState.GONE:
                x, y, vx, vy, _, _ = motion_at(ball, world.now)
                vx, vy = rest.repaid_velocity(world, ball, vx, vy)
                kinetic, potential = _energies(ball.mass, world.height - y, vx, vy, world.gravity)
                row = rows[filled]
                row["time"], row["ball"] = times[stop], ball.id
                row["x"], row["y"], row["vx"], row["vy"] = x, y, vx, vy
                row["kinetic"], row["potential"] = kinetic, potential
                filled += 1
    return len(stops), filled, spent
