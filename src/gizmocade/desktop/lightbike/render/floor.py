"""The empty arena: its grid and its walls."""

import re
from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from gizmocade.desktop.ui import theme
from gizmocade.lightbike.maps.arena import WALL, Map

WALL_COLOR = theme.mixed(theme.FIELD, theme.VIOLET, 0.16)
GRID_LINES = 25  # about this many across the arena
# Layers of light along a wall: how far each reaches, in the arena's px, and its brightness.
EDGE_GLOW = ((9, 0.04), (6, 0.09), (3.5, 0.22), (1.2, 0.95))

_RUN = re.compile(rb"[^\0]+")


def paint_floor(arena: Map, size: QSize) -> QImage:
    """`size` is in device pixels."""
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(theme.FIELD)
    rows = [arena.walls[at : at + arena.width] for at in range(0, len(arena.walls), arena.width)]
    columns = [arena.walls[x :: arena.width] for x in range(arena.width)]
    edges = [QLineF(start, y, end, y) for y, start, end in _edges(rows)]
    edges += [QLineF(x, start, x, end) for x, start, end in _edges(columns)]
    with QPainter(image) as painter:
        painter.scale(size.width() / arena.width, size.height() / arena.height)
        painter.setPen(QPen(theme.GRID, 0))
        painter.drawLines(list(_grid(arena)))
        for y, row in enumerate(rows):
            for run in _RUN.finditer(row):
                painter.fillRect(QRectF(run.start(), y, len(run[0]), 1), WALL_COLOR)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Lighten)
        pixel = arena.width / size.width()
        for reach, brightness in EDGE_GLOW:
            color = theme.mixed(theme.FIELD, theme.VIOLET, brightness)
            thickness = 2 * max(1, round(reach / arena.cell_size / pixel)) * pixel
            painter.setPen(QPen(color, thickness, c=Qt.PenCapStyle.SquareCap))
            painter.drawLines(edges)
    return image


def _grid(arena: Map) -> Iterator[QLineF]:
    spacing = max(1, round(max(arena.width, arena.height) / GRID_LINES))
    for x in range(arena.width % spacing // 2, arena.width, spacing):
        yield QLineF(x, 0, x, arena.height)
    for y in range(arena.height % spacing // 2, arena.height, spacing):
        yield QLineF(0, y, arena.width, y)


def _edges(rows: list[bytes]) -> Iterator[tuple[int, int, int]]:
    """Where open cells meet a wall or the outside, between rows: (row, start, end)."""
    outside = bytes([WALL]) * len(rows[0])
    for number, (above, below) in enumerate(pairwise([outside, *rows, outside])):
        differences = (int.from_bytes(above) ^ int.from_bytes(below)).to_bytes(len(above))
        for run in _RUN.finditer(differences):
            yield number, run.start(), run.end()
