"""A ball and its trail, as vectors."""

import itertools
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from gizmocade.desktop.gizmoball.render.strokes import WHITE, bright, disc, fill_with, halo
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.parts import BALL_RADIUS

USUAL = "#9fe8ff"
GLOW_RADIUS = 0.75  # L


def draw_ball(
    painter: QPainter, x: float, y: float, color: str | None = None, *, glow: bool = True
) -> None:
    """Draw as vectors, with a painter that takes L."""
    tint, centre = QColor(color or USUAL), QPointF(x, y)
    if glow:
        halo(painter, centre, GLOW_RADIUS, tint, 0.5)
    shine = QRadialGradient(centre - QPointF(0.08, 0.09), BALL_RADIUS * 1.45)
    shine.setColorAt(0, bright(tint, 0.75) if color else WHITE)
    shine.setColorAt(0.45, tint if color else bright(tint, 0.7))
    shine.setColorAt(1, theme.mixed(tint, theme.FIELD, 0.35))
    fill_with(painter, shine)
    disc(painter, centre, BALL_RADIUS)


def draw_trail(
    painter: QPainter, way: Sequence[QPointF], color: str | None = None, opacity: float = 0.7
) -> None:
    """Draw a comet's tail along a way that ends at the ball, with a painter that takes L."""
    legs = [leg for start, end in itertools.pairwise(way) if (leg := QLineF(start, end)).length()]
    length = sum(leg.length() for leg in legs)
    tail = QPainterPath()
    tail.setFillRule(Qt.FillRule.WindingFill)
    gone = 0.0
    for leg in legs:
        side = QPointF(-leg.dy(), leg.dx()) * (0.92 * BALL_RADIUS / leg.length() / length)
        narrow, wide = side * gone, side * (gone := gone + leg.length())
        tail.addPolygon([leg.p1() + narrow, leg.p2() + wide, leg.p2() - wide, leg.p1() - narrow])
        tail.closeSubpath()
    tint = QColor(color) if color else theme.CYAN
    fading = QRadialGradient(way[-1], length)
    fading.setColorAt(0, theme.faded(bright(tint), opacity))
    fading.setColorAt(1, theme.faded(tint, 0))
    fill_with(painter, fading)
    painter.drawPath(tail)
