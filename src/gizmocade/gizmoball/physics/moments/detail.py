"""What this engine notes in a moment's `Detail`: each number's usual value, and its limits."""

import math
from typing import Any, NamedTuple

import numpy as np

from gizmocade.core.session import checksum_of
from gizmocade.gizmoball.model.limits import MAX_BALLS
from gizmocade.gizmoball.model.moment import (
    FASTEST,
    MOST,
    Fields,
    Moment,
    MomentError,
    Swing,
    checked,
)
from gizmocade.gizmoball.model.parameters import UP_SPEED
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.physics.kernels.state import NONE, BallState, Event
from gizmocade.gizmoball.physics.kernels.tuning import EPOCH_STEPS
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.moments.checks import WITHOUT_NOTES
from gizmocade.gizmoball.physics.names import Names

_VERSION = 1
"""Raise it when a note changes its meaning. Older moments then go on from their first layer."""

NO_EVENT = -1.0


class Notes(NamedTuple):
    """The numbers that may be noted for one sort of thing."""

    usual: dict[str, Any]
    limits: dict[str, tuple[float, float]]

    def unusual(self, values: Fields, own: Fields) -> dict[str, float]:
        """The values that need a note. `own` has the usual values that differ between things."""
        usual = self.usual | dict(own)
        return {
            name: value
            for name, value in values.items()
            if value != usual[name] or math.copysign(1, value) != math.copysign(1, usual[name])
        }

    def filled(self, noted: Fields, own: Fields, owner: str) -> dict[str, Any]:
        """Every value: those that were noted, once they are checked, and else the usual ones."""
        values = self.usual | dict(own)
        for name, value in noted.items():
            what = f"{name!r} in the engine's notes on {owner}"
            if name not in self.limits:
                raise MomentError(f"{what} has no meaning; {WITHOUT_NOTES}")
            try:
                values[name] = checked(value, *self.limits[name], what)
            except MomentError as error:
                raise MomentError(f"{error}; {WITHOUT_NOTES}") from None
        return values


def _notes(**entries: tuple[float, float, float]) -> Notes:
    """From each entry's usual, lowest and highest value."""
    usual = {name: entry[0] for name, entry in entries.items()}
    return Notes(usual, {name: entry[1:] for name, entry in entries.items()})


RUN = _notes(
    steps=(0.0, 0.0, float(MOST)),
    in_step=(0, 0, 1),
    gave_up=(0, 0, 1),
    now=(0.0, 0.0, 1.001),
    narrow=(0, 0, 1),
    searches=(0, 0, MOST),
    balls_found=(0, 0, MOST),
)
MECHANISM = _notes(
    spin=(0.0, -float(UP_SPEED.limits[1]), float(UP_SPEED.limits[1])),
    angle=(0.0, 0.0, 180.0),
    since=(0.0, -20.0, 1.001),
    # Each order is a place in a list. Things with the same one go by their own numbers.
    waiting_order=(0, 0, MOST),  # 0 if it is not waiting
    event_order=(0, 0, MOST),  # in which events at the same time were scheduled
)


def ball_notes(world: np.void) -> Notes:
    """Most are the fields of `state.Ball`."""
    gizmo, unit, span = (
        (NONE, NONE, int(world["gizmo_count"]) - 1),
        (0.0, -1.001, 1.001),
        (0.0, 0.0, 1e12),
    )
    across, down = (0.0, 0.0, float(world["width"])), (0.0, 0.0, float(world["height"]))
    speed, step = (0.0, -FASTEST, FASTEST), float(world["step_length"])
    pull = 0.0, -1e12, 1e12  # the engine checks it against the slopes
    return _notes(
        id=(NONE, 0, MOST),
        slot=(NONE, 0, MAX_BALLS - 1),  # of a free slot
        state=(BallState.FLYING.value, BallState.ASLEEP.value, BallState.FLYING.value),
        x=across,
        y=down,
        vx=speed,
        vy=speed,
        time=(0.0, -1.0, 1.001),
        support=gizmo,
        face_x=unit,
        face_y=unit,
        level=(0, 0, 1),  # whether it slides with an acceleration of 0.0, and not -0.0
        column=(0, -1, 1),  # from the cell that its place is in
        row=(0, -1, 1),
        cell_order=(0, 0, MOST),
        stale_order=(1, 0, MOST),  # 0 if its prediction stands
        event_time=(NO_EVENT, 0.0, 1.001),
        event_order=(0, 0, MOST),
        event=(Event.RECHECK.value, 0, max(Event).value),
        other=(0, -1, MOST),
        other_course=(0, -1, 1),
        drag_span=(step, 0.0, step * 1.001),
        touched=gizmo,
        airtime=span,
        touched_before=gizmo,
        airtime_before=span,
        rattles=(0, 0, 2**30),
        refusals=(0, 0, 2**30),
        watched=(0, 0, 1),
        watched_x=across,
        watched_y=down,
        still_for=span,
        energy_owed=(0.0, -(FASTEST**2), FASTEST**2),
        jam_x=unit,
        jam_y=unit,
        checked_x=across,
        checked_y=down,
        crossed=gizmo,
        pull_x=pull,
        pull_y=pull,
    )


def usual_clock(world: np.void, steps: float) -> dict[str, float]:
    epoch = int(steps) - int(steps) % EPOCH_STEPS
    return {"in_step": int(steps % 1 > 0), "now": (steps - epoch) * float(world["step_length"])}


def usual_ball(ball: Ball, held: bool, now: float) -> dict[str, float]:
    """A ball's course starts from where it is, and has yet to be predicted."""
    motion = {"x": ball.x, "y": ball.y, "vx": ball.vx + 0.0, "vy": ball.vy + 0.0, "time": now}
    return motion | {"checked_x": ball.x, "checked_y": ball.y, "stale_order": int(not held)}


def profile_of(memory: Memory, mechanism: int) -> np.void:
    profile: np.void = memory["profiles"][memory["gizmos"]["profile"][memory["owners"][mechanism]]]
    return profile


def usual_flipper(swing: Swing, now: float, profile: np.void) -> dict[str, float]:
    """A flipper is on its way unless it has arrived."""
    spin = float(profile["up_speed"] if swing.raised else -profile["down_speed"])
    moving = swing.angle != profile["swing"] * swing.raised
    return {"angle": swing.angle, "since": now, "spin": spin if moving else 0.0}


def fingerprint(memory: Memory, names: Names, moment: Moment) -> str:
    """Of all that the notes on a moment rest on. Names, colours and the score are no part of it."""
    world, gizmos, index_of = memory.world, memory["gizmos"], names.gizmo_indices
    numbers = [_VERSION, moment.ticks, *(world[name] for name in ("gravity", "mu", "mu2"))]
    holders = moment.holders
    for ball in moment.balls:
        absorber = holders.get(ball.name) or moment.shots.get(ball.name)
        numbers += [*ball[1:5], ball.name in holders, index_of[absorber] if absorber else NONE]
    for index, swing in sorted((index_of[name], swing) for name, swing in moment.flippers.items()):
        numbers += [index, *swing]
    rules = moment.rules
    numbers += (
        index_of[rules.ramps[ball.name]] for ball in moment.balls if ball.name in rules.ramps
    )
    numbers += sorted(index_of[name] for name in (*rules.down, *rules.rising, *rules.open_gates))
    columns = numbers, *(gizmos[name] for name in ("x1", "y1", "x2", "y2", "radius", "behaviour"))
    return checksum_of(*((np.array(column, "<f8") + 0.0).tobytes() for column in columns))
