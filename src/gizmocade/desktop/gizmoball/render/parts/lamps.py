"""A lamp: a coloured insert in the playfield, with its label on it or below it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient, QTransform

from gizmocade.desktop.gizmoball.render.parts.look import Height, PartLook
from gizmocade.desktop.gizmoball.render.parts.shapes import placed, polygon, stroke, write
from gizmocade.desktop.gizmoball.render.strokes import BLACK, ORIGIN, bright, halo, shade
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.pinball.figures import box_of_all
from gizmocade.gizmoball.model.pinball.part import LETTER_WIDTH, Part
from gizmocade.gizmoball.model.shapes import Box, grown

CAPTION = 0.42  # L; the size of a label below its lamp, and the least of one that is on it
ARROW = ((1, 0), (-0.7, 0.7), (-0.35, 0), (-0.7, -0.7))


class LampLook(PartLook):
    height = Height.INLAID
    steps = 3
    ticks = 3
    flashes = True

    def box(self, part: Part) -> Box:
        x, y, radius, _ = part.geometry
        half, below = _caption_width(part) / 2, y + radius + 2 * CAPTION
        return box_of_all([grown(part.box, _reach(radius)), (x - half, y, x + half, below)])

    def first_pose(self, part: Part) -> float:
        return float(part.value_of(p.START) != "off")

    def still(self, painter: QPainter, part: Part) -> None:
        color = self.color(part)
        self._draw(painter, part, shade(color, 0.3), shade(color, 0.14), shade(color, 0.55))
        self._label(painter, part, shade(color, 0.8), shade(bright(color), 0.7))

    def posed(self, painter: QPainter, part: Part, pose: float) -> None:
        if pose:
            painter.save()
            painter.setOpacity(painter.opacity() * pose)
            self.flash(painter, part)
            painter.restore()

    def flash(self, painter: QPainter, part: Part) -> None:
        (x, y, radius, _), color = part.geometry, self.color(part)
        with placed(painter, x, y):
            halo(painter, ORIGIN, radius + _reach(radius), color, 0.75)
        self._draw(painter, part, bright(color, 0.9), color, bright(color, 0.6))
        self._label(painter, part, shade(color, 0.12), bright(color, 0.7))

    def _draw(
        self, painter: QPainter, part: Part, middle: QColor, edge: QColor, rim: QColor
    ) -> None:
        x, y, radius, angle = part.geometry
        lens = QTransform().scale(radius, radius).rotate(angle).map(_lens(part.value_of(p.SHAPE)))
        light = QRadialGradient(ORIGIN, radius)
        light.setColorAt(0.1, middle)
        light.setColorAt(0.9, edge)
        with placed(painter, x, y):
            stroke(painter, lens, theme.faded(BLACK, 0.4), 0.14)
            painter.fillPath(lens, light)
            stroke(painter, lens, rim, 0.05)

    def _label(self, painter: QPainter, part: Part, on_it: QColor, below: QColor) -> None:
        (x, y, radius, _), label = part.geometry, part.value_of(p.LABEL)
        if not label:
            return
        room = radius * (0.6 if part.value_of(p.SHAPE) == "arrow" else 1.55)
        size = min(room * 0.85, room / (LETTER_WIDTH * len(label)))
        if size >= CAPTION * 0.9:
            with placed(painter, x, y):
                write(painter, label, size, room, on_it)
        else:
            with placed(painter, x, y + radius + CAPTION * 0.85):
                write(painter, label, CAPTION, _caption_width(part), below)


def _reach(radius: float) -> float:
    return min(0.6 + radius, 2)


def _caption_width(lamp: Part) -> float:
    return CAPTION * 0.75 * len(lamp.value_of(p.LABEL))


def _lens(shape: str) -> QPainterPath:
    """In a circle of radius 1."""
    path = QPainterPath()
    if shape == "arrow":
        path.addPolygon(polygon(*ARROW))
        path.closeSubpath()
    elif shape == "square":
        path.addRoundedRect(QRectF(-0.78, -0.78, 1.56, 1.56), 0.26, 0.26)
    else:
        path.addEllipse(ORIGIN, 1, 1)
    return path
