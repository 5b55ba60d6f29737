"""The engine's records of a board's parts."""

import numpy as np
from numpy.typing import NDArray

from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.pinball import free_kinds
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.physics.kernels.state import Behaviour

_BEHAVIOURS = {
    free_kinds.DRAIN: Behaviour.SINK,
    free_kinds.PLUNGER: Behaviour.PLUNGER,
    free_kinds.DROP_TARGET: Behaviour.DROP_TARGET,
    free_kinds.GATE: Behaviour.GATE,
    free_kinds.SENSOR: Behaviour.SENSOR,
    free_kinds.SAUCER: Behaviour.SAUCER,
    free_kinds.SPINNER: Behaviour.SPINNER,
    free_kinds.RAMP: Behaviour.RAMP,
}


def write_parts(table: NDArray[np.void], parts: list[Part]) -> None:
    for record, part in zip(table, parts, strict=True):
        record["behaviour"] = _BEHAVIOURS.get(part.kind, Behaviour.BUMPER)
        record["points"] = part.value_of(p.POINTS) if p.POINTS in part.kind.parameters else 0
