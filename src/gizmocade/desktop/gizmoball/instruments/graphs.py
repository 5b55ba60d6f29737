"""Drawing graphs against time."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gizmocade.desktop.gizmoball.instruments.series import SPANS, Graph, Series
from gizmocade.desktop.ui import theme

STROKE = 16  # points: Qt is slow to draw a long wide line

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def ticks_for(low: float, high: float, most: int) -> list[float]:
    """Round numbers that reach from one value to another in about so many steps at most."""
    high = max(high, low + 1e-3)
    power = 10 ** math.floor(math.log10((high - low) / most))
    step = next(power * size for size in (1, 2, 5, 10) if power * size * most >= high - low)
    first, last = math.floor(low / step + 1e-6), math.ceil(high / step - 1e-6)
    return [number * step for number in range(first, last + 1)]


def draw_graphs(
    painter: QPainter, box: QRectF, graphs: Sequence[Graph], now: float, size: float
) -> None:
    """One above another, on the same times. `size` is of the letters."""
    span = next((each for each in SPANS if now <= each), SPANS[-1])
    start, height = max(0, now - span), (box.height() - 1.5 * size) / len(graphs)
    seconds = [s for s in range(math.ceil(start), int(start + span) + 1) if s % (span // 5) == 0]
    for number, graph in enumerate(graphs):
        head = QRectF(box.left(), box.top() + number * height, box.width(), size * 2.7)
        _draw_heading(painter, head, graph, size)
        plot = QRectF(head.bottomLeft(), QPointF(head.right(), head.top() + height))
        plot.adjust(size * 3.4, size * 0.6, -size * 0.6, -size * 0.8)
        across = [plot.left() + (second - start) / span * plot.width() for second in seconds]
        painter.fillRect(plot, theme.NIGHT)
        painter.setPen(theme.pen(theme.EDGE, 1))
        painter.drawLines([QLineF(x, plot.top(), x, plot.bottom()) for x in across])
        _draw_plot(painter, plot, graph.lines, start, span, size)
    foot = QRectF(box.left(), plot.bottom() + size * 0.7, box.width(), size * 1.4)
    painter.setPen(theme.MUTED)
    painter.drawText(foot, _LEFT, "Time (s)")
    for second, x in zip(seconds, across, strict=True):
        if x > box.left() + size * 5.2:
            label = QRectF(x - size * 3, foot.top(), size * 6, foot.height())
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter, f"{second:,}")


def _draw_heading(painter: QPainter, box: QRectF, graph: Graph, size: float) -> None:
    """With each line's latest value below the title."""
    painter.setFont(theme.font(size, bold=True))
    painter.setPen(theme.TEXT)
    painter.drawText(box.adjusted(0, 0, 0, -size * 1.2), _LEFT, graph.title)
    room = box.adjusted(0, size * 1.4, 0, 0)
    labels = [f"{line.label} {_figure(line.values[-1])}" for line in graph.lines]
    needed = painter.fontMetrics().horizontalAdvance("    ".join(labels))
    painter.setFont(theme.font(size * min(0.9, room.width() / max(needed, 1)), bold=True))
    for line, label in zip(graph.lines, labels, strict=True):
        painter.setPen(line.color)
        room.setRight(painter.drawText(room, _RIGHT, label).left() - size * 0.7)


def _draw_plot(
    painter: QPainter, plot: QRectF, lines: list[Series], start: float, span: float, size: float
) -> None:
    low = min([0.0, *(min(line.values) for line in lines)])
    high = max([low + 1e-3 if lines else 1, 0.0, *(max(line.values) * 1.02 for line in lines)])
    ticks = ticks_for(low, high, max(2, min(5, int(plot.height() / size / 1.8))))
    up, across = plot.height() / (ticks[-1] - ticks[0]), plot.width() / span
    left, zero = plot.left() - start * across, plot.bottom() + ticks[0] * up
    painter.setFont(theme.font(size * 0.85))
    for tick in ticks:
        y = zero - tick * up
        painter.setPen(theme.pen(theme.EDGE if tick else theme.MUTED, 1))
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
        painter.setPen(theme.MUTED)
        label = QRectF(plot.left() - size * 6, y - size, size * 5.6, 2 * size)
        painter.drawText(label, _RIGHT, f"{tick:,.5g}" if abs(tick) < 1e5 else f"{tick:.2g}")
    for _, color, times, values in reversed(lines):
        pairs = zip(times, values, strict=True)
        points = [QPointF(left + time * across, zero - value * up) for time, value in pairs]
        painter.setPen(theme.pen(color, max(1.5, size / 7)))
        for first in range(0, len(points) - 1, STROKE):
            painter.drawPolyline(points[first : first + STROKE + 1])
        painter.setBrush(color)
        painter.drawEllipse(points[-1], size / 6, size / 6)


def _figure(value: float) -> str:
    return f"{value:,.{2 if abs(value) < 100 else 1 if abs(value) < 1000 else 0}f}"
