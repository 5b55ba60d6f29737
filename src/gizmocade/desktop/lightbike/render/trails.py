"""Glowing trails."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QRadialGradient

from gizmocade.desktop.ui import theme

HALO_STEPS = 6
HALO_BRIGHTNESS = 0.4


def glow_reach(cell_size: int) -> float:
    """How far a trail's light falls from its middle, in cells."""
    return _tube_radius(cell_size) + 0.42 + 20 / cell_size


class TrailBrush:
    """Draws one colour of trail, in units of cells.

    A pixel keeps the brightest light that has fallen on it. Drawing a stretch twice therefore
    changes nothing, and a trail can be added to the picture bit by bit without seams.
    """

    def __init__(self, color: QColor, cell_size: int) -> None:
        self.reach = glow_reach(cell_size)
        stops = _profile(color, _tube_radius(cell_size) / self.reach)
        self._dot = _brush(QRadialGradient(0, 0, self.reach), stops)
        self._across = _brush(QLinearGradient(0, 0, 0, self.reach), stops)
        self._down = _brush(QLinearGradient(0, 0, self.reach, 0), stops)

    def draw(self, painter: QPainter, corners: Sequence[QPointF]) -> None:
        reach = self.reach
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Lighten)
        for corner in corners:
            painter.setBrushOrigin(corner)
            box = QRectF(corner.x() - reach, corner.y() - reach, 2 * reach, 2 * reach)
            painter.fillRect(box, self._dot)
        for start, end in pairwise(corners):
            painter.setBrushOrigin(start)
            run = QRectF(start, end).normalized()
            if run.width() > run.height():
                painter.fillRect(run.adjusted(0, -reach, 0, reach), self._across)
            else:
                painter.fillRect(run.adjusted(-reach, 0, reach, 0), self._down)


def _tube_radius(cell_size: int) -> float:
    return min(0.36, 0.11 + 2 / cell_size)


def _profile(color: QColor, tube: float) -> list[tuple[float, QColor]]:
    """From the middle out: a hot core, the tube, and a halo that fades into the floor."""
    stops = [
        (0.0, theme.mixed(color, theme.TEXT, 0.55)),
        (tube * 0.5, color),
        (tube * 0.8, color),
    ]
    rim = tube * 1.25
    for step in range(HALO_STEPS + 1):
        share = step / HALO_STEPS
        brightness = HALO_BRIGHTNESS * (1 - share) ** 2.6
        stops.append((rim + (0.92 - rim) * share, theme.mixed(theme.FIELD, color, brightness)))
    return stops


def _brush(gradient: QGradient, stops: list[tuple[float, QColor]]) -> QBrush:
    gradient.setStops(stops)
    if isinstance(gradient, QLinearGradient):
        gradient.setSpread(QGradient.Spread.ReflectSpread)
    return QBrush(gradient)
