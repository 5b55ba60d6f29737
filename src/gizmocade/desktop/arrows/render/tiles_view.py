"""The widget that shows a grid of tiles, and takes clicks on it."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gizmocade.arrows.interface.grids.tiles import Spot, Tile, TileBadge, TileGrid
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme

ROWS = 7  # that there is room for, with the names of the columns
LEGEND = 0.5  # rows
LOOKS = {  # a color, and a sign for those who cannot tell it
    TileBadge.PERFECT: (theme.YELLOW, "★"),
    TileBadge.SOLVED: (theme.GREEN, "✓"),
    TileBadge.HINTED: (theme.VIOLET, "?"),
    TileBadge.GOLD: (theme.YELLOW, "G"),
    TileBadge.SILVER: (theme.TEXT, "S"),
    TileBadge.BRONZE: (theme.ORANGE, "B"),
    TileBadge.PLAYED: (theme.GREEN, "✓"),
}
CENTER = Qt.AlignmentFlag.AlignCenter


class TilesView(SafeOverrides, QWidget):
    clicked = Signal(int, int)  # a spot

    def __init__(self, grid: TileGrid) -> None:
        super().__init__()
        self._grid = grid
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(grid.title)

    def boxes(self) -> Iterator[tuple[Spot, Tile, QRectF]]:
        first, rows = bool(self._grid.column_names), self._grid.rows
        for y, tiles in enumerate(rows):
            named = bool(self._grid.last_row_name) and tiles is rows[-1]
            for x, tile in enumerate(tiles):
                if tile.label:
                    yield (y, x), tile, self._box(first + y, named + x, named + len(tiles))

    def paintEvent(self, event: QPaintEvent) -> None:
        grid, chosen = self._grid, self._grid.chosen
        with theme.smooth_painter(self) as painter:
            for spot, tile, box in self.boxes():
                _paint_tile(painter, tile, box, chosen=spot == chosen)
            painter.setOpacity(1)
            painter.setFont(theme.font(self._row_height * 0.24))
            painter.setPen(theme.MUTED)
            for x, name in enumerate(grid.column_names):
                painter.drawText(self._box(0, x, len(grid.column_names)), CENTER, name)
            if grid.last_row_name:
                rows = grid.rows
                box = self._box(bool(grid.column_names) + len(rows) - 1, 0, len(rows[-1]) + 1)
                painter.setPen(theme.CYAN)
                painter.drawText(box, CENTER, grid.last_row_name)
            for x, badge in enumerate(grid.badges):
                color, sign = LOOKS[badge]
                box = self._box(ROWS, x, len(grid.badges))
                box.setHeight(self._row_height * LEGEND)
                painter.setPen(color)
                painter.drawText(box, CENTER, f"{sign} {badge.name.lower()}")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for spot, tile, box in self.boxes():
            if tile.enabled and box.contains(event.position()):
                self.clicked.emit(*spot)
                return

    @property
    def _row_height(self) -> float:
        return self.height() / (ROWS + LEGEND)

    def _box(self, row: int, place: int, places: int) -> QRectF:
        width, height = self.width() / places, self._row_height
        gap = height * 0.06
        return QRectF(place * width, row * height, width, height).adjusted(gap, gap, -gap, -gap)


def _paint_tile(painter: QPainter, tile: Tile, box: QRectF, *, chosen: bool) -> None:
    color, sign = LOOKS[tile.badge] if tile.badge else (theme.TEXT, "")
    side = box.height()
    edge = theme.mixed(theme.GRID, color, 0.4) if tile.badge else theme.GRID
    painter.setOpacity(1 if tile.enabled else 0.35)
    painter.setPen(theme.pen(theme.CYAN, side * 0.05) if chosen else theme.pen(edge, 1))
    fill = color if tile.badge else theme.CYAN
    painter.setBrush(theme.mixed(theme.PANEL, fill, 0.14 * (bool(tile.badge) or chosen)))
    painter.drawRoundedRect(box, side * 0.14, side * 0.14)
    painter.setPen(color)
    painter.setFont(theme.font(side * 0.32, bold=chosen))
    painter.drawText(box.translated(QPointF(0, -side * 0.12 * bool(sign))), CENTER, tile.label)
    painter.setFont(theme.font(side * 0.24, bold=True))
    painter.drawText(box.translated(QPointF(0, side * 0.25)), CENTER, sign)
