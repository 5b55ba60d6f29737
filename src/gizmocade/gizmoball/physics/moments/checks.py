"""Refusing a `Moment` that is impossible on a board, before any of it is written."""

from collections import Counter

from gizmocade.gizmoball.model.limits import MAX_BALLS
from gizmocade.gizmoball.model.moment import (
    FASTEST,
    MOST,
    MOST_TICKS,
    Moment,
    MomentError,
    checked,
)
from gizmocade.gizmoball.model.parameters import MASS
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.physics.kernels.state import NONE, Behaviour
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.names import Names

WITHOUT_NOTES = "a saved board plays on if you remove its Saved engine line"
"""The remedy for any fault in the engine's detail."""


def _gizmo(memory: Memory, names: Names, name: str, *behaviours: Behaviour) -> int:
    index = names.gizmo_indices.get(name, NONE)
    if index == NONE or memory["gizmos"]["behaviour"][index] not in behaviours:
        sort = " or ".join(behaviour.name.lower() for behaviour in behaviours)
        raise MomentError(f"the board has no {sort} named {name!r}")
    return index


def check_balls(moment: Moment, memory: Memory, names: Names) -> None:
    world = memory.world
    checked(moment.ticks, 0.0, MOST_TICKS, "the number of ticks")
    checked(len(moment.balls), 0, MAX_BALLS, "the number of balls")
    limits = (
        (0.0, float(world["width"])),
        (0.0, float(world["height"])),
        *[(-FASTEST, FASTEST)] * 2,
    )
    for ball in moment.balls:
        if ball.name in names.gizmo_indices:
            raise MomentError(f"{ball} has the name of a gizmo or a part; give it another")
        for field, value, (low, high) in zip(Ball._fields[1:], ball[1:], limits, strict=False):
            checked(value, low, high, f"the {field.upper()} of {ball}")
        if len(ball) > len(Ball._fields):
            checked(ball.own_parameters.get("mass", 1), *MASS.limits, f"the mass of {ball}")
    present = [ball.name for ball in moment.balls]
    absorbed = [*(name for queue in moment.queues.values() for name in queue), *moment.shots]
    absorbed += (name for name, _ in moment.rules.saucer_balls())
    for listed in ([*present, *moment.unserved], absorbed):
        for name, count in Counter(listed).most_common(1):
            if count > 1:
                raise MomentError(f"the ball {name!r} is in two places at once")
    for name in sorted({*absorbed} - {*present}):
        raise MomentError(f"an absorber or a saucer holds a ball named {name!r}, and there is none")


def check_mechanisms(moment: Moment, memory: Memory, names: Names) -> None:
    for name in {*moment.queues, *moment.shots.values()}:
        _gizmo(memory, names, name, Behaviour.ABSORBER)
    for name, (angle, raised) in moment.flippers.items():
        flipper = memory["gizmos"][_gizmo(memory, names, name, Behaviour.FLIPPER)]
        swing = float(memory["profiles"]["swing"][flipper["profile"]])
        checked(angle, 0.0, swing, f"the angle of {name}")
        check_flag(raised, f"{name} is raised")
    for name, count in moment.triggers.items():
        index = _gizmo(memory, names, name, Behaviour.ABSORBER, Behaviour.SPAWNER)
        spawns = memory["gizmos"]["behaviour"][index] == Behaviour.SPAWNER
        most = MOST if spawns else len(moment.queues.get(name, ()))
        checked(count, 0, most, f"the number of triggers that {name} has yet to answer")


def check_flag(value: object, what: str) -> bool:
    """`what` completes "the game must say whether ..."."""
    if value not in (True, False):
        raise MomentError(f"the game must say whether {what} with true or false")
    return bool(value)


def require(condition: object, owner: str) -> None:
    """Refuse the engine's detail about something unless a condition holds."""
    if not condition:
        raise MomentError(f"the engine's notes on {owner} do not fit the game; {WITHOUT_NOTES}")
