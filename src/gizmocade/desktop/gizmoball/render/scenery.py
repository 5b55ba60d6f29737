"""What stands still: the playfield, its outer walls and its gizmos, cached in tiles."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import reduce

from PySide6.QtCore import QLineF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from gizmocade.desktop.gizmoball.render.ball_sprites import BallBatch
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.gizmoball.render.parts.catalog import draw_parts, is_overhead
from gizmocade.desktop.gizmoball.render.parts.index import PartIndex, painted_box
from gizmocade.desktop.gizmoball.render.pieces import (
    DETAILED_CELL,
    Sprites,
    placed_pieces,
    sprites_at,
)
from gizmocade.desktop.gizmoball.render.strokes import GLOW_REACH, shade
from gizmocade.desktop.gizmoball.render.tiles import (
    MOST_TILES,
    TILE,
    box_under,
    on_field,
    pixels_of,
    tiles_under,
)
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import Ball, Gizmo
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box

FEW_PARTS = 8  # of more changes than this, the box around them all is redrawn
RIM = theme.VIOLET
EDITOR_GRID = theme.GRID.lighter(125)
FAINT_GRID = shade(theme.GRID, 0.55)


def rim_width(cell: float) -> float:
    """Of the outer walls' tube, in device pixels."""
    return min(max(cell * 0.09, 1.5), 4.5)


def draw_field(
    painter: QPainter, board: Board, cell: float, area: QRectF, *, building: bool = False
) -> None:
    """Draw the empty playfield, with a painter that takes pixels from the board's top left."""
    field = QRectF(0, 0, board.width * cell, board.height * cell)
    painter.fillRect(area, theme.NIGHT)
    width = rim_width(cell)
    if not field.contains(area):
        rim = QPainterPath()
        rim.addRect(field.adjusted(-width / 2, -width / 2, width / 2, width / 2))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        theme.stroke_neon(painter, rim, RIM, width)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    seen = field & area
    if seen.isEmpty():
        return
    painter.fillRect(seen, theme.FIELD)
    if building or not board.part_count:  # parts do not keep to the grid
        _draw_grid(painter, field, cell, seen, EDITOR_GRID if building else FAINT_GRID)


def _draw_grid(painter: QPainter, field: QRectF, cell: float, seen: QRectF, color: QColor) -> None:
    gap = cell if cell >= DETAILED_CELL else cell * 10
    columns = range(max(1, math.floor(seen.left() / gap)), math.ceil(seen.right() / gap))
    rows = range(max(1, math.floor(seen.top() / gap)), math.ceil(seen.bottom() / gap))
    lines = [QLineF(n * gap, 0, n * gap, field.height() - 1) for n in columns]
    lines += [QLineF(0, n * gap, field.width() - 1, n * gap) for n in rows]
    painter.setPen(color)
    painter.drawLines(lines)


def draw_table(
    painter: QPainter,
    board: Board,
    sprites: Sprites,
    gizmos: Iterable[Gizmo],
    parts: Sequence[Part],
    *,
    at_rest: bool,
) -> None:
    """Draw those of some gizmos and parts that are under the balls."""
    low = [part for part in parts if not is_overhead(part)]
    artwork = [part for part in low if part.kind.is_decoration]
    rest = [part for part in low if not part.kind.is_decoration]
    with on_field(painter, board, sprites.cell):
        draw_parts(painter, sprites.cell, artwork, at_rest=at_rest)
    sprites.draw(painter, placed_pieces(gizmos))
    with on_field(painter, board, sprites.cell):
        draw_parts(painter, sprites.cell, rest, at_rest=at_rest)


def draw_upper(
    painter: QPainter,
    board: Board,
    cell: float,
    balls: Collection[Ball],
    parts: Iterable[Part],
    total: int,
    *,
    vectors: bool = False,
) -> None:
    """Draw balls at rest, and those of some parts that are over the balls on the table."""
    radius = board.settings.ball_radius
    low, high = ([b for b in balls if b.layer == layer] for layer in ("table", "ramp"))
    BallBatch.of(low, total, radius).draw(painter, cell, vectors=vectors)
    with on_field(painter, board, cell):
        draw_parts(painter, cell, filter(is_overhead, parts), at_rest=True)
    BallBatch.of(high, total, radius).draw(painter, cell, vectors=vectors)


class Scenery:
    """Draws only the tiles that are looked at, and keeps them until the zoom changes.

    While `building`, the grid is plainer to see, and rule parts and all that moves are scenery too.
    """

    def __init__(self, board: Board, *, building: bool = False) -> None:
        self._board = board
        self._building = building
        self._cell = 0.0
        self._parts: PartIndex | None = None
        self._balls = 0  # counted once for all the tiles, so that they agree on how balls look
        self._tiles: dict[tuple[int, int], QPixmap] = {}

    def paint(self, painter: QPainter, camera: Camera, area: QRectF) -> None:
        """Cover an area of a widget, all of it opaquely."""
        if camera.cell != self._cell or len(self._tiles) > MOST_TILES:
            self._cell = camera.cell
            self._tiles.clear()
        if not self._tiles:
            self._balls = self._board.ball_count
        painter.save()
        camera.apply_pixels(painter)
        lit = pixels_of((0, 0, self._board.width, self._board.height), self._cell, 20)
        for column, row, tile in tiles_under(pixels_of(camera.box_of(area), self._cell)):
            if not tile.intersects(lit):
                painter.fillRect(tile, theme.NIGHT)
                continue
            if (column, row) not in self._tiles:
                self._tiles[column, row] = QPixmap(TILE, TILE)
                self._draw(self._tiles[column, row], tile, tile)
            painter.drawPixmap(tile.topLeft(), self._tiles[column, row])
        painter.restore()

    def refresh(self, box: Box | None = None) -> None:
        """What is in a box has changed. With no box, anything may have."""
        if box is None:
            self._parts = None
            self._tiles.clear()
            return
        self.refresh_parts()
        self._redraw(pixels_of(box, self._cell, math.ceil((1 + GLOW_REACH) * self._cell) + 2))

    def refresh_parts(self) -> None:
        """Redraw where parts have come, gone or changed, as far as they paint and no further."""
        before = self._parts
        if not (before and (before.parts or self._board.part_count)):
            return
        if (parts := list(self._board.parts.values())) == before.parts:
            return
        self._parts = PartIndex(parts)
        changed = {*before.parts} ^ {*parts}
        patches: list[QRect] = []
        for part in changed:
            patch = pixels_of(painted_box(part), self._cell, 2)
            joined = [
                each for each in patches if len(changed) > FEW_PARTS or each.intersects(patch)
            ]
            patches = [each for each in patches if each not in joined]
            patches.append(reduce(QRect.united, joined, patch))
        for patch in patches:
            self._redraw(patch)

    def _redraw(self, stale: QRect) -> None:
        touched: dict[tuple[int, int], QRect] = {}
        for column, row in list(self._tiles):
            tile = QRect(column * TILE, row * TILE, TILE, TILE)
            if stale.contains(tile):
                del self._tiles[column, row]
            elif stale.intersects(tile):
                touched[column, row] = tile
        exact = self._cell % 1 == 0  # or sprites round differently from another origin
        if exact and len(touched) > 1 and stale.width() * stale.height() <= TILE**2:
            # Once for all of them, or each part across a seam would be painted again and again.
            self._draw(patch := QPixmap(stale.size()), stale, stale)
            for place, tile in touched.items():
                with QPainter(self._tiles[place]) as painter:
                    painter.drawPixmap(stale.topLeft() - tile.topLeft(), patch)
        else:
            for place, tile in touched.items():
                self._draw(self._tiles[place], tile, stale & tile)

    def _draw(self, pixmap: QPixmap, tile: QRect, stale: QRect) -> None:
        board, cell, building = self._board, self._cell, self._building
        # Two cells more: one whose glow or line reaches in, and the neighbour that it may join.
        box = box_under(stale, cell, 2 * cell + 2)
        gizmos = board.gizmos_in(box)
        if not building:
            gizmos = [gizmo for gizmo in gizmos if not LOOKS[gizmo.kind].moves]
        self._parts = self._parts or PartIndex(board.parts.values())
        parts = self._parts.within(box_under(stale, cell, 2))
        with QPainter(pixmap) as painter:
            painter.translate(-tile.topLeft())
            painter.setClipRect(stale)
            draw_field(painter, board, cell, QRectF(stale), building=building)
            draw_table(painter, board, sprites_at(cell), gizmos, parts, at_rest=building)
            if building and any(part.kind.is_decoration for part in parts):
                # The grid again, where dark artwork has covered it.
                field = QRectF(0, 0, board.width * cell, board.height * cell)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Lighten)
                _draw_grid(painter, field, cell, field & QRectF(stale), EDITOR_GRID)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            if building:
                draw_upper(painter, board, cell, board.balls_in(box), parts, self._balls)
