"""The bar under a replay, which shows the place in it and can be dragged."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.hints import bar_scale

HEIGHT = 30
WORDS_WIDTH = 210  # at each end


class ReplayBar(SafeOverrides, QWidget):
    sought = Signal(object)  # a tick, which may not fit the int of a signal

    def __init__(self, describe: Callable[[int, int], str]) -> None:
        """`describe` puts a tick and the length into words."""
        super().__init__()
        self._describe = describe
        self._tick, self._length, self._speed = 0, 0, 1.0
        self.setFixedHeight(HEIGHT)
        self.setFont(theme.font(13))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Place in the replay")

    def show_place(self, tick: int, length: int, speed: float) -> None:
        if (tick, length, speed) != (self._tick, self._length, self._speed):
            self._tick, self._length, self._speed = tick, length, speed
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        track = self._track()
        share = (event.position().x() / bar_scale(self) - track.x()) / track.width()
        self.sought.emit(round(min(max(share, 0), 1) * self._length))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(round(HEIGHT * bar_scale(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        track = self._track()
        share = self._tick / max(1, self._length)
        knob = QPointF(track.x() + track.width() * share, track.center().y())
        words = QRectF(0, 0, WORDS_WIDTH - 18, HEIGHT - 6)
        middle = Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.scale(bar_scale(self), bar_scale(self))
            painter.setPen(theme.MUTED)
            place = self._describe(self._tick, self._length)
            painter.drawText(words, middle | Qt.AlignmentFlag.AlignRight, place)
            words.moveLeft(track.right() + 18)
            painter.drawText(words, middle, f"Speed ×{Fraction(self._speed)}")
            painter.fillRect(track, theme.EDGE)
            painter.fillRect(QRectF(track.topLeft(), QPointF(knob.x(), track.bottom())), theme.CYAN)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.TEXT)
            painter.drawEllipse(knob, 7, 7)

    def _track(self) -> QRectF:
        return QRectF(
            WORDS_WIDTH, HEIGHT / 2 - 5, self.width() / bar_scale(self) - 2 * WORDS_WIDTH, 4
        )
