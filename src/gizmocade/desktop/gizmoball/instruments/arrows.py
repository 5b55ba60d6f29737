"""An arrow on each ball, as long as the ball is fast."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.gizmoball.render.frame_history import FrameHistory
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.board import Board

MOST_ARROWS = 200
MOST_LABELLED = 8
LONGEST_SECONDS = 0.4


def arrow_seconds(board: Board) -> float:
    """An arrow is the way that its ball would go in this long, which suits the board's speeds."""
    fall = math.sqrt(2 * abs(board.settings.gravity) * board.height)
    usual = max(fall, *(ball.speed for ball in board.balls.values()), 1e-9)
    return min(LONGEST_SECONDS, 0.25 * min(board.width, board.height) / usual)


def draw_velocities(
    painter: QPainter,
    camera: Camera,
    history: FrameHistory,
    fraction: float,
    seconds: float,
    radius: float,
) -> None:
    """Each starts at its ball's rim, so that a short one is seen."""
    moving = np.flatnonzero(history.speeds > 0)[:MOST_ARROWS]
    places, unit = history.ways_at(fraction)[-1, moving], text_size(camera)
    is_few = len(moving) <= MOST_LABELLED
    for place, velocity in zip(places.tolist(), history.velocities[moving].tolist(), strict=True):
        way = velocity / abs(velocity)
        tail = place + way * radius
        tip = tail + way * min(abs(velocity) * seconds, 2000)
        line = QLineF(camera.to_screen(tail.real, tail.imag), camera.to_screen(tip.real, tip.imag))
        draw_arrow(painter, line, theme.YELLOW, unit / 5 if is_few else 1)
        if is_few:
            side = 1 if way.imag < -0.3 else -1  # that which the arrow is not on
            spot = camera.to_screen(place.real, place.imag + side * radius)
            draw_tag(
                painter,
                spot + QPointF(0, side * unit * 1.1),
                f"{abs(velocity):,.1f} L/s",
                theme.YELLOW,
                unit,
            )


def text_size(camera: Camera) -> float:
    return min(max(12, camera.scale * 0.42), 24)


def draw_arrow(painter: QPainter, line: QLineF, color: QColor, width: float) -> None:
    if (length := line.length()) < 1:
        return
    head = (line.p2() - line.p1()) * (min(3 * width + 4, length) / length)
    neck, side = line.p2() - head, QPointF(head.y(), -head.x()) * 0.45
    painter.setPen(theme.pen(color, width))
    painter.drawLine(line.p1(), neck)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawPolygon([line.p2(), neck + side, neck - side])


def draw_tag(painter: QPainter, centre: QPointF, text: str, color: QColor, size: float) -> None:
    """Words on a dark plate, which can be read over anything."""
    painter.setFont(theme.font(size, bold=True))
    plate = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + size * 0.6, size * 1.4)
    plate.moveCenter(centre)
    plate.moveLeft(max(0, min(plate.left(), painter.window().width() - plate.width())))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.NIGHT, 0.75 * color.alphaF()))
    painter.drawRoundedRect(plate, size / 3, size / 3)
    painter.setPen(color)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)
