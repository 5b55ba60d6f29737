"""The arena as the debugger shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from gizmocade.desktop.lightbike.render.arena_view import ArenaView
from gizmocade.desktop.lightbike.render.scene import draw_still
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.rules import Round

TINT = 0.16  # the opacity of territory
SMALLEST_ARROW = 16  # px


class MoveArrow(NamedTuple):
    cell: Cell  # that it leaves
    heading: Heading
    color: QColor


class DebugArena(ArenaView):
    """With each side's territory, arrows for moves, and the cell under the pointer named."""

    def __init__(self, game: Round, parent: QWidget) -> None:
        super().__init__(game, parent)
        self.arrows: Sequence[MoveArrow] = ()
        self._tints: list[QImage] = []
        self._pointed: Cell | None = None
        self.setMouseTracking(True)

    def mark(self, territories: Sequence[bytes], arrows: Sequence[MoveArrow]) -> None:
        """A territory has a byte for each cell: 1 if it is that seat's."""
        self.arrows, self._tints, arena = arrows, [], self.scene.game.map
        for grid, color in zip(territories, PLAYER_COLORS, strict=False):
            size = arena.width, arena.height, arena.width
            tint = QImage(grid, *size, QImage.Format.Format_Indexed8).copy()
            tint.setColorTable([0, theme.faded(color, TINT).rgba()])
            self._tints.append(tint)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        box, arena = QRectF(self.map_box()), self.scene.game.map
        place = (event.position() - box.topLeft()) * arena.width / box.width()
        cell = int(place.x() // 1), int(place.y() // 1)
        self._pointed = cell if arena.contains(cell) else None
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with theme.smooth_painter(self) as painter:
            for tint in self._tints:
                painter.drawImage(self.map_box(), tint)
            for arrow in self.arrows:
                self._draw_arrow(painter, arrow)
            if self._pointed:
                self._name_cell(painter, self._pointed)

    def _box_of(self, cell: Cell) -> QRectF:
        box, arena = QRectF(self.map_box()), self.scene.game.map
        across, down = box.width() / arena.width, box.height() / arena.height
        return QRectF(box.x() + cell[0] * across, box.y() + cell[1] * down, across, down)

    def _draw_arrow(self, painter: QPainter, arrow: MoveArrow) -> None:
        box, (dx, dy) = self._box_of(arrow.cell), arrow.heading.value
        size = max(box.width(), SMALLEST_ARROW)
        ahead, aside = QPointF(dx, dy) * size, QPointF(-dy, dx) * size
        base = box.center() + ahead * 0.75
        painter.setPen(theme.pen(theme.NIGHT, 1.5))
        painter.setBrush(arrow.color)
        painter.drawPolygon(
            QPolygonF([base + aside * 0.34, base + ahead * 0.58, base - aside * 0.34])
        )

    def _name_cell(self, painter: QPainter, cell: Cell) -> None:
        box, words = self._box_of(cell), f"x {cell[0]}, y {cell[1]}"
        painter.setPen(theme.TEXT)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        plate = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(words) + 14, 24)
        plate.moveCenter(
            QPointF(box.center().x(), box.top() - 16 if box.top() > 30 else box.bottom() + 16)
        )
        plate.moveLeft(max(0, min(plate.left(), self.width() - plate.width())))
        painter.fillRect(plate, theme.PANEL)
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, words)


class EndPicture(SafeOverrides, QWidget):
    """A round as it ended."""

    def __init__(self) -> None:
        super().__init__()
        self._game: Round | None = None
        self.setAccessibleName("The end of the chosen game")

    def show_round(self, game: Round) -> None:
        self._game = game
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._game:
            with QPainter(self) as painter:
                draw_still(painter, QRectF(self.rect()), self._game)
