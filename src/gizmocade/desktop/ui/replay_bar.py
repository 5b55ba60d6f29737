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
    stretch_marked = Signal(object, object)  # its first and last tick, if the bar `can_mark`

    def __init__(self, describe: Callable[[int, int], str]) -> None:
        """`describe` puts a tick and the length into words."""
        super().__init__()
        self._describe = describe
        self._tick, self._length, self._speed = 0, 0, 1.0
        self._remark = ""
        self.can_mark = False
        """Whether dragging with Shift or the right button marks a stretch."""
        self.stretch: tuple[int, int] | None = None
        self._marking_from: int | None = None
        self.setFixedHeight(HEIGHT)
        self.setFont(theme.font(13))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Place in the replay")

    def show_place(self, tick: int, length: int, speed: float, remark: str = "") -> None:
        """A `remark` takes the place of the speed."""
        if (tick, length, speed, remark) != (self._tick, self._length, self._speed, self._remark):
            self._tick, self._length, self._speed, self._remark = tick, length, speed, remark
            self.update()

    def show_stretch(self, stretch: tuple[int, int] | None) -> None:
        self.stretch = stretch
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        marks = self.can_mark and (shifted or event.button() is Qt.MouseButton.RightButton)
        self._marking_from = self._tick_at(event) if marks else None
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.sought.emit(tick := self._tick_at(event))
        if self._marking_from is not None:
            self.stretch_marked.emit(*sorted((self._marking_from, tick)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_window()

    def fit_window(self) -> None:
        self.setFixedHeight(round(HEIGHT * bar_scale(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        track = self._track()
        knob = QPointF(self._x_of(self._tick), track.center().y())
        words = QRectF(0, 0, WORDS_WIDTH - 18, HEIGHT - 6)
        middle = Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.scale(bar_scale(self), bar_scale(self))
            painter.setPen(theme.MUTED)
            place = self._describe(self._tick, self._length)
            painter.drawText(words, middle | Qt.AlignmentFlag.AlignRight, place)
            words.moveLeft(track.right() + 18)
            painter.drawText(words, middle, self._remark or f"Speed ×{Fraction(self._speed)}")
            painter.fillRect(track, theme.EDGE)
            painter.fillRect(QRectF(track.topLeft(), QPointF(knob.x(), track.bottom())), theme.CYAN)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.stretch:
                left, right = map(self._x_of, self.stretch)
                painter.setPen(theme.pen(theme.YELLOW, 1.5))
                painter.setBrush(theme.faded(theme.YELLOW, 0.3))
                painter.drawRoundedRect(QRectF(left, knob.y() - 9, right - left, 18), 3, 3)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.TEXT)
            painter.drawEllipse(knob, 7, 7)

    def _tick_at(self, event: QMouseEvent) -> int:
        track = self._track()
        share = (event.position().x() / bar_scale(self) - track.x()) / track.width()
        return round(min(max(share, 0), 1) * self._length)

    def _x_of(self, tick: int) -> float:
        return self._track().x() + self._track().width() * tick / max(1, self._length)

    def _track(self) -> QRectF:
        return QRectF(
            WORDS_WIDTH, HEIGHT / 2 - 5, self.width() / bar_scale(self) - 2 * WORDS_WIDTH, 4
        )
