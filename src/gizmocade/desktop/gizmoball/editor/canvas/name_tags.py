"""Names beside the things that a challenge speaks of."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gizmocade.core.text import shortened
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.challenges.mentions import name_words
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import Thing
from gizmocade.gizmoball.model.pinball.free_kinds import TEXT


def draw_name_tags(
    painter: QPainter, camera: Camera, board: Board, things: Iterable[Thing]
) -> None:
    """Each goes on the first side of its thing where it is on the board and covers no other."""
    size = min(max(11, camera.scale * 0.5), 20)
    field = camera.rect_of((0, 0, board.width, board.height))
    painter.setFont(theme.font(size, bold=True))
    painter.setPen(theme.MUTED)
    drawn = [camera.rect_of(part.box) for part in board.parts.values() if part.kind is TEXT]
    for thing in things:
        text = shortened(name_words(thing.name), 24)
        plate = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, size * 1.35)
        box = camera.rect_of(board.box_of(thing))
        plate.moveCenter(box.center())
        across = QPointF((box.width() + plate.width()) / 2 + 6, 0)
        down = QPointF(0, (box.height() + plate.height()) / 2 + 5)
        sides = [plate.translated(way) for way in (-down, down, across, -across)]
        free = (
            side for side in sides if field.contains(side) and not any(map(side.intersects, drawn))
        )
        drawn.append(plate := next(free, plate))
        painter.fillRect(plate, theme.faded(theme.NIGHT, 0.7))
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)
