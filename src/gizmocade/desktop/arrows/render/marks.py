"""Painting what lies on the floor, under the pawns: a level's flags and countdowns, and help."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gizmocade.arrows import Move
from gizmocade.arrows.interface.play.scene import ArrivalCountdown, BoardScene
from gizmocade.arrows.rules.arrow_motion import cells_of
from gizmocade.arrows.rules.grid import HEADINGS, members
from gizmocade.desktop.arrows.render.painting import paint_tile
from gizmocade.desktop.arrows.render.sprites import CORNER, TILE, Sprite, draw_sprite
from gizmocade.desktop.ui import theme

ASIDE = QPointF(0.3, -0.3)  # where a mark goes, small, while something stands on it
FONT_UNITS = 100  # to a cell, since a font's size is a whole number


def paint_marks(painter: QPainter, scene: BoardScene, hovered: Move | None, arrived: float) -> None:
    """`arrived` runs from 0 to 1 as a turn's motion ends."""
    board = scene.board
    covered = cells_of(board.arrow_cells) | board.starred | 1 << board.player_cell

    def place(cell: int) -> QPointF:
        return QPointF(*board.grid.place(cell))

    for cell in members(board.flags):
        paint_tile(painter, place(cell), theme.GREEN, 0.13)
        _paint_sign(painter, Sprite.FLAG, place(cell), 0, covered=bool(covered >> cell & 1))
    for cell, countdown in scene.countdowns.items():
        _paint_countdown(painter, place(cell), countdown, covered=bool(covered >> cell & 1))
    for cell in members(scene.deadly | scene.struck << board.player_cell):
        draw_sprite(painter, Sprite.DEADLY, place(cell), opacity=arrived)
    for move, color in (
        (hovered, theme.MUTED),
        (scene.hint, theme.GREEN),
        (scene.questioned, theme.ORANGE),
    ):
        if move and move in board.moves:
            paint_tile(painter, place(board.moves[move]), color, 0.18, outlined=True)


def _paint_sign(
    painter: QPainter, sprite: Sprite, place: QPointF, degrees: int, *, covered: bool
) -> None:
    if covered:
        draw_sprite(painter, sprite, place + ASIDE, degrees=degrees, size=0.4)
    elif sprite is Sprite.ARRIVAL:
        draw_sprite(painter, sprite, place, degrees=degrees, size=0.7, opacity=0.65)
    else:
        draw_sprite(painter, sprite, place, degrees=degrees)


def _paint_countdown(
    painter: QPainter, place: QPointF, countdown: ArrivalCountdown, *, covered: bool
) -> None:
    pen = theme.pen(theme.faded(theme.VIOLET, 1 if countdown.moves == 1 else 0.55), 0.025)
    pen.setDashPattern([3, 3])
    painter.setPen(pen)
    painter.setBrush(theme.faded(theme.VIOLET, 0.08))
    painter.drawRoundedRect(TILE.translated(place), CORNER, CORNER)
    degrees = 90 * HEADINGS.index(countdown.heading)
    _paint_sign(painter, Sprite.ARRIVAL, place, degrees, covered=covered)
    painter.save()
    painter.translate(place)
    painter.scale(1 / FONT_UNITS, 1 / FONT_UNITS)
    painter.setPen(theme.TEXT)
    painter.setFont(theme.font(24, bold=True))
    painter.drawText(QRectF(-46, -46, 30, 32), Qt.AlignmentFlag.AlignCenter, str(countdown.moves))
    painter.restore()
