"""Bikes, wrecks and bursts. Each is drawn about the origin, facing right, a bike being 1 long."""

import math
import random
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from gizmocade.desktop.ui import theme
from gizmocade.lightbike.bike import Action

BIKE_REACH = 1.7  # nothing of a bike or a wreck is drawn farther out than this
BURST_REACH = 150  # in the arena's px
BURST_TICKS = 50


def _symmetric(*half: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in (*half, *((x, -y) for x, y in reversed(half)))])


_HULL = _symmetric((0.36, 0), (0.1, 0.19), (-0.66, 0.37), (-0.46, 0))
_CANOPY = _symmetric((0.14, 0), (-0.04, 0.09), (-0.3, 0.07))
_FLAME = _symmetric((-0.5, 0.22), (-0.85, 0.3), (-1.65, 0))
_CROSS = [QLineF(-0.2, -0.2, 0.2, 0.2), QLineF(-0.2, 0.2, 0.2, -0.2)]

_dice = random.Random(1)
# Each spark's direction, its share of the burst's reach, and its share of the burst's life.
_SPARKS = [
    (QPointF(math.cos(angle), math.sin(angle)), _dice.uniform(0.2, 0.97), _dice.uniform(0.55, 1))
    for angle in (_dice.uniform(0, math.tau) for _ in range(44))
]


def draw_bike(painter: QPainter, color: QColor, effect: Action | None) -> None:
    boosting = effect is Action.BOOST
    reach = 1.5 if boosting else 1.05
    light, outline = _paints_of(color.rgb(), reach)
    _draw_light(painter, light, reach)
    if boosting:
        fire = QLinearGradient(-0.5, 0, -1.65, 0)
        fire.setStops([(0, theme.TEXT), (0.35, color), (1, theme.faded(color, 0))])
        painter.setBrush(fire)
        painter.drawPolygon(_FLAME)
    elif effect is Action.BRAKE:
        painter.setPen(theme.pen(theme.RED, 0.11))
        painter.drawLines([QLineF(-0.84, -0.36, -0.84, 0.36), QLineF(-1.06, -0.22, -1.06, 0.22)])
    painter.setPen(outline)
    painter.setBrush(color)
    painter.drawPolygon(_HULL)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.NIGHT)
    painter.drawPolygon(_CANOPY)


def draw_wreck(painter: QPainter, color: QColor) -> None:
    painter.setPen(theme.pen(color, 0.055))
    painter.setBrush(theme.mixed(theme.NIGHT, color, 0.22))
    painter.drawPolygon(_HULL)


def draw_crash_mark(painter: QPainter, color: QColor) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(theme.pen(theme.faded(color, 0.8), 0.05))
    painter.drawEllipse(QPointF(), 0.62, 0.62)
    for shade, width in ((theme.NIGHT, 0.2), (theme.TEXT, 0.09)):
        painter.setPen(theme.pen(shade, width))
        painter.drawLines(_CROSS)


def draw_burst(painter: QPainter, color: QColor, age: float) -> None:
    """A burst that reaches 1 from the origin, at an age from 0 to 1."""
    if age < 0.4:
        light = _light(theme.mixed(color, theme.TEXT, 0.5), 0.2 + age, 1 - age / 0.4)
        _draw_light(painter, light, 0.2 + age)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.faded(color, (1 - age) ** 2), 0))  # a wider ring is slow to draw
    painter.drawEllipse(QPointF(), 0.7 * _eased(age), 0.7 * _eased(age))
    sparks = [
        QLineF(way * (reach * _eased(age / life * 0.75)), way * (reach * _eased(age / life)))
        for way, reach, life in _SPARKS
        if age < life
    ]
    cooling = theme.faded(theme.mixed(theme.TEXT, color, age**0.4), 1 - age)
    painter.setPen(QPen(cooling, 0.014, c=Qt.PenCapStyle.FlatCap))
    painter.drawLines(sparks)


@lru_cache
def _paints_of(rgb: int, reach: float) -> tuple[QBrush, QPen]:
    """A bike's light and its outline, which every frame uses."""
    color = QColor(rgb)
    return _light(color, reach, 0.5), theme.pen(theme.mixed(color, theme.TEXT, 0.75), 0.055)


def _light(color: QColor, radius: float, strength: float) -> QBrush:
    light = QRadialGradient(0, 0, radius)
    shares = ((0, 1), (0.35, 0.42), (0.7, 0.1), (1, 0))
    light.setStops([(at, theme.faded(color, strength * share)) for at, share in shares])
    return QBrush(light)


def _draw_light(painter: QPainter, light: QBrush, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.fillRect(QRectF(-radius, -radius, 2 * radius, 2 * radius), light)


def _eased(share: float) -> float:
    return 1 - (1 - share) ** 3
