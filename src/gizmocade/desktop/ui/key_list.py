"""Keys and their meanings, in as many columns as fit."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.hints import CAP_HEIGHT, cap_width, draw_cap

NARROWEST_COLUMN = 270  # px, as are the rest, before scaling
CAPS_SHARE = 0.42  # of a column
GAP = 3
TEXT_SIZE = 13
WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter


class KeyLine(NamedTuple):
    caps: Sequence[str]
    meaning: str
    action: Callable[[], object] | None = None  # for a click


class PlacedLine(NamedTuple):
    line: KeyLine
    box: QRectF
    caps: list[QPointF]  # from the box's corner


class KeyList(SafeOverrides, QWidget):
    def __init__(self, lines: Sequence[KeyLine]) -> None:
        super().__init__()
        self.lines = lines
        self.placed: list[PlacedLine] = []
        self._scale = 1.0
        self._hovered: PlacedLine | None = None
        self.setMouseTracking(True)
        self.setAccessibleDescription(", ".join(f"{' '.join(c)}: {m}" for c, m, _ in lines))

    def fit(self, width: int, scale: float) -> None:
        """The lines run down one column, and then down the next."""
        self._scale, self.placed = scale, []
        columns = max(1, int(width / scale / NARROWEST_COLUMN))
        column_width, rows = width / scale / columns, math.ceil(len(self.lines) / columns)
        top = 0.0
        for number, line in enumerate(self.lines):
            column, row = divmod(number, rows)
            corner = QPointF(column * column_width, top if row else 0)
            self.placed.append(placed := _placed(line, corner, column_width))
            top = placed.box.bottom()
        height = max((each.box.bottom() for each in self.placed), default=0)
        self.setFixedSize(width, math.ceil(height * scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        with theme.smooth_painter(self) as painter:
            painter.scale(self._scale, self._scale)
            painter.setFont(theme.font(TEXT_SIZE))
            for placed in self.placed:
                line, box, caps = placed
                if placed is self._hovered:
                    painter.fillRect(box, theme.GRID)
                for label, at in zip(line.caps, caps, strict=True):
                    draw_cap(painter, box.topLeft() + at, label)
                painter.setPen(theme.CYAN if placed is self._hovered else theme.TEXT)
                painter.drawText(_room_for_words(box), WRAPPED, line.meaning)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._usable_at(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        placed = self._usable_at(event)
        if event.button() is Qt.MouseButton.LeftButton and placed and placed.line.action:
            placed.line.action()

    def _usable_at(self, event: QMouseEvent) -> PlacedLine | None:
        point = event.position() / self._scale
        return next((p for p in self.placed if p.line.action and p.box.contains(point)), None)

    def _hover(self, placed: PlacedLine | None) -> None:
        if placed is not self._hovered:
            self._hovered, shapes = placed, Qt.CursorShape
            self.setCursor(shapes.PointingHandCursor if placed else shapes.ArrowCursor)
            self.update()


def _placed(line: KeyLine, corner: QPointF, width: float) -> PlacedLine:
    """Its caps end where its words begin, and each wrap in their own part of the column."""
    room, rows = width * CAPS_SHARE, list[list[float]]()
    for size in (cap_width(label) + GAP for label in line.caps):
        if not rows or sum(rows[-1]) + size > room:
            rows.append([])
        rows[-1].append(size)
    caps = [
        QPointF(room - sum(row[place:]), GAP + number * (CAP_HEIGHT + GAP))
        for number, row in enumerate(rows)
        for place in range(len(row))
    ]
    box = QRectF(corner.x(), corner.y(), width, GAP + len(rows) * (CAP_HEIGHT + GAP))
    metrics = QFontMetricsF(theme.font(TEXT_SIZE))
    words = metrics.boundingRect(_room_for_words(box), WRAPPED, line.meaning)
    box.setHeight(max(box.height(), words.height() + 2 * GAP))
    return PlacedLine(line, box, caps)


def _room_for_words(box: QRectF) -> QRectF:
    return box.adjusted(box.width() * CAPS_SHARE + 2 * GAP, 0, -GAP, 0)
