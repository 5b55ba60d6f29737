"""The badges that stand for rule parts in the editor."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gizmocade.desktop.gizmoball.render.parts.look import Height, PartLook
from gizmocade.desktop.gizmoball.render.parts.shapes import placed, polygon, write
from gizmocade.desktop.gizmoball.render.strokes import bright, outline_with, shade
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.pinball.part import Part

Sign = tuple[tuple[tuple[float, float], ...], ...]
"""Lines through points, about the middle of a badge."""

LINKED: Sign = (((-0.26, -0.22), (0, 0.04), (0.26, -0.22)), ((0, -0.28), (0, 0.28)))
HOURGLASS: Sign = (((-0.2, -0.27), (0.2, -0.27), (-0.2, 0.27), (0.2, 0.27), (-0.2, -0.27)),)
CUP: Sign = (
    ((0, 0.08), (-0.17, -0.02), (-0.23, -0.26), (0.23, -0.26), (0.17, -0.02), (0, 0.08), (0, 0.26)),
    ((-0.14, 0.27), (0.14, 0.27)),
)
FLAG: Sign = (((-0.18, 0.3), (-0.18, -0.28), (0.26, -0.12), (-0.18, 0.05)),)


class MarkerLook(PartLook):
    """A rule part's badge. With no sign it is a counter's, which shows its goal."""

    height = Height.NOTES

    def __init__(self, color: QColor, sign: Sign = ()) -> None:
        super().__init__(color)
        self._sign = sign

    def still(self, painter: QPainter, part: Part) -> None:
        color = self.color(part)
        with placed(painter, part.x, part.y):
            painter.setPen(theme.pen(color, 0.05))
            painter.setBrush(shade(color, 0.18))
            painter.drawRoundedRect(QRectF(-0.46, -0.46, 0.92, 0.92), 0.22, 0.22)
            outline_with(painter, bright(color, 0.5), 0.07)
            for line in self._sign:
                painter.drawPolyline(polygon(*line))
            if not self._sign:
                write(painter, str(part.value_of(p.GOAL)), 0.62, 0.76, bright(color, 0.5))
