"""Squares of the board, by which parts are indexed so that a question about a place is local."""

import math
from collections.abc import Iterator
from functools import lru_cache

from gizmocade.gizmoball.model.limits import MAX_PARTS, MAX_SIDE
from gizmocade.gizmoball.model.pinball.figures import Figure
from gizmocade.gizmoball.model.pinball.free_kinds import RAMP
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box

SIDE = 4  # L
Region = tuple[int, int]
"""A column and a row."""


def regions_in(box: Box) -> list[Region]:
    columns, rows = _spanned(box)
    return [(column, row) for row in rows for column in columns]


def box_of(region: Region) -> Box:
    column, row = region
    return column * SIDE, row * SIDE, (column + 1) * SIDE, (row + 1) * SIDE


@lru_cache(MAX_PARTS)
def regions_of(part: Part) -> frozenset[Region]:
    """Where a part decides whether a ball fits: along its solids, and along a ramp's floor."""
    figures = (*part.solids, *(part.figures if part.kind is RAMP else ()))
    return frozenset[Region]().union(*map(_crossed, figures))


def _spanned(box: Box) -> tuple[range, range]:
    left, top, right, bottom = (math.floor(min(max(at, 0), MAX_SIDE) / SIDE) for at in box)
    return range(left, right + 1), range(top, bottom + 1)


def _crossed(figure: Figure) -> Iterator[Region]:
    return _search(figure, *_spanned(figure.box))


def _search(figure: Figure, columns: range, rows: range) -> Iterator[Region]:
    """Halve a block of regions for as long as the figure may reach into it."""
    across, down = len(columns), len(rows)
    x, y = (columns[0] + across / 2) * SIDE, (rows[0] + down / 2) * SIDE
    if figure.distance(x, y) > math.hypot(across, down) * SIDE / 2:
        return
    if across == down == 1:
        yield columns[0], rows[0]
    elif across > down:
        yield from _search(figure, columns[: across // 2], rows)
        yield from _search(figure, columns[across // 2 :], rows)
    else:
        yield from _search(figure, columns, rows[: down // 2])
        yield from _search(figure, columns, rows[down // 2 :])
