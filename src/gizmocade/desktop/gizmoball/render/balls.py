"""A ball and its trail, as vectors."""

import itertools
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from gizmocade.desktop.gizmoball.render.strokes import STEEL, WHITE, bright, disc, fill_with, halo
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.parts import BALL_RADIUS

USUAL = "#9fe8ff"
GLOW = 0.5  # L beyond a ball
CHROME_RADIUS = 0.35  # L; a smaller ball has no room for reflections


def draw_ball(
    painter: QPainter,
    x: float,
    y: float,
    color: str | None = None,
    radius: float = BALL_RADIUS,
    *,
    glow: bool = True,
) -> None:
    """Draw as vectors, with a painter that takes L."""
    tint, centre = QColor(color or USUAL), QPointF(x, y)
    if glow:
        halo(painter, centre, radius + GLOW, tint, 0.5)
    if radius >= CHROME_RADIUS:
        _draw_chrome(painter, centre, radius, tint if color else STEEL, tint)
        return
    shine = QRadialGradient(centre - QPointF(0.32, 0.36) * radius, radius * 1.45)
    shine.setColorAt(0, bright(tint, 0.75) if color else WHITE)
    shine.setColorAt(0.45, tint if color else bright(tint, 0.7))
    shine.setColorAt(1, theme.mixed(tint, theme.FIELD, 0.35))
    fill_with(painter, shine)
    disc(painter, centre, radius)


def _draw_chrome(
    painter: QPainter, centre: QPointF, radius: float, metal: QColor, rim: QColor
) -> None:
    """A lamp above it, a dark horizon, and the table's light from below."""
    shine = QRadialGradient(centre - QPointF(0.3, 0.38) * radius, radius * 1.5)
    shine.setColorAt(0.14, WHITE)
    shine.setColorAt(0.3, bright(metal, 0.55))
    shine.setColorAt(0.55, metal)
    shine.setColorAt(0.78, theme.mixed(metal, theme.FIELD, 0.62))
    shine.setColorAt(1, bright(rim, 0.3))
    painter.setPen(theme.pen(bright(rim, 0.6), radius * 0.06))
    painter.setBrush(shine)
    disc(painter, centre, radius * 0.97)


def draw_trail(
    painter: QPainter,
    way: Sequence[complex],
    color: str | None = None,
    opacity: float = 0.7,
    radius: float = BALL_RADIUS,
) -> None:
    """Draw a comet's tail along a way that ends at the ball, with a painter that takes L."""
    legs = [(start, end) for start, end in itertools.pairwise(way) if start != end]
    length = sum(abs(end - start) for start, end in legs)
    left: list[complex] = []
    right: list[complex] = []
    gone = 0.0
    for start, end in legs:
        side = (end - start) * 1j * (0.92 * radius / abs(end - start) / length)
        narrow, wide = side * gone, side * (gone := gone + abs(end - start))
        # Through the middle of each joint, so that a bounce leaves no hole.
        left += start + narrow, end + wide, end
        right += start - narrow, end - wide, end
    fading = QRadialGradient(way[-1].real, way[-1].imag, length)
    head, tail = _trail_colors(color)
    fading.setColorAt(0, theme.faded(head, opacity))
    fading.setColorAt(1, tail)
    fill_with(painter, fading)
    corners = [QPointF(point.real, point.imag) for point in left + right[::-1]]
    painter.drawPolygon(corners, Qt.FillRule.WindingFill)


@lru_cache(256)
def _trail_colors(color: str | None) -> tuple[QColor, QColor]:
    tint = QColor(color) if color else theme.CYAN
    return bright(tint), theme.faded(tint, 0)
