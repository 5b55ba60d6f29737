"""The column beside the board that holds the graphs and the log of events."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.instruments.graphs import draw_graphs
from gizmocade.desktop.gizmoball.instruments.series import graphs_of
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.board import Board

if TYPE_CHECKING:
    from gizmocade.gizmoball.instruments.observer import Observer

MOST_WIRES = 6  # that are listed for one event
LOG_SHARE = 0.36  # of the height, below graphs

_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Dock(SafeOverrides, QWidget):
    """The graphs and the log. Its letters grow with the window, to be read across a room."""

    def __init__(self, board: Board, parent: QWidget) -> None:
        super().__init__(parent)
        self.observer: Observer | None = None
        self.has_graphs = self.has_log = False
        self.remark = ""
        """What the panel would say, if this has taken its place."""
        self.scrolled = 0
        """Lines of the log, back from the newest."""
        self._board = board
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName("Instruments")
        self.hide()

    def log_lines(self) -> Iterator[tuple[str, str, QColor]]:
        """A time, words and a colour for each, the newest first."""
        for time, source, event, wires, remark in (
            reversed(self.observer.log.entries) if self.observer else ()
        ):
            if len(wires) > MOST_WIRES:
                yield "", f"   → and {len(wires) - MOST_WIRES:,} more", theme.GREEN
            for wire in reversed(wires[:MOST_WIRES]):
                yield "", f"   → {wire.consumer} {self._board.action_of(wire)}", theme.GREEN
            color = theme.TEXT if wires else theme.MUTED
            yield f"{time:,.3f}", f"{source} {event} {remark}".strip(), color

    def wheelEvent(self, event: QWheelEvent) -> None:
        wanted = max(0, self.scrolled + round(event.angleDelta().y() / 40))
        self.scrolled = max(0, sum(1 for _ in islice(self.log_lines(), wanted + 1)) - 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = max(11, min(self.width() / 33, self.height() / 42))
        with theme.smooth_painter(self) as painter:
            painter.fillRect(self.rect(), theme.NIGHT)
            painter.setPen(theme.pen(theme.EDGE, 1))
            painter.setBrush(theme.PANEL)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)
            box = QRectF(self.rect()).adjusted(size, size * 0.6, -size, -size * 0.6)
            if self.has_graphs:
                upper = box.adjusted(0, 0, 0, -box.height() * LOG_SHARE * self.has_log)
                self._draw_graphs(painter, upper, size)
                box.setTop(upper.bottom())
            if self.has_log:
                self._draw_log(painter, box, size)

    def _draw_graphs(self, painter: QPainter, box: QRectF, size: float) -> None:
        observer = self.observer
        track = observer.tracks.get(observer.tracks.chosen or 0) if observer else None
        caption = f"Ball {printable(track.name)}" if track else "No ball"
        box = _below_caption(painter, box, caption, self.remark, size)
        if observer and track:
            now = observer.timeline.session.simulation.time
            graphs = graphs_of(observer.tracks, track, now, self._board.height)
            draw_graphs(painter, box, graphs, now, size)

    def _draw_log(self, painter: QPainter, box: QRectF, size: float) -> None:
        remark = "" if self.has_graphs else self.remark
        remark = f"{self.scrolled:,} lines back" if self.scrolled else remark
        box = _below_caption(painter, box, "Events, by time in seconds", remark, size)
        row = QRectF(box.left(), box.top(), box.width(), size * 1.35)
        room = max(0, int(box.height() / row.height()))
        lines = [*islice(self.log_lines(), self.scrolled, self.scrolled + room)]
        painter.setFont(theme.font(size * 0.92))
        for time, words, color in reversed(lines or [("", "Nothing yet", theme.MUTED)]):
            painter.setPen(theme.MUTED)
            clock = QRectF(row.left(), row.top(), size * 4.2, row.height())
            painter.drawText(clock, _MIDDLE | Qt.AlignmentFlag.AlignRight, time)
            painter.setPen(color)
            painter.drawText(row.adjusted(size * 5, 0, 0, 0), _MIDDLE, printable(words))
            row.translate(0, row.height())


def _below_caption(
    painter: QPainter, box: QRectF, caption: str, remark: str, size: float
) -> QRectF:
    line = QRectF(box.left(), box.top(), box.width(), size * 2)
    painter.setFont(theme.font(size, bold=True))
    painter.setPen(theme.YELLOW)
    said = painter.drawText(line, _MIDDLE | Qt.AlignmentFlag.AlignRight, remark)
    painter.setPen(theme.CYAN)
    room = int(line.width() - said.width() - size)
    caption = painter.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideRight, room)
    painter.drawText(line, _MIDDLE, caption)
    return box.adjusted(0, line.height(), 0, 0)
