"""Parts drawn once at one zoom. Painters take device pixels from the board's top left."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from gizmocade.desktop.gizmoball.render.parts.catalog import PART_LOOKS, draw_parts
from gizmocade.desktop.gizmoball.render.parts.index import PartIndex, painted_box
from gizmocade.desktop.gizmoball.render.strokes import in_cells
from gizmocade.desktop.gizmoball.render.tiles import (
    LARGEST_SPRITE,
    MOST_SPRITE_PIXELS,
    MOST_TILES,
    box_under,
    pixels_of,
    tiles_under,
)
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.pinball.part import Part

FLASH = None
"""In place of a pose."""


class PartSprites:
    """A picture for each pose of a part, and one for its flash."""

    def __init__(self, cell: float, *, vectors: bool = False) -> None:
        self._cell = cell
        self._largest = 0 if vectors else LARGEST_SPRITE
        self._sprites: dict[tuple[Part, float | None], tuple[QPoint, QPixmap]] = {}
        self._pixels = 0

    def stamp(self, painter: QPainter, part: Part, pose: float | None) -> None:
        if sprite := self._sprites.get((part, pose)) or self._make(part, pose):
            painter.drawPixmap(*sprite)
        else:
            self._draw(painter, part, pose)

    def prepare(self, wanted: Iterator[tuple[Part, float | None]]) -> None:
        """Make the next picture that is missing, unless that might crowd out those in use."""
        if self._pixels < MOST_SPRITE_PIXELS / 2:
            for part, pose in wanted:
                if (part, pose) not in self._sprites and self._make(part, pose):
                    return

    def _make(self, part: Part, pose: float | None) -> tuple[QPoint, QPixmap] | None:
        pixels = pixels_of(painted_box(part), self._cell, 2)
        if (size := pixels.width() * pixels.height()) > self._largest:
            return None
        self._pixels += size
        if self._pixels > MOST_SPRITE_PIXELS:
            self._sprites, self._pixels = {}, size
        image = theme.blank_pixmap(QSizeF(pixels.size()))
        with QPainter(image) as painter:
            painter.translate(-pixels.topLeft())
            self._draw(painter, part, pose)
        return self._sprites.setdefault((part, pose), (pixels.topLeft(), image))

    def _draw(self, painter: QPainter, part: Part, pose: float | None) -> None:
        with in_cells(painter, self._cell):
            if pose is FLASH:
                PART_LOOKS[part.kind].flash(painter, part)
            else:
                PART_LOOKS[part.kind].posed(painter, part, pose)


class Overhead:
    """What is still in the parts that balls pass under, cached in see-through tiles."""

    def __init__(self, parts: tuple[Part, ...]) -> None:
        self._index = PartIndex(parts)
        self._cell = 0.0
        self._tiles: dict[tuple[int, int], QPixmap | None] = {}

    def paint(self, painter: QPainter, cell: float, pixels: QRect, *, vectors: bool) -> None:
        if vectors:
            draw_parts(painter, cell, self._index.parts, at_rest=False)
            return
        if cell != self._cell or len(self._tiles) > MOST_TILES:
            self._cell, self._tiles = cell, {}
        for column, row, tile in tiles_under(pixels):
            if (column, row) not in self._tiles:
                self._tiles[column, row] = self._make(tile)
            if image := self._tiles[column, row]:
                painter.drawPixmap(tile.topLeft(), image)

    def _make(self, tile: QRect) -> QPixmap | None:
        if not (parts := self._index.within(box_under(tile, self._cell, 2))):
            return None
        image = theme.blank_pixmap(QSizeF(tile.size()))
        with QPainter(image) as painter:
            painter.translate(-tile.topLeft())
            draw_parts(painter, self._cell, parts, at_rest=False)
        return image


# Kept apart from any one run, so that a seek or a restart draws nothing again.
part_sprites_at = lru_cache(maxsize=2)(PartSprites)
overhead_of = lru_cache(maxsize=2)(Overhead)
