"""How the solids tell the rules what has happened, and the time by which both go."""

from gizmocade.gizmoball.physics.kernels.records import inlined
from gizmocade.gizmoball.physics.kernels.rule_state import Signal
from gizmocade.gizmoball.physics.kernels.state import Gizmo, World


@inlined
def clock(world: World) -> float:
    """Seconds since the start of the run."""
    return world.epoch * world.step_length + world.now


@inlined
def report(world: World, gizmo: Gizmo, signal: Signal, slot: int, speed: float) -> None:
    """Tell the rules what a ball has done at a gizmo or a part. An event's last word counts.

    They score, catch the ball or drop the target, and run the chain, before the next event.
    `speed` is towards the surface or across the line.
    """
    world.reporter, world.reported = gizmo.index, signal
    world.reported_slot, world.reported_speed = slot, speed
    world.has_report = world.busy = True
    world.event_limit = 0


@inlined
def can_catch(world: World, saucer: Gizmo) -> bool:
    state = world.part_states[saucer.owner - world.first_part]
    return not (state.holding or state.released)
