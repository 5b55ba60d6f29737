"""What is where on a board, cell by cell, so that every question about a place is local."""

import math
from collections.abc import Iterable

from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.model.parts import BALL_RADIUS, Ball, Box, Gizmo

Cell = tuple[int, int]
Balls = dict[Cell, dict[str, Ball]]


class Grid:
    """An index of gizmos by the cells of their boxes, and of balls by the cell of their centre."""

    def __init__(self) -> None:
        self._rows: list[list[Gizmo | None]] = []
        # Rising balls are kept apart, so that a deep stack of held ones can be passed over whole.
        self._rising: Balls = {}
        self._others: Balls = {}

    def grow(self, width: int, height: int) -> None:
        """Make sure that there are at least this many cells."""
        if height <= len(self._rows) and width <= len(self._rows[0]):
            return
        self._rows += [[] for _ in range(height - len(self._rows))]
        width = max(width, len(self._rows[0]))
        for row in self._rows:
            row += [None] * (width - len(row))

    def claim(self, gizmo: Gizmo) -> Gizmo | None:
        """Give a gizmo its cells, or else return one that is in the way."""
        left, top, right, bottom = gizmo.box
        if right - left == 1 == bottom - top:  # most gizmos, at a third of the cost
            row = self._rows[top]
            other = row[left]
            row[left] = other or gizmo
            return other
        rows = self._rows[top:bottom]
        for row in rows:
            if other := next(filter(None, row[left:right]), None):
                return other
        cells = [gizmo] * (right - left)
        for row in rows:
            row[left:right] = cells
        return None

    def release(self, gizmos: Iterable[Gizmo]) -> None:
        for gizmo in gizmos:
            left, top, right, bottom = gizmo.box
            if right - left == 1 == bottom - top:
                self._rows[top][left] = None
            else:
                for row in self._rows[top:bottom]:
                    row[left:right] = [None] * (right - left)

    def add_ball(self, ball: Ball) -> None:
        balls = self._rising if ball.vy < 0 else self._others
        balls.setdefault(_cell_of(ball), {})[ball.name] = ball

    def remove_ball(self, ball: Ball) -> None:
        balls, cell = self._rising if ball.vy < 0 else self._others, _cell_of(ball)
        del balls[cell][ball.name]
        if not balls[cell]:
            del balls[cell]

    def gizmo_at(self, x: int, y: int) -> Gizmo | None:
        rows = self._rows
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[0]) else None

    def gizmos_in(self, box: Box) -> list[Gizmo]:
        """The gizmos whose boxes overlap `box`, row by row."""
        left, top, right, bottom = box
        columns = slice(max(math.floor(left), 0), max(math.ceil(right), 0))
        rows = self._rows[max(math.floor(top), 0) : max(math.ceil(bottom), 0)]
        return list({gizmo.name: gizmo for row in rows for gizmo in row[columns] if gizmo}.values())

    def balls_in(self, box: Box, *, skip_absorbers: bool = False) -> list[Ball]:
        """The balls whose boxes overlap `box`, if need be without those deep in an absorber."""
        reach = BALL_RADIUS - SLACK
        left, top, right, bottom = box[0] - reach, box[1] - reach, box[2] + reach, box[3] + reach
        columns = range(math.floor(left), math.floor(right) + 1)
        rows = range(math.floor(top), math.floor(bottom) + 1)
        found: list[Ball] = []
        for balls in filter(None, (self._rising, self._others)):
            if (right - left + 1) * (bottom - top + 1) < len(balls):
                cells = [(x, y) for y in rows for x in columns if (x, y) in balls]
            else:
                cells = [(x, y) for x, y in balls if x in columns and y in rows]
            for cell in cells:
                gizmo = skip_absorbers and balls is self._others and self.gizmo_at(*cell)
                if not (gizmo and gizmo.kind.holds_balls):
                    found += balls[cell].values()
        return [ball for ball in found if left < ball.x < right and top < ball.y < bottom]


def _cell_of(ball: Ball) -> Cell:
    return math.floor(ball.x), math.floor(ball.y)
