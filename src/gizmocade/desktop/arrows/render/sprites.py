"""The pawns and marks as cached neon shapes, drawn in a space where a cell is 1 wide."""

import math
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPolygonF

from gizmocade.desktop.ui import theme

FRAME = QRectF(-0.6, -0.6, 1.2, 1.2)  # a cell, and room for the glow
TILE = QRectF(-0.465, -0.465, 0.93, 0.93)
CORNER = 0.12
TUBE = 0.05
THINNEST_TUBE = 1.5  # px
DART = ((0, -0.31), (0.24, 0.26), (0, 0.12), (-0.24, 0.26))  # pointing up
PENNANT = ((-0.16, 0.3), (-0.16, -0.3), (0.24, -0.13), (-0.16, 0.04))


class Sprite(Enum):
    PLAYER = auto()
    ARROW = auto()
    CULPRIT = auto()
    STAR = auto()
    DEADLY = auto()
    ARRIVAL = auto()
    FLAG = auto()


COLORS = {
    Sprite.PLAYER: theme.CYAN,
    Sprite.ARROW: theme.PINK,
    Sprite.CULPRIT: theme.RED,
    Sprite.STAR: theme.YELLOW,
    Sprite.ARRIVAL: theme.VIOLET,
    Sprite.FLAG: theme.GREEN,
}


def draw_sprite(
    painter: QPainter,
    sprite: Sprite,
    centre: QPointF,
    *,
    degrees: float = 0,
    size: float = 1,
    opacity: float = 1,
) -> None:
    if size <= 0 or opacity <= 0:
        return
    image = _image(sprite, round(painter.deviceTransform().m11()))
    painter.save()
    painter.setOpacity(opacity)
    painter.translate(centre)
    painter.rotate(degrees)
    painter.scale(size, size)
    painter.drawPixmap(FRAME, image, QRectF(image.rect()))
    painter.restore()


@lru_cache(maxsize=32)
def _image(sprite: Sprite, cell_pixels: int) -> QPixmap:
    side = max(1, round(cell_pixels * FRAME.width()))
    image = theme.blank_pixmap(QSizeF(side, side))
    with theme.smooth_painter(image) as painter:
        painter.scale(side / FRAME.width(), side / FRAME.width())
        painter.translate(-FRAME.topLeft())
        if sprite is Sprite.DEADLY:
            _paint_deadly(painter)
        else:
            _paint_pawn(painter, sprite, max(TUBE, THINNEST_TUBE / side))
    return image


def _paint_pawn(painter: QPainter, sprite: Sprite, tube: float) -> None:
    color, outline = COLORS[sprite], _outline(sprite)
    painter.fillPath(outline, theme.faded(color, 0.9 if sprite is Sprite.CULPRIT else 0.3))
    theme.stroke_neon(painter, outline, color, tube)
    if sprite is Sprite.PLAYER:
        dot(painter, QPointF(), 0.1, theme.TEXT)


def _paint_deadly(painter: QPainter) -> None:
    """A red tile, with a cross for those who cannot tell red."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.RED, 0.2))
    painter.drawRoundedRect(TILE, CORNER, CORNER)
    painter.setPen(theme.pen(theme.RED, 0.035))
    corner = QPointF(0.33, -0.33)
    for slant in (QPointF(0.05, 0.05), QPointF(0.05, -0.05)):
        painter.drawLine(corner - slant, corner + slant)


def dot(painter: QPainter, centre: QPointF, radius: float, color: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawEllipse(centre, radius, radius)


def towards(degrees: float, distance: float) -> QPointF:
    """A step at an angle, clockwise from up."""
    return QPointF(math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))) * distance


def _outline(sprite: Sprite) -> QPainterPath:
    path = QPainterPath()
    if sprite is Sprite.PLAYER:
        path.addEllipse(QPointF(), 0.26, 0.26)
    elif sprite is Sprite.STAR:
        path.addPolygon(QPolygonF([towards(36 * n, 0.13 if n % 2 else 0.29) for n in range(10)]))
    else:
        corners = PENNANT if sprite is Sprite.FLAG else DART
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    path.closeSubpath()
    return path
