"""Ramps that are allowed but are probably mistakes: too narrow for the ball, or blocked."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gizmocade.core.text import first_few
from gizmocade.gizmoball.model.contents import Contents
from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.model.pinball import paths
from gizmocade.gizmoball.model.pinball.figures import Bar, along, box_around, heading
from gizmocade.gizmoball.model.pinball.free_kinds import DROP_TARGET, FLIPPER, RAMP
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box

_MOST_PLACES = 100  # that are tried on each side of a mouth's middle

Obstacle = tuple[str, Callable[[float, float], float]]
"""What to call a thing, and how far a point is from it."""


class RampAdvice(NamedTuple):
    message: str
    """The cause and the remedy."""
    ramp: str


def ramp_advice(board: Contents) -> list[RampAdvice]:
    """In the board's order."""
    ramps = [part for part in board.parts.values() if part.kind is RAMP]
    return [RampAdvice(message, ramp.name) for ramp in ramps for message in _faults(board, ramp)]


def _faults(board: Contents, ramp: Part) -> Iterator[str]:
    width, diameter = ramp.geometry[0], 2 * board.settings.ball_radius
    if width <= diameter - SLACK / 2:
        reason = f"{ramp} is {width:g} wide and a ball is {diameter:g}, so none can get on"
        yield f"{reason}; make it wider"
        return
    for end, slope in zip(("near", "far"), paths.slopes(ramp.figures), strict=True):
        if names := _blockers(board, slope, max(width - diameter, 0) / 2):
            reason = f"the {end} mouth of {ramp} is blocked by {first_few(names, 3)}"
            yield f"{reason}; leave a gap there of more than the ball's width, {diameter:g}"


def _blockers(board: Contents, slope: Bar, room: float) -> list[str]:
    """What a ball overlaps across a mouth, or nothing if it fits anywhere."""
    radius, mouth = board.settings.ball_radius, slope[:2]
    obstacles = list(_obstacles(board, box_around([mouth], room + radius)))
    names: dict[str, None] = {}
    for turn in (-90, 90):
        offset = 0.0
        while True:
            x, y = along(*mouth, heading(mouth, slope[2:4]) + turn, offset)
            overlap, name = max((radius - distance(x, y), name) for name, distance in obstacles)
            if overlap < SLACK:
                return []
            names[name] = None
            if offset == room:
                break
            offset = min(offset + max(overlap, room / _MOST_PLACES), room)
    return [*names]


def _obstacles(board: Contents, box: Box) -> Iterator[Obstacle]:
    """The solids near a box that never move out of the way."""
    yield "the outer walls", lambda x, y: min(x, y, board.width - x, board.height - y)
    for gizmo in board.gizmos_in(box):
        if (shape := gizmo.shape) and "swing" not in gizmo.kind.actions:
            yield str(gizmo), shape.distance
    for part in (*board.solids_near(box, "table"), *board.solids_near(box, "ramp")):
        if part.kind not in (RAMP, FLIPPER, DROP_TARGET):
            yield str(part), part.distance
