"""The grips on a selected part. They follow its outline and dimensions, whatever its kind."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer
from gizmocade.desktop.gizmoball.editor.editing.snapping import END_REACH, Snapper, round_angle
from gizmocade.desktop.gizmoball.editor.geometry import arcs
from gizmocade.desktop.gizmoball.editor.geometry.ends import ends_of
from gizmocade.gizmoball.model.pinball.figures import Curve, along, heading, short_turn
from gizmocade.gizmoball.model.pinball.part import Part, middle_of
from gizmocade.gizmoball.model.pinball.part_kind import Outline, Role
from gizmocade.gizmoball.model.shapes import Point

ASIDE = 14  # px between a part and a handle that must not cover it
SIZE_STEP = 0.05  # L
FINE_ANGLE = 5  # degrees
TANGENT_PULL = 12  # degrees of sweep within which a bulge snaps to a tangent


class Handle(NamedTuple):
    at: Point
    note: str
    reshape: Callable[[Snapper, Pointer], list[Part]]
    """The part, and any that are joined to it, when the handle is dragged to the pointer."""
    minor: bool = False


def handles_of(part: Part, scale: float) -> list[Handle]:
    """The first is the one that a drag pulls as the part is placed."""
    outline, aside, figure = part.kind.outline, ASIDE / scale, part.figures[0]
    if outline is Outline.LINE or (isinstance(figure, Curve) and figure.sweep < 360):
        return list(_line_handles(part, aside))
    if part.kind.path:
        return list(_path_handles(part))
    centre, numbers = part.points[0], part.geometry
    if outline is Outline.FLIPPER:
        tip, raised = (along(*centre, angle, numbers[2]) for angle in numbers[3:])
        return [
            Handle(tip, "Drag to aim and stretch", partial(_swing_tip, part)),
            Handle(raised, "Drag to set how far it rises", partial(_aim, part, 4), minor=True),
        ]
    handles, size = [], 0.5
    roles = [dimension.role for dimension in part.kind.dimensions]
    facing = numbers[-1] if Role.ANGLE in roles else 0
    if Role.LENGTH in roles:
        place, size = roles.index(Role.LENGTH), numbers[roles.index(Role.LENGTH)]
        at = along(*centre, facing - 90, size)
        handles.append(Handle(at, "Drag to resize", partial(_resize, part, place)))
    if Role.ANGLE in roles:
        at = along(*centre, facing, size + aside)
        note = "Drag to open the ring" if outline is Outline.ARC else "Drag to aim"
        handles.append(Handle(at, note, partial(_aim, part, len(roles) - 1), minor=True))
    return handles


def measurements(part: Part) -> str:
    """What a builder wants to know while shaping it."""
    figure, points = part.figures[0], part.points
    if isinstance(figure, Curve):
        return f"radius {figure.radius:.2f}, {figure.sweep:.0f}°"
    if len(points) == 2:
        return f"{math.dist(*points):.2f} long, {round(heading(*points)) % 360}°"
    return ", ".join(
        f"{dimension.label.lower()} {number:.4g}{'°' * (dimension.role is Role.ANGLE)}"
        for dimension, number in zip(part.kind.dimensions, part.geometry, strict=False)
        if dimension.role in (Role.LENGTH, Role.ANGLE)
    )


# Straight parts and arcs


def _line_handles(part: Part, aside: float) -> Iterator[Handle]:
    first, last = ends_of(part)
    for end in (last, first):
        note = "Drag the end; Shift pulls it from a joint"
        yield Handle(end.at, note, partial(_drag_joint, part, end.at))
    if part.kind in arcs.BENDABLE:
        # A wall's stands aside, so that the wall can be dragged by its middle.
        out = aside if part.kind.outline is Outline.LINE else 0
        at = along(*middle_of(part), heading(first.at, last.at) - 90, out)
        yield Handle(at, "Drag to bend", partial(_bulge, part), minor=True)


def _drag_joint(part: Part, joint: Point, snapper: Snapper, pointer: Pointer) -> list[Part]:
    far = max(ends_of(part), key=lambda end: math.dist(end.at, joint))
    onward = next((end.onward for end in snapper.ends_near(*far.at)), None)
    to = snapper.point(pointer, far.at, onward)
    joined = [] if pointer.shift else [end.part for end in snapper.ends_near(*joint)]
    lines = [each for each in joined if each.kind in arcs.BENDABLE or each.kind is part.kind]
    return [_with_end_moved(each, joint, to, snapper) for each in (part, *lines)]


def _with_end_moved(part: Part, old: Point, new: Point, snapper: Snapper) -> Part:
    """An arc stays tangent at its other end if it was, and otherwise keeps its sweep."""
    ends, figure = ends_of(part), part.figures[0]
    is_first = math.dist(ends[0].at, old) < math.dist(ends[-1].at, old)
    far = ends[-1] if is_first else ends[0]
    if not isinstance(figure, Curve):
        return _with_points(part, [new, far.at] if is_first else [far.at, new])
    if far.onward is None:  # a ring, which only has its centre
        return _with_points(part, [new])
    sweep = -figure.sweep if is_first else figure.sweep
    for other in snapper.ends_near(*far.at):
        if other.onward is not None and abs(short_turn(other.onward, far.onward + 180)) < 0.01:
            sweep = arcs.tangent_sweep(far.at, other.onward, new)
    return arcs.bent(part, far.at, new, sweep)


def _bulge(part: Part, snapper: Snapper, pointer: Pointer) -> list[Part]:
    first, last = (end.at for end in ends_of(part))
    sweep = arcs.sweep_through(first, pointer[:2], last)
    tangents = [
        way * arcs.tangent_sweep(start, other.onward, end)
        for way, start, end in ((1, first, last), (-1, last, first))
        for other in snapper.ends_near(*start)
        if other.onward is not None and not pointer.ctrl
    ]
    near = [each for each in tangents if abs(each - sweep) < TANGENT_PULL]
    return [arcs.bent(part, first, last, near[0] if near else round_angle(sweep, pointer))]


# Paths and polygons


def _path_handles(part: Part) -> Iterator[Handle]:
    points = part.points
    for place, point in enumerate(points):
        note = "Drag the point; onto the next one removes it"
        yield Handle(point, note, partial(_drag_point, part, points[:place], points[place + 1 :]))
    closed = points + points[:1] if part.kind.outline is Outline.POLYGON else points
    for place, ((x1, y1), (x2, y2)) in enumerate(pairwise(closed), 1):
        add = partial(_drag_point, part, points[:place], points[place:])
        yield Handle(((x1 + x2) / 2, (y1 + y2) / 2), "Drag for a new point", add, minor=True)


def _drag_point(
    part: Part, before: list[Point], after: list[Point], snapper: Snapper, pointer: Pointer
) -> list[Part]:
    neighbours = before[-1:] + after[:1]
    on_neighbour = any(pointer.pixels_from(*point) <= END_REACH for point in neighbours)
    if on_neighbour and len(before + after) >= part.kind.path:
        return [_with_points(part, before + after)]
    return [_with_points(part, [*before, snapper.point(pointer, neighbours[0]), *after])]


# Parts with a centre


def _resize(part: Part, place: int, snapper: Snapper, pointer: Pointer) -> list[Part]:
    step = 0.01 if pointer.ctrl else SIZE_STEP
    size = round(math.dist(part.points[0], pointer[:2]) / step) * step
    least, most = part.kind.dimensions[place].limits
    return [part.with_number(place, round(min(max(size, least, step), most), 2))]


def _aim(part: Part, place: int, snapper: Snapper, pointer: Pointer) -> list[Part]:
    angle = round_angle(heading(part.points[0], pointer[:2]), pointer, FINE_ANGLE)
    return [part.with_number(place, angle % 360)]


def _swing_tip(flipper: Part, snapper: Snapper, pointer: Pointer) -> list[Part]:
    """Aimed across the upright, it changes hands, so that it still rises."""
    aimed = _aim(_resize(flipper, 2, snapper, pointer)[0], 3, snapper, pointer)[0]
    was, now = (math.cos(math.radians(each.geometry[3])) > 0 for each in (flipper, aimed))
    swing = flipper.swing if was == now else -flipper.swing
    return [aimed.with_number(4, round(aimed.geometry[3] + swing, arcs.DIGITS))]


def _with_points(part: Part, points: list[Point]) -> Part:
    return part._replace(geometry=arcs.rounded(*part.with_points(points).geometry))
