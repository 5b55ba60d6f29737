"""The label beside each bike before the start: who rides it, and with which keys."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.hints import cap_width, draw_cap

CAP = 26  # px, in an arena 700 tall
GAP = 3
WIDEST_NAME = 180


class Tag(NamedTuple):
    name: str
    color: QColor
    key_rows: Sequence[Sequence[str]] = ()


def draw_tags(
    painter: QPainter, area: QRectF, tags: Sequence[Tag], bikes: Sequence[QRectF], banner: QRectF
) -> None:
    """Put each tag on whichever side of its bike it hides least."""
    scale = max(0.8, max(area.width(), area.height()) / 700)
    taken = [*bikes, banner]
    for tag, bike in zip(tags, bikes, strict=True):
        size = _size_of(tag)
        places = [_inside(area, box) for box in _places_beside(bike, size * scale)]
        place = min(places, key=lambda box: sum(_overlap(box, other) for other in taken))
        taken.append(place)
        painter.save()
        painter.translate(place.topLeft())
        painter.scale(scale, scale)
        _draw_tag(painter, QRectF(QPointF(), size), tag)
        painter.restore()


def _size_of(tag: Tag) -> QSizeF:
    name = QFontMetricsF(theme.font(14, bold=True)).horizontalAdvance(tag.name) + 2
    width = max([min(name, WIDEST_NAME), *map(_row_width, tag.key_rows)])
    height = (len(tag.key_rows) + 1) * (CAP + GAP) + 2 * GAP * bool(tag.key_rows)
    return QSizeF(width + 6 * GAP, height)


def _row_width(labels: Sequence[str]) -> float:
    return sum(cap_width(label, CAP) + GAP for label in labels) - GAP


def _places_beside(bike: QRectF, size: QSizeF) -> list[QRectF]:
    across = (bike.width() + size.width()) / 2 + GAP
    down = (bike.height() + size.height()) / 2 + GAP
    middle = QRectF(bike.center() - QPointF(size.width(), size.height()) / 2, size)
    sides = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
    return [middle.translated(x * across, y * down) for x, y in sides]


def _inside(area: QRectF, box: QRectF) -> QRectF:
    left = max(2 * GAP, min(box.left(), area.width() - box.width() - 2 * GAP))
    top = max(2 * GAP, min(box.top(), area.height() - box.height() - 2 * GAP))
    return QRectF(QPointF(left, top), box.size())


def _overlap(box: QRectF, other: QRectF) -> float:
    shared = box.intersected(other)
    return shared.width() * shared.height()


def _draw_tag(painter: QPainter, box: QRectF, tag: Tag) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.FIELD, 0.85))
    painter.drawRoundedRect(box, 8, 8)
    painter.setPen(tag.color)
    painter.setFont(theme.font(14, bold=True))
    name = painter.fontMetrics().elidedText(tag.name, Qt.TextElideMode.ElideRight, WIDEST_NAME)
    painter.drawText(QRectF(0, 0, box.width(), CAP + GAP), Qt.AlignmentFlag.AlignCenter, name)
    for number, row in enumerate(tag.key_rows, 1):
        left = (box.width() - _row_width(row)) / 2
        for label in row:
            corner = QPointF(left, number * (CAP + GAP))
            left = draw_cap(painter, corner, label, tag.color, CAP).right() + GAP
