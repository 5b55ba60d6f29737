"""Where things go: rows of cells, shifted selections and mirror images."""

import math
from collections.abc import Collection
from functools import cache
from typing import TypeVar, cast

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import KINDS, Kind
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing
from gizmocade.gizmoball.model.shapes import Box, Point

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


def things_in(board: Board, box: Box) -> list[Thing]:
    return [*board.gizmos_in(box), *board.balls_in(box)]


def bounds(things: Collection[Thing]) -> Box:
    lefts, tops, rights, bottoms = zip(*(thing.box for thing in things), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def shifted(things: Collection[Thing], dx: float, dy: float) -> list[Thing]:
    """By whole cells, if there is a gizmo among them."""
    columns, rows = int(dx), int(dy)
    return [
        thing._replace(x=round(thing.x + dx, DIGITS), y=round(thing.y + dy, DIGITS))
        if isinstance(thing, Ball)
        else thing.moved(columns, rows)
        for thing in things
    ]


def turned(thing: SomeThing, turns: int) -> SomeThing:
    """About its own centre, if it is of a kind that rotates."""
    if isinstance(thing, Gizmo) and thing.kind.rotates:
        return cast("SomeThing", thing._replace(turns=(thing.turns + turns) % 4))
    return thing


def mirrored(things: Collection[Thing]) -> list[Thing]:
    """Left for right, within the cells that they cover. A flipper changes hands."""
    left, _, right, _ = bounds(things)
    axis = math.floor(left) + math.ceil(right)  # twice its x
    images: list[Thing] = []
    for thing in things:
        if isinstance(thing, Ball):
            images.append(thing._replace(x=round(axis - thing.x, DIGITS), vx=0.0 - thing.vx))
        elif isinstance(thing, Gizmo):
            kind, turns = _mirror_image(thing.kind, thing.turns)
            images.append(thing._replace(kind=kind, turns=turns, x=axis - thing.x - thing.width))
        else:
            images.append(thing.mirrored(axis / 2))
    return images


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
