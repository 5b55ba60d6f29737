"""The engine's record of a gizmo, from what its kind declares. Nothing is guessed."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gizmocade.gizmoball.model.kinds import Action, Collider, Event, Kind
from gizmocade.gizmoball.model.parts import Gizmo
from gizmocade.gizmoball.model.shapes import Point
from gizmocade.gizmoball.physics.kernels import records, state
from gizmocade.gizmoball.physics.kernels.state import Behaviour, ShapeCode

_BEHAVIOURS = {
    (Event.BOUNCE, Action.FLASH): Behaviour.BUMPER,
    (Event.BOUNCE, Action.SWING): Behaviour.FLIPPER,
    (Event.CATCH, Action.SHOOT): Behaviour.ABSORBER,
    (Event.REMOVE, Action.FLASH): Behaviour.SINK,
    (Event.CARRY, Action.FLASH): Behaviour.PORTAL,
    (None, Action.SPAWN): Behaviour.SPAWNER,
}
"""The pairs of an event and an action that the kernels can carry out."""


@lru_cache
def pattern_of(
    kind: Kind, turns: int, stretch: tuple[int, int], bounce: float | None
) -> NDArray[np.void]:
    """The record of a gizmo at cell (0, 0). Raises `NotImplementedError` for an unknown sort."""
    if (kind.event, kind.action) not in _BEHAVIOURS:
        raise NotImplementedError(f"{kind}: the engine cannot pair {kind.event} with {kind.action}")
    gizmo = Gizmo(kind, "", 0, 0, turns, stretch, bounce=bounce)
    pattern = np.zeros(1, records.dtype_of(state.Gizmo))
    pattern["behaviour"] = _BEHAVIOURS[kind.event, kind.action]
    pattern["bounce"] = gizmo.effective_bounce or 0.0
    pattern["right"], pattern["bottom"] = gizmo.width, gizmo.height
    if shape := gizmo.shape:
        pattern["shape_code"], (x1, y1), (x2, y2) = _solid(kind, shape.points)
        pattern["x1"], pattern["y1"], pattern["x2"], pattern["y2"] = x1, y1, x2, y2
        pattern["radius"] = shape.radius
        if kind.collider is Collider.CAPSULE:
            x, y = x2 - x1, y2 - y1
            # It swings towards the middle of its box.
            pattern["direction"] = np.sign(x * (gizmo.height / 2 - y1) - y * (gizmo.width / 2 - x1))
    return pattern


def _solid(kind: Kind, points: tuple[Point, ...]) -> tuple[ShapeCode, Point, Point]:
    """The code and the two points of a kind's collider, if its shape really is such a solid."""
    xs, ys = zip(*points, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    corners = {(left, top), (right, top), (right, bottom), (left, bottom)}
    opposite = left + right - xs[0], top + bottom - ys[0]
    match kind.collider, len(points):
        case (Collider.BOX, 4) | (Collider.DISC, 1) if set(points) == corners:
            return ShapeCode.BOX, (left, top), (right, bottom)
        case Collider.RIGHT_TRIANGLE, 3 if set(points) == corners - {opposite}:
            return ShapeCode.TRIANGLE, points[0], opposite
        case Collider.CAPSULE, 2 if kind.action is Action.SWING:
            return ShapeCode.CAPSULE, points[0], points[1]
    raise NotImplementedError(f"{kind}: the engine cannot collide with {points} as {kind.collider}")
