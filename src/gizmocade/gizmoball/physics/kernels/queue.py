"""The order of events: a tournament tree, with a leaf for each flipper and then for each ball."""

from gizmocade.gizmoball.physics.kernels.records import either, inlined
from gizmocade.gizmoball.physics.kernels.state import World

ROOT = 1


@inlined
def schedule(world: World, leaf: int, time: float) -> None:
    """Replace a leaf's one event, and replay its matches on the way to the root."""
    nodes, node = world.queue, (world.queue_length >> 1) + leaf
    if nodes[node].time == time:  # most often, no event before and none now
        return
    nodes[node].time, nodes[node].leaf = time, leaf
    while node != ROOT:
        rival = nodes[node ^ 1]
        beaten = rival.time < time
        time, leaf = either(beaten, rival.time, time), either(beaten, rival.leaf, leaf)
        node >>= 1
        nodes[node].time, nodes[node].leaf = time, leaf
