"""Graphs over a game's turns. A click or a drag on one goes to that turn."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme

INSET = 7  # px, so that a mark at the very edge is whole


class TurnGraph(SafeOverrides, QWidget):
    """A value from 0 to 1 for each tick, or None where there is none."""

    sought = Signal(int)

    def __init__(self, name: str, ticks: int) -> None:
        super().__init__()
        self.values: Sequence[float | None] = ()
        self.color = theme.CYAN
        self._ticks, self._tick = ticks, 0
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def plot(self, values: Sequence[float | None], color: QColor) -> None:
        self.values, self.color = values, color
        self.update()

    def show_tick(self, tick: int) -> None:
        self._tick = tick
        self.update()

    def draw_values(self, painter: QPainter) -> None:
        """Draw them as bars."""
        width = max(1.0, (self.width() - 2 * INSET) / self._ticks * 0.7)
        painter.setPen(QPen(self.color, min(width, INSET), c=Qt.PenCapStyle.FlatCap))
        tops = self.points()
        painter.drawLines([QLineF(top, QPointF(top.x(), self.height())) for top in tops])

    def point(self, tick: int, value: float) -> QPointF:
        plot = QRectF(self.rect()).adjusted(INSET, INSET, -INSET, -INSET)
        return QPointF(
            plot.left() + plot.width() * tick / self._ticks, plot.bottom() - plot.height() * value
        )

    def points(self) -> list[QPointF]:
        return [self.point(n, value) for n, value in enumerate(self.values) if value is not None]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - INSET) / max(1, self.width() - 2 * INSET)
        self.sought.emit(round(min(max(share, 0), 1) * self._ticks))

    def paintEvent(self, event: QPaintEvent) -> None:
        with theme.smooth_painter(self) as painter:
            painter.fillRect(self.rect(), theme.FIELD)
            self.draw_values(painter)
            painter.setPen(theme.pen(theme.TEXT, 1))
            x = self.point(self._tick, 0).x()
            painter.drawLine(QLineF(x, 0, x, self.height()))


class OddsGraph(TurnGraph):
    """A line about the even chance, with the losing move marked."""

    losing_tick: int | None = None  # before the move
    rival_color = theme.MUTED

    def draw_values(self, painter: QPainter) -> None:
        even = self.point(0, 0.5).y()
        painter.setPen(theme.EDGE)
        painter.drawLine(QLineF(0, even, self.width(), even))
        if not (line := self.points()):
            return
        area = QPolygonF([QPointF(line[0].x(), even), *line, QPointF(line[-1].x(), even)])
        for top, color in ((0, self.color), (even, self.rival_color)):
            painter.setClipRect(QRectF(0, top, self.width(), even))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.faded(color, 0.3))
            painter.drawPolygon(area)
            painter.setPen(theme.pen(color, 1))  # a wider one is slow over thousands of turns
            painter.drawPolyline(line)
        painter.setClipping(False)
        if (tick := self.losing_tick) is not None:
            before, after = (self.point(n, self.values[n] or 0) for n in (tick, tick + 1))
            painter.setPen(theme.pen(theme.RED, 2.5))
            painter.drawLine(before, after)
            painter.setBrush(theme.RED)
            painter.drawEllipse(before, 4, 4)
