"""The label beside each bike before the start: who rides it, and with which keys."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTransform

from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.hints import cap_width, draw_cap

CAP = 26  # px, in an arena 700 tall
GAP = 3
WIDEST_NAME = 180
SIDES = [  # of a bike, the most wanted first
    (x * flip_x, y * flip_y)
    for x, y in ((0, 1), (1, 0), (0.5, 1), (1, 0.5), (1, 1))
    for flip_y in (1, -1)
    for flip_x in (1, -1)
]


class Tag(NamedTuple):
    name: str
    color: QColor
    key_rows: Sequence[Sequence[str]] = ()


class PlacedTag(NamedTuple):
    tag: Tag
    box: QRectF


def place_tags(
    area: QRectF, tags: Sequence[Tag], bikes: Sequence[QRectF], hidden: Callable[[QRectF], int]
) -> list[PlacedTag]:
    """Each goes near its bike where `hidden` counts nothing under it, smaller if need be."""
    scale = max(0.8, max(area.width(), area.height()) / 700)
    placed: list[PlacedTag] = []

    def cost(option: PlacedTag) -> tuple[float, int]:
        taken = [*bikes, *(each.box for each in placed)]
        return sum(_overlap(option.box, other) for other in taken), hidden(option.box)

    def options(tag: Tag, bike: QRectF) -> Iterator[PlacedTag]:
        for form, zoom in ((tag, scale), (tag, scale * 0.75), (tag._replace(key_rows=()), 0.8)):
            for box in _places_beside(bike, _size_of(form) * zoom):
                yield PlacedTag(form, _inside(area, box))

    for tag, bike in zip(tags, bikes, strict=True):
        clear = (option for option in options(tag, bike) if not any(cost(option)))
        placed.append(next(clear, None) or min(options(tag, bike), key=cost))
    return placed


def _size_of(tag: Tag) -> QSizeF:
    name = QFontMetricsF(theme.font(14, bold=True)).horizontalAdvance(tag.name) + 2
    width = max([min(name, WIDEST_NAME), *map(_row_width, tag.key_rows)])
    height = (len(tag.key_rows) + 1) * (CAP + GAP) + 2 * GAP * bool(tag.key_rows)
    return QSizeF(width + 6 * GAP, height)


def _row_width(labels: Sequence[str]) -> float:
    return sum(cap_width(label, CAP) + GAP for label in labels) - GAP


def _places_beside(bike: QRectF, size: QSizeF) -> Iterator[QRectF]:
    """The nearest first."""
    middle = QRectF(bike.center() - QPointF(size.width(), size.height()) / 2, size)
    across, down = (bike.width() + size.width()) / 2, (bike.height() + size.height()) / 2
    for gap in (GAP, CAP / 2, CAP):
        for x, y in SIDES:
            yield middle.translated(x * (across + gap), y * (down + gap))


def _inside(area: QRectF, box: QRectF) -> QRectF:
    left = max(2 * GAP, min(box.left(), area.width() - box.width() - 2 * GAP))
    top = max(2 * GAP, min(box.top(), area.height() - box.height() - 2 * GAP))
    return QRectF(QPointF(left, top), box.size())


def _overlap(box: QRectF, other: QRectF) -> float:
    shared = box.intersected(other)
    return shared.width() * shared.height()


def draw_tag(painter: QPainter, placed: PlacedTag) -> None:
    tag, box = placed.tag, QRectF(QPointF(), _size_of(placed.tag))
    scale = placed.box.width() / box.width()
    painter.setTransform(QTransform(scale, 0, 0, scale, placed.box.x(), placed.box.y()))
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
