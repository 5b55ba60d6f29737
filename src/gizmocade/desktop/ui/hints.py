"""Key caps, and the bar that shows a screen's keys."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.controls import Hint
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme

CAP_HEIGHT = 22
ROW_HEIGHT = 28
MARGIN = 5
SPACING = 18
EVEN_SLACK = 70  # about half a hint
UNSCALED_WIDTH = 1500  # px


def bar_scale(bar: QWidget) -> float:
    """How much a bar's contents are magnified, so that they stay legible in a large window."""
    return max(1.0, bar.window().width() / UNSCALED_WIDTH)


@lru_cache(1024)
def cap_width(label: str, height: float = CAP_HEIGHT) -> float:
    text = QFontMetricsF(theme.font(height * 0.54, bold=True)).horizontalAdvance(label)
    return max(height, text + height * 0.5)


def draw_cap(
    painter: QPainter,
    top_left: QPointF,
    label: str,
    color: QColor = theme.TEXT,
    height: float = CAP_HEIGHT,
) -> QRectF:
    """Draw a key as it looks on a keyboard, and return where it is."""
    cap = QRectF(top_left.x(), top_left.y(), cap_width(label, height), height)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.pen(theme.faded(color, 0.45), 1))
    painter.setBrush(theme.PANEL)
    painter.drawRoundedRect(cap.adjusted(0.5, 0.5, -0.5, -0.5), height / 5, height / 5)
    painter.setPen(color)
    painter.setFont(theme.font(height * 0.54, bold=True))
    painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, label)
    painter.restore()
    return cap


class HintBar(SafeOverrides, QWidget):
    """Centred hints, on as many rows as they need."""

    def __init__(self) -> None:
        super().__init__()
        self._hints: list[Hint] = []
        self._boxes: list[QRectF] = []  # one for each hint
        self.setFont(theme.font(13))
        self.setMouseTracking(True)
        self.setAccessibleName("Keys")

    def set_hints(self, hints: Sequence[Hint]) -> None:
        looks_same = [(h.keys, h.meaning) for h in hints] == [
            (h.keys, h.meaning) for h in self._hints
        ]
        self._hints = list(hints)
        self.setVisible(bool(hints))
        if looks_same:
            return
        self.setAccessibleDescription(", ".join(f"{h.keys}: {h.meaning}" for h in hints))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.FIELD)
            painter.fillRect(0, 0, self.width(), 1, theme.GRID)
            painter.scale(bar_scale(self), bar_scale(self))
            painter.setPen(theme.MUTED)
            for box, hint in zip(self._boxes, self._hints, strict=True):
                left = box.left()
                for label in hint.keys.split(" "):
                    left = draw_cap(painter, QPointF(left, box.top()), label).right() + 3
                words = QRectF(left + 4, box.top(), box.width(), box.height())
                painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, hint.meaning)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._action_at(event) else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (action := self._action_at(event)):
            action()

    def _action_at(self, event: QMouseEvent) -> Callable[[], object] | None:
        point = event.position() / bar_scale(self)
        placed = zip(self._boxes, self._hints, strict=True)
        return next((hint.action for box, hint in placed if box.contains(point)), None)

    def _arrange(self) -> None:
        room = self.width() / bar_scale(self)
        rows = self._rows_within(room - SPACING)
        if rows[1:]:  # evenly, so that no hint is left alone
            share = self._width_of(self._hints) / len(rows) + EVEN_SLACK
            even = self._rows_within(min(share, room - SPACING))
            rows = even if len(even) == len(rows) else rows
        self._boxes = []
        for number, row in enumerate(rows):
            left = round((room - self._width_of(row)) / 2)
            top = MARGIN + number * ROW_HEIGHT + (ROW_HEIGHT - CAP_HEIGHT) // 2
            for hint in row:
                width = round(self._width_of([hint]))
                self._boxes.append(QRectF(left, top, width, CAP_HEIGHT))
                left += width + SPACING
        self.setFixedHeight(round((len(rows) * ROW_HEIGHT + 2 * MARGIN) * bar_scale(self)))
        self.update()

    def _rows_within(self, room: float) -> list[list[Hint]]:
        rows: list[list[Hint]] = [[]]
        used = 0.0
        for hint in self._hints:
            used += (width := self._width_of([hint]) + SPACING)
            if rows[-1] and used - SPACING > room:
                rows.append([])
                used = width
            rows[-1].append(hint)
        return rows

    def _width_of(self, row: Sequence[Hint]) -> float:
        caps = sum(cap_width(label) + 3 for hint in row for label in hint.keys.split(" "))
        words = sum(self.fontMetrics().horizontalAdvance(hint.meaning) + 4 for hint in row)
        return caps + words + SPACING * (len(row) - 1)
