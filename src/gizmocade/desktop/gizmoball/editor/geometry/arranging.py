"""Where things go: rows of cells, and selections that are shifted, turned or mirrored."""

import math
from collections.abc import Collection
from functools import cache
from typing import TypeVar, cast

from gizmocade.desktop.gizmoball.editor.geometry.ends import ends_of
from gizmocade.gizmoball.model.kinds import KINDS, Kind
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing
from gizmocade.gizmoball.model.pinball.figures import box_of_all, centre_of
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import Outline
from gizmocade.gizmoball.model.shapes import Box, Point, turned_point

Cell = tuple[int, int]
SomeThing = TypeVar("SomeThing", bound=Thing)

DIGITS = 9  # of a ball's place; enough to be exact, and few enough to hide a sum's rounding


def row_of_cells(first: Cell, last: Cell, step: int) -> list[Cell]:
    """From `first` towards `last`: along a row, a column or a diagonal, whichever is nearest."""
    across, down = last[0] - first[0], last[1] - first[1]
    dx = _sign(across) * step if 2 * abs(across) > abs(down) else 0
    dy = _sign(down) * step if 2 * abs(down) > abs(across) else 0
    count = max(abs(across), abs(down)) // step + 1
    return [(first[0] + n * dx, first[1] + n * dy) for n in range(count)]


def block_of_cells(first: Cell, last: Cell, step: int) -> list[Cell]:
    columns, rows = (
        range(start, end + 1, step) if start <= end else range(start, end - 1, -step)
        for start, end in zip(first, last, strict=True)
    )
    return [(x, y) for y in rows for x in columns]


def box_between(first: Point, last: Point) -> Box:
    (left, right), (top, bottom) = sorted((first[0], last[0])), sorted((first[1], last[1]))
    return left, top, right, bottom


def bounds(things: Collection[Thing]) -> Box:
    return box_of_all(thing.box for thing in things)


def shifted(things: Collection[Thing], dx: float, dy: float) -> list[Thing]:
    """By whole cells, if there is a gizmo among them."""
    columns, rows = int(dx), int(dy)
    return [
        thing._replace(x=round(thing.x + dx, DIGITS), y=round(thing.y + dy, DIGITS))
        if isinstance(thing, Ball)
        else thing.moved(columns, rows)
        if isinstance(thing, Gizmo)
        else thing.moved(dx, dy)
        for thing in things
    ]


def turned(thing: SomeThing, turns: int) -> SomeThing:
    """About its own centre, if it is of a kind that rotates."""
    if isinstance(thing, Gizmo) and thing.kind.rotates:
        return cast("SomeThing", thing._replace(turns=(thing.turns + turns) % 4))
    return thing


def turned_together(things: Collection[Thing], degrees: float) -> list[Thing]:
    """Clockwise as one shape, about its middle. By quarter turns, if there is a gizmo in it."""
    gizmos = [thing for thing in things if isinstance(thing, Gizmo)]
    if not gizmos:
        x, y = pivot_of(things)
        return [thing.turned(degrees, x, y) for thing in things if not isinstance(thing, Gizmo)]
    left, top, right, bottom = box = bounds(gizmos)
    (x, y), turns = centre_of(box), round(degrees / 90)
    # Sides of odd and even length would land between cells. The next turn takes this shift back.
    excess = (right - left - bottom + top) / 2 * (turns % 2)
    shift = excess - int(excess)
    return [
        _quarter_turned(thing, turns, (x, y), shift)
        if isinstance(thing, Gizmo)
        else thing.turned(90 * turns, x, y).moved(-shift, shift)
        for thing in things
    ]


def pivot_of(things: Collection[Thing]) -> Point:
    """The mean of their points. Unlike the middle of their box, it stays put as they turn."""
    points: list[Point] = []
    for thing in things:
        if not isinstance(thing, Part):
            points.append((thing.x, thing.y))
        elif thing.kind.outline is Outline.ARC:
            points += [end.at for end in ends_of(thing)]
        else:
            points += thing.points
    xs, ys = zip(*points, strict=True)
    return math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)


def _quarter_turned(gizmo: Gizmo, turns: int, about: Point, shift: float) -> Gizmo:
    corners = (turned_point(at, 90 * turns, *about) for at in (gizmo.box[:2], gizmo.box[2:]))
    left, top, *_ = box_between(*corners)
    across, down = gizmo.stretch
    stretch = (down, across) if turns % 2 else (across, down)
    return turned(gizmo, turns)._replace(
        x=round(left - shift), y=round(top + shift), stretch=stretch
    )


def mirrored(things: Collection[Thing]) -> list[Thing]:
    """Left for right, within the cells that they cover, or exactly in place if they are parts."""
    left, _, right, _ = bounds(things)
    if any(isinstance(thing, Gizmo) for thing in things) or Part not in map(type, things):
        left, right = math.floor(left), math.ceil(right)
    return [mirror_image(thing, (left + right) / 2) for thing in things]


def mirror_image(thing: Thing, axis: float) -> Thing:
    """In an upright line, which for a gizmo is taken to the nearest half cell."""
    if isinstance(thing, Ball):
        return thing._replace(x=round(2 * axis - thing.x, DIGITS), vx=0.0 - thing.vx)
    if isinstance(thing, Gizmo):
        kind, turns = _mirror_image(thing.kind, thing.turns)
        return thing._replace(kind=kind, turns=turns, x=round(2 * axis) - thing.x - thing.width)
    return thing.mirrored(axis)


@cache
def _mirror_image(kind: Kind, turns: int) -> tuple[Kind, int]:
    """The kind and the turns whose shape is the mirror image, with no change that is needless."""
    if kind.shape is None:
        return kind, turns
    points, radius = kind.shape.turned(turns, kind.side)
    wanted = _outline([(kind.side - x, y) for x, y in points])
    for other in (kind, *KINDS):
        for tried in (turns, *range(4)) if other.rotates else (0,):
            shape = other.shape and other.shape.turned(tried, other.side)
            if shape and shape.radius == radius and _outline(shape.points) == wanted:
                return other, tried
    return kind, turns


def _outline(points: Collection[Point]) -> list[Point]:
    # A polygon may start at any corner, but a flipper starts at its pivot.
    return sorted(points) if len(points) > 2 else list(points)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
