"""A ramp: tinted glass between two lit rails, over its own shadow."""

import math
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from gizmocade.desktop.gizmoball.render.parts.look import Height, PartLook
from gizmocade.desktop.gizmoball.render.parts.shapes import (
    chevron,
    glow_along,
    line_of,
    placed,
    polygon,
    stroke,
)
from gizmocade.desktop.gizmoball.render.strokes import (
    BLACK,
    ORIGIN,
    bright,
    disc,
    fill_with,
    outline_with,
    stud,
)
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.limits import MAX_RAMPS
from gizmocade.gizmoball.model.pinball import paths
from gizmocade.gizmoball.model.pinball.figures import Bar, Curve, heading
from gizmocade.gizmoball.model.pinball.part import Part

SHADOW = QPointF(0.22, 0.34)
RIB_GAP = 1.3  # L
MOST_RIBS = 200  # on one piece


class RampLook(PartLook):
    height = Height.DECK
    flashes = True

    def still(self, painter: QPainter, part: Part) -> None:
        color, width = self.color(part), part.geometry[0]
        middle, rails = line_of(part.figures), line_of(part.solids)
        stroke(painter, middle.translated(SHADOW), theme.faded(BLACK, 0.26), width, flat=True)
        stroke(painter, middle, theme.faded(color, 0.17), width, flat=True)
        stroke(painter, middle, theme.faded(bright(color), 0.07), width * 0.5, flat=True)
        outline_with(painter, theme.faded(bright(color), 0.3), 0.04)
        painter.drawLines(_ribs(part))
        near, far = paths.slopes(part.figures)
        _draw_slope(painter, near, width, color, arrows=True)
        if part.value_of(p.EXIT) == "drop":
            _draw_drop(painter, far, width, color)
        else:
            _draw_slope(painter, far, width, color, arrows=False)
        glow_along(painter, rails, color, paths.RAIL_THICKNESS, 0.3)
        stroke(painter, rails, color, paths.RAIL_THICKNESS * 1.2)
        stroke(painter, rails, bright(color, 0.75), paths.RAIL_THICKNESS / 2)
        for mouth in (near, far):
            with placed(painter, mouth.x1, mouth.y1, heading(mouth[:2], mouth[2:4])):
                for side in (-1, 1):
                    stud(painter, QPointF(0, side * (width + paths.RAIL_THICKNESS) / 2), 0.14)

    def flash(self, painter: QPainter, part: Part) -> None:
        light = theme.faded(bright(self.color(part)), 0.45)
        stroke(painter, line_of(part.figures), light, part.geometry[0] + 0.2, flat=True)


@lru_cache(MAX_RAMPS)
def _ribs(ramp: Part) -> list[QLineF]:
    half, ribs = ramp.geometry[0] / 2, []
    for piece in ramp.figures:
        assert isinstance(piece, Bar | Curve)
        length = (
            piece.length if isinstance(piece, Bar) else piece.radius * math.radians(piece.sweep)
        )
        count = min(round(length / RIB_GAP), MOST_RIBS)
        for share in ((rib + 0.5) / count for rib in range(count)):
            if isinstance(piece, Bar):
                centre = QLineF(*piece[:4]).pointAt(share)
                across = heading(piece[:2], piece[2:4]) + 90
            else:
                across = piece.start + piece.sweep * share
                centre = QPointF(*piece.point_at(across))
            side = QLineF.fromPolar(half, -across).p2()
            ribs.append(QLineF(centre - side, centre + side))
    return ribs


def _draw_slope(
    painter: QPainter, slope: Bar, width: float, color: QColor, *, arrows: bool
) -> None:
    """Brightest where it meets the table."""
    length, half = slope.length, width / 2
    with placed(painter, slope.x1, slope.y1, heading(slope[:2], slope[2:4])):
        sheen = QLinearGradient(0, 0, length, 0)
        sheen.setColorAt(0, theme.faded(color, 0.55))
        sheen.setColorAt(1, theme.faded(color, 0))
        fill_with(painter, sheen)
        painter.drawPolygon(polygon((0, -half), (length, -half), (length, half), (0, half)))
        for arrow in range(3 if arrows else 0):
            outline_with(painter, theme.faded(bright(color, 0.8), 0.95 - arrow / 4), 0.1)
            chevron(painter, length * (0.18 + arrow * 0.2), min(width * 0.26, length / 5))


def _draw_drop(painter: QPainter, end: Bar, width: float, color: QColor) -> None:
    """A hole through which the ball falls."""
    with placed(painter, end.x1, end.y1):
        painter.setPen(theme.pen(bright(color, 0.5), 0.08))
        painter.setBrush(theme.faded(BLACK, 0.3))
        disc(painter, ORIGIN, width / 2)
