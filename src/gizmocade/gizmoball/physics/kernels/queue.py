"""The order of events: a tournament tree, with a leaf for each flipper and then for each ball."""

import math

from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.state import World

ROOT = 1


@kernel
def clear(world: World) -> None:
    world.leaves = 1
    while world.leaves < world.flipper_count + world.capacity:
        world.leaves *= 2
    for node in range(2 * world.leaves):
        world.queue[node].time = math.inf


@inlined
def schedule(world: World, leaf: int, time: float) -> None:
    """Replace a leaf's one event, and replay its matches on the way to the root."""
    node = world.leaves + leaf
    if world.queue[node].time == time:  # most often, no event before and none now
        return
    world.queue[node].time, world.queue[node].leaf = time, leaf
    while node != ROOT:
        rival = world.queue[node ^ 1].time
        winner = node ^ (rival < time)  # arithmetic, since a branch would be mispredicted
        time = rival if rival < time else time
        node >>= 1
        world.queue[node].time, world.queue[node].leaf = time, world.queue[winner].leaf
