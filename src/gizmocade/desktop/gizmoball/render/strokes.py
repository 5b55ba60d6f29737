"""The marks that gizmos are drawn with. Lengths are in L."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGradient, QPainter, QRadialGradient

from gizmocade.desktop.ui import theme

TUBE = 0.075
THINNEST_TUBE = 1.0  # device px
GLOW_REACH = 0.75  # beyond a gizmo's box
WHITE = QColor("white")
BLACK = QColor("black")
STEEL = QColor("#c0c9e6")
ORIGIN = QPointF()
_BELL = [(step / 6, (1 - (step / 6) ** 2) ** 3) for step in range(7)]


@contextmanager
def in_cells(painter: QPainter, cell: float) -> Iterator[None]:
    """Make a painter that takes pixels take L, smoothly."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(cell, cell)
    yield
    painter.restore()


def pixels_per_cell(painter: QPainter) -> float:
    return math.sqrt(abs(painter.deviceTransform().determinant()))


def tube_width(painter: QPainter, width: float = TUBE) -> float:
    """A width that stays visible however far the painter is zoomed out."""
    return max(width, min(THINNEST_TUBE / pixels_per_cell(painter), 0.3))


def outline_with(painter: QPainter, color: QColor, width: float = TUBE) -> None:
    painter.setPen(theme.pen(color, tube_width(painter, width)))
    painter.setBrush(Qt.BrushStyle.NoBrush)


def fill_with(painter: QPainter, color: QColor | QGradient) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)


def shade(color: QColor, share: float) -> QColor:
    """The playfield, lit by a share of a colour."""
    return theme.mixed(theme.FIELD, color, share)


def bright(color: QColor, share: float = 0.35) -> QColor:
    return theme.mixed(color, WHITE, share)


def disc(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.drawEllipse(centre, radius, radius)


def halo(painter: QPainter, centre: QPointF, radius: float, color: QColor, peak: float) -> None:
    """A bell of light. A row of them, one to a cell, adds up to an even band."""
    light = QRadialGradient(centre, radius)
    tint = QColor(color)
    for out, share in _BELL:
        tint.setAlphaF(min(1, max(0, peak * share)))
        light.setColorAt(out, tint)
    fill_with(painter, light)
    disc(painter, centre, radius)


def stud(painter: QPainter, centre: QPointF, radius: float) -> None:
    """A dome of polished steel."""
    shine = QRadialGradient(centre - QPointF(radius, radius) / 3, radius * 1.4)
    shine.setColorAt(0, WHITE)
    shine.setColorAt(0.4, STEEL)
    shine.setColorAt(1, shade(STEEL, 0.25))
    fill_with(painter, shine)
    disc(painter, centre, radius)


def aura(painter: QPainter, box: QRectF, color: QColor, peak: float) -> None:
    """Light around a box of any size."""
    fill_with(painter, theme.faded(color, peak / 8))
    for step in range(1, 9):
        reach = GLOW_REACH * (step / 9) ** 1.7
        painter.drawRoundedRect(box.adjusted(-reach, -reach, reach, reach), reach, reach)
