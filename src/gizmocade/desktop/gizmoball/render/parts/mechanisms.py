"""Flippers, plungers, saucers and gates."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QRadialGradient

from gizmocade.desktop.gizmoball.render.parts.look import REACH, Height, PartLook
from gizmocade.desktop.gizmoball.render.parts.shapes import along_line, chevron, placed, polygon
from gizmocade.desktop.gizmoball.render.strokes import (
    BLACK,
    ORIGIN,
    STEEL,
    WHITE,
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
from gizmocade.gizmoball.model.pinball.figures import Curve, box_of_all
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box, grown

SPRING = 1.7  # L behind a plunger's face
MOST_LOCKED_SHOWN = 6


class FlipperLook(PartLook):
    """A pale bat in a band of coloured rubber."""

    steps = 30

    def box(self, part: Part) -> Box:
        x, y, length, rest, _ = part.geometry
        start, reach = rest + min(part.swing, 0), part.value_of(p.TIP_RADIUS)
        swept = Curve(x, y, length, start % 360, abs(part.swing), reach)
        return grown(box_of_all([part.box, swept.box]), 0.4)

    def posed(self, painter: QPainter, part: Part, pose: float) -> None:
        (x, y, length, rest, _), color = part.geometry, self.color(part)
        base, tip = part.value_of(p.BASE_RADIUS), part.value_of(p.TIP_RADIUS)
        rubber = min(0.09, base / 2, tip / 2)
        with placed(painter, x, y, rest + part.swing * pose):
            fill_with(painter, theme.faded(color, 0.07))
            for reach in (0.34, 0.2, 0.09):
                painter.drawPath(_bat(length, base + reach, tip + reach))
            fill_with(painter, color)
            painter.drawPath(_bat(length, base, tip))
            gloss = QLinearGradient(0, 0, length, 0)
            gloss.setColorAt(0, WHITE)
            gloss.setColorAt(1, bright(color, 0.6))
            painter.setPen(theme.pen(shade(color, 0.45), 0.025))
            painter.setBrush(gloss)
            painter.drawPath(_bat(length, base - rubber, tip - rubber))
            fill_with(painter, color)
            painter.drawPolygon(polygon((0, -base / 4), (length * 0.8, 0), (0, base / 4)))
        stud(painter, QPointF(x, y), base * 0.45)


def _bat(length: float, base: float, tip: float) -> QPainterPath:
    """Two discs on the x axis, and the tangents between them."""
    side = math.degrees(math.acos((base - tip) / length))
    pivot = QRectF(-base, -base, 2 * base, 2 * base)
    path = QPainterPath()
    path.arcMoveTo(pivot, side)
    path.arcTo(pivot, side, 360 - 2 * side)
    path.arcTo(QRectF(length - tip, -tip, 2 * tip, 2 * tip), -side, 2 * side)
    path.closeSubpath()
    return path


class PlungerLook(PartLook):
    """The face stays, as the ball rests on it. Behind it the spring is squeezed, and heats up."""

    steps = 24
    ticks = 3

    def box(self, part: Part) -> Box:
        return grown(part.box, SPRING + 0.2)

    def posed(self, painter: QPainter, part: Part, pose: float) -> None:
        half, color = part.value_of(p.WIDTH) / 2, self.color(part)
        heat = theme.mixed(color, theme.RED, pose)
        coil, head = min(half * 0.55, 0.4), -0.2 - pose * SPRING * 0.42
        with placed(painter, *part.geometry):
            halo(painter, ORIGIN, min(half + 0.8, SPRING), heat, 0.2 + 0.6 * pose)
            outline_with(painter, shade(STEEL, 0.6), 0.12)
            painter.drawLine(QLineF(head, 0, -SPRING, 0))
            outline_with(painter, bright(heat, 0.3), 0.06)
            turns = [(head + (-SPRING - head) * n / 11, coil * (-1) ** n) for n in range(12)]
            painter.drawPolyline(polygon(*turns))
            fill_with(painter, STEEL)
            painter.drawRoundedRect(QRectF(head - 0.1, -coil * 1.3, 0.22, coil * 2.6), 0.06, 0.06)
            outline_with(painter, bright(heat, 0.4), 0.1)
            painter.drawLine(QLineF(0, -half, 0, half))

    def still(self, painter: QPainter, part: Part) -> None:
        with placed(painter, *part.geometry):
            half = min(part.value_of(p.WIDTH) / 2, 0.7)
            fill_with(painter, theme.faded(BLACK, 0.55))
            painter.drawRoundedRect(QRectF(-SPRING - 0.1, -half, SPRING + 0.1, 2 * half), 0.1, 0.1)


class SaucerLook(PartLook):
    """A pit, with an arrow the way that it ejects. Its pose is how many balls it has locked."""

    height = Height.INLAID
    steps = 1
    flashes = True

    def box(self, part: Part) -> Box:
        return grown(part.box, REACH + 0.3)

    def still(self, painter: QPainter, part: Part) -> None:
        (x, y, radius, angle), color = part.geometry, self.color(part)
        with placed(painter, x, y, angle):
            halo(painter, ORIGIN, radius + REACH, color, 0.6)
            pit = QRadialGradient(ORIGIN, radius)
            pit.setColorAt(0.45, BLACK)
            pit.setColorAt(1, shade(color, 0.45))
            painter.setPen(theme.pen(STEEL, 0.07))
            painter.setBrush(pit)
            disc(painter, ORIGIN, radius)
            outline_with(painter, bright(color, 0.2), 0.07)
            ring = radius + 0.15
            painter.drawArc(QRectF(-ring, -ring, 2 * ring, 2 * ring), 32 * 16, 296 * 16)
            chevron(painter, radius + 0.24, 0.17)

    def posed(self, painter: QPainter, part: Part, pose: float) -> None:
        """Locked balls wait round the back of it."""
        x, y, radius, angle = part.geometry
        count, ring = min(round(pose), MOST_LOCKED_SHOWN), radius + 0.55
        for ball in range(count):
            turn = math.degrees(0.66 / ring) * (ball - (count - 1) / 2)
            centre = QPointF(x, y) + QLineF.fromPolar(ring, 180 - angle + turn).p2()
            halo(painter, centre, 0.55, self.color(part), 0.9)
            stud(painter, centre, 0.29)

    def flash(self, painter: QPainter, part: Part) -> None:
        x, y, radius, _ = part.geometry
        halo(painter, QPointF(x, y), radius + REACH + 0.3, bright(self.color(part)), 0.9)


class GateLook(PartLook):
    """A wire between two posts, with teeth that point the way through. Open, it is two leaves."""

    steps = 4
    ticks = 6
    flashes = True

    def posed(self, painter: QPainter, part: Part, pose: float) -> None:
        color = self.color(part)
        with along_line(painter, part) as half:
            leaf = half * (1 - pose) + min(half, 0.2) * pose
            outline_with(painter, bright(color, 0.4), 0.08)
            for side in (-1, 1):
                painter.drawLine(QLineF(side * half, 0, side * (half - leaf), -0.5 * pose))
            fill_with(painter, theme.faded(color, 0.9 - 0.7 * pose))
            count = min(max(1, round(half * 3)), 100)
            wide = min(0.15, half / 2)
            for x in (half * (2 * (tooth + 1) / (count + 1) - 1) for tooth in range(count)):
                painter.drawPolygon(polygon((x - wide, -0.07), (x, -0.32), (x + wide, -0.07)))
            for end in (-half, half):
                stud(painter, QPointF(end, 0), 0.13)

    def flash(self, painter: QPainter, part: Part) -> None:
        with along_line(painter, part) as half:
            painter.scale(half + 0.5, REACH)
            halo(painter, ORIGIN, 1, bright(self.color(part)), 0.9)
