"""A part's ends, which other parts snap to."""

from typing import NamedTuple

from gizmocade.gizmoball.model import parameters
from gizmocade.gizmoball.model.pinball.figures import Curve, along, heading
from gizmocade.gizmoball.model.pinball.part import LINE_THICKNESS, Part
from gizmocade.gizmoball.model.pinball.part_kind import Outline
from gizmocade.gizmoball.model.shapes import Point


class End(NamedTuple):
    """A point that other parts snap to."""

    at: Point
    onward: float | None
    """The direction in which a wall would carry on from it with no bump."""
    part: Part


def ends_of(part: Part) -> list[End]:
    points, figure = part.points, part.figures[0]
    match part.kind.outline:
        case Outline.LINE | Outline.PATH:
            first, last = points[0], points[-1]
            backward, forward = heading(points[1], first), heading(points[-2], last)
            return [End(first, backward, part), End(last, forward, part)]
        case Outline.ARC if isinstance(figure, Curve) and figure.sweep < 360:
            first, last = figure.ends
            forward = figure.start + figure.sweep + 90
            return [End(first, figure.start - 90, part), End(last, forward, part)]
        case Outline.FLIPPER:
            # Where a wall's face is flush with the flipper's, as an inlane's must be.
            rest, side = part.geometry[3], 90 if part.swing > 0 else -90
            out = part.value_of(parameters.BASE_RADIUS) - LINE_THICKNESS / 2
            return [End(along(*points[0], rest + side, out), rest + 180, part)]
        case Outline.MARKER | Outline.TEXT:
            return []
    return [End(point, None, part) for point in points]
