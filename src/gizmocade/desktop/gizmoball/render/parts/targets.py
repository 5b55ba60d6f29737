"""Drop targets, sensors and spinners."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from gizmocade.desktop.gizmoball.render.parts.look import REACH, Height, PartLook
from gizmocade.desktop.gizmoball.render.parts.shapes import (
    along_line,
    glow_along,
    line_of,
    placed,
    polygon,
    stroke,
)
from gizmocade.desktop.gizmoball.render.strokes import (
    BLACK,
    ORIGIN,
    STEEL,
    bright,
    disc,
    fill_with,
    halo,
    outline_with,
    shade,
    stud,
)
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.pinball.part import Part

PLATE = 0.36  # L from a spinner's axle to the edge of its plate


class DropTargetLook(PartLook):
    """A lit block that sinks into a slot."""

    steps = 5
    ticks = 7
    flashes = True

    def still(self, painter: QPainter, part: Part) -> None:
        path, width = line_of(part.figures), part.value_of(p.THICKNESS)
        stroke(painter, path, shade(self.color(part), 0.35), width)
        stroke(painter, path, BLACK, width * 0.65)

    def posed(self, painter: QPainter, part: Part, pose: float) -> None:
        if pose == 1:
            return
        path, color = line_of(part.figures), self.color(part)
        width = part.value_of(p.THICKNESS) * (1 - 0.7 * pose)
        glow_along(painter, path, color, width, 0.5 * (1 - pose))
        stroke(painter, path, shade(bright(color, 0.6), 1 - pose / 2), width)
        stroke(painter, path, shade(color, 1 - pose / 2), width * 0.7)
        with along_line(painter, part):
            fill_with(painter, shade(color, 0.2))
            long, tall = width * 0.5, width * 0.3
            painter.drawPolygon(polygon((-long, 0), (0, -tall), (long, 0), (0, tall)))

    def flash(self, painter: QPainter, part: Part) -> None:
        light = bright(self.color(part))
        glow_along(painter, line_of(part.figures), light, part.value_of(p.THICKNESS), 1)


class SensorLook(PartLook):
    """A star rollover, in a faint ring that shows how far it feels."""

    height = Height.INLAID
    flashes = True

    def still(self, painter: QPainter, part: Part) -> None:
        self._draw(painter, part, 0.55)

    def flash(self, painter: QPainter, part: Part) -> None:
        x, y, radius = part.geometry
        halo(painter, QPointF(x, y), radius + REACH, self.color(part), 0.8)
        self._draw(painter, part, 1)

    def _draw(self, painter: QPainter, part: Part, light: float) -> None:
        (x, y, radius), color = part.geometry, self.color(part)
        star = min(radius * 0.6, 0.4)
        with placed(painter, x, y):
            outline_with(painter, theme.faded(color, light * 0.45), 0.035)
            disc(painter, ORIGIN, radius)
            fill_with(painter, theme.faded(bright(color, light - 0.3), light))
            rays = (QLineF.fromPolar(star * (0.35 if n % 2 else 1), n * 45) for n in range(8))
            painter.drawPolygon([ray.p2() for ray in rays])


class SpinnerLook(PartLook):
    """A plate on an axle. Its pose is the share of a turn that it has made."""

    steps = 16

    def posed(self, painter: QPainter, part: Part, pose: float) -> None:
        color, facing = self.color(part), math.cos(pose * math.tau)
        with along_line(painter, part) as half:
            outline_with(painter, STEEL, 0.06)
            painter.drawLine(QLineF(-half, 0, half, 0))
            tall, wide = max(0.04, PLATE * abs(facing)), half * 0.72
            gloss = QLinearGradient(0, -tall, 0, tall)
            gloss.setColorAt(0, bright(color, 0.3 if facing > 0 else 0.95))
            gloss.setColorAt(1, shade(color, 0.35 if facing > 0 else 0.9))
            painter.setPen(theme.pen(bright(color, 0.6), 0.04))
            painter.setBrush(gloss)
            painter.drawRoundedRect(QRectF(-wide, -tall, 2 * wide, 2 * tall), 0.06, 0.06)
            fill_with(painter, shade(color, 0.15))
            long, tall = min(wide * 0.6, 0.4), tall * 0.65
            painter.drawPolygon(polygon((-long, 0), (0, -tall), (long, 0), (0, tall)))
            for end in (-half, half):
                stud(painter, QPointF(end, 0), 0.12)
