"""The tiles and sprites that pictures are cached in, in device pixels from the board's top left."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.shapes import Box

TILE = 256  # device px
MOST_TILES = 400  # twice a 4K screen
LARGEST_SPRITE = 1_500_000  # device px²
MOST_SPRITE_PIXELS = 16_000_000


def tiles_under(pixels: QRect) -> Iterator[tuple[int, int, QRect]]:
    for row in range(pixels.top() // TILE, pixels.bottom() // TILE + 1):
        for column in range(pixels.left() // TILE, pixels.right() // TILE + 1):
            yield column, row, QRect(column * TILE, row * TILE, TILE, TILE)


def pixels_of(box: Box, cell: float, margin: int = 0) -> QRect:
    left, top, right, bottom = (side * cell for side in box)
    pixels = QRectF(left, top, right - left, bottom - top).toAlignedRect()
    return pixels.adjusted(-margin, -margin, margin, margin)


def box_under(pixels: QRect, cell: float, margin: float = 0) -> Box:
    near = QRectF(pixels).adjusted(-margin, -margin, margin, margin)
    return near.left() / cell, near.top() / cell, near.right() / cell, near.bottom() / cell


@contextmanager
def on_field(painter: QPainter, board: Board, cell: float) -> Iterator[None]:
    """Cut off what sticks out of the board."""
    painter.save()
    if board.part_count:
        field = pixels_of((0, 0, board.width, board.height), cell)
        painter.setClipRect(field, Qt.ClipOperation.IntersectClip)
    yield
    painter.restore()
