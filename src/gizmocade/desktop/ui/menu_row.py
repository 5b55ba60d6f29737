"""One row of a menu: how it is drawn, and how the mouse works it."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.menu import Row
from gizmocade.core.text import printable
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme

ROW_HEIGHT = 32  # px, in the smallest window; the whole menu grows from there


class RowWidget(SafeOverrides, QWidget):
    clicked = Signal(int)  # -1 on the left arrow, else 1

    def __init__(self, row: Row, color: QColor = theme.TEXT) -> None:
        super().__init__()
        self.row = row
        self._color = color
        self._pointer_when_shown = QCursor.pos()
        self._is_sliding = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def refresh(self) -> None:
        row = self.row
        self.setEnabled(row.enabled)
        self.setVisible(row.visible)
        self.setAccessibleName(f"{row.name}: {row.value()}" if row.value() else row.name)
        self.setAccessibleDescription(row.about)
        self.update()

    @property
    def is_lit(self) -> bool:
        """Unlike `hasFocus`, also in a window that gets keys without being the active one."""
        return self.window().focusWidget() is self

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Qt also reports a move when a menu opens under a pointer that is lying still.
        if event.globalPosition().toPoint() != self._pointer_when_shown:
            self.setFocus()
            (self.parentWidget() or self).update()
        if self._is_sliding and event.buttons() & Qt.MouseButton.LeftButton:
            self._slide_to(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._pointer_when_shown = QCursor.pos()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        x, track = event.position().x(), self._track()
        self._is_sliding = bool(self.row.slider) and track.left() <= x <= track.right()
        if self._is_sliding:
            self._slide_to(event)
        else:
            on_left_arrow = abs(x - self._value_box().left()) < self.height()
            self.clicked.emit(-1 if on_left_arrow else 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        align, unit, lit = Qt.AlignmentFlag, self.height() / ROW_HEIGHT, self.is_lit
        row, box = self.row, self._value_box()
        plate = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with theme.smooth_painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            painter.setPen(theme.pen(theme.CYAN if lit else theme.GRID, 1.5 if lit else 1))
            painter.setBrush(theme.mixed(theme.PANEL, theme.CYAN, 0.1 * lit))
            painter.drawRoundedRect(plate, 6 * unit, 6 * unit)
            painter.setPen(self._color)
            painter.setFont(theme.font(13 * unit, bold=self._color != theme.TEXT))
            painter.drawText(plate.adjusted(11 * unit, 0, 0, 0), align.AlignVCenter, row.name)
            painter.setFont(theme.font(13 * unit))
            painter.setPen(theme.CYAN if lit else theme.MUTED)
            room = round(box.width() - 22 * unit * bool(row.change))
            value = painter.fontMetrics().elidedText(
                printable(row.value()), Qt.TextElideMode.ElideMiddle, room
            )
            side = align.AlignHCenter if row.change else align.AlignRight
            if row.slider:
                self._draw_slider(painter, row.slider.level(), value)
            else:
                painter.drawText(box, align.AlignVCenter | side, value)
            if row.change:
                painter.setFont(theme.font(18 * unit, bold=True))
                arrows = box.translated(0, -1.5 * unit)
                painter.drawText(arrows, align.AlignVCenter | align.AlignLeft, "‹")
                painter.drawText(arrows, align.AlignVCenter | align.AlignRight, "›")

    def _draw_slider(self, painter: QPainter, level: float, value: str) -> None:
        track, ink = self._track(), painter.pen().color()
        words = self._value_box().adjusted(0, 0, -self.height() / 2, 0)
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, value)
        start, thickness = QPointF(track.left(), track.center().y()), self.height() / 7
        knob = start + QPointF(track.width() * level, 0)
        painter.save()
        for end, color in (start + QPointF(track.width(), 0), theme.EDGE), (knob, ink):
            painter.setPen(theme.pen(color, thickness))
            painter.drawLine(start, end)
        painter.drawEllipse(knob, thickness, thickness)
        painter.restore()

    def _slide_to(self, event: QMouseEvent) -> None:
        if slider := self.row.slider:
            track = self._track()
            slider.set_level(min(1, max(0, (event.position().x() - track.left()) / track.width())))

    def _track(self) -> QRectF:
        """A slider's, between the left arrow and the value."""
        return self._value_box().adjusted(self.height() * 0.8, 0, -self.height() * 2.3, 0)

    def _value_box(self) -> QRectF:
        left = self.width() * 0.33
        return QRectF(left, 0, self.width() - left - self.height() / 3, self.height())
