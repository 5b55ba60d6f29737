"""Where the board is on the screen."""

import math
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gizmocade.gizmoball.model.shapes import Box

MARGIN = 14  # px around a fitted board, for the glow of its walls
SMALLEST_CELL = 0.5  # px
LARGEST_CELL = 200  # px
CRISP_CELL = 10  # device px; from here up a cell is a whole number of them


@dataclass(frozen=True)
class Camera:
    """Maps L to a widget's pixels. Its fields are in device pixels, so that sprites stay sharp."""

    cell: float = 32
    left: int = 0
    top: int = 0
    ratio: float = 1.0
    """Device pixels for each of the widget's."""

    @classmethod
    def fitting(
        cls,
        width: int,
        height: int,
        area: QRectF,
        ratio: float = 1.0,
        margin: float = MARGIN,
        *,
        crisp: bool = True,
    ) -> "Camera":
        """Show a whole board in the middle of an area. `crisp` suits a board with a grid."""
        scale = min((area.width() - 2 * margin) / width, (area.height() - 2 * margin) / height)
        cell = max(scale, 0.1) * ratio
        cell = _crisp(cell) if crisp else cell
        centre = area.center() * ratio
        left, top = centre.x() - width * cell / 2, centre.y() - height * cell / 2
        return cls(cell, round(left), round(top), ratio)

    @property
    def scale(self) -> float:
        """The widget's pixels for each L."""
        return self.cell / self.ratio

    def to_screen(self, x: float, y: float) -> QPointF:
        return QPointF(self.left + x * self.cell, self.top + y * self.cell) / self.ratio

    def to_board(self, point: QPointF) -> tuple[float, float]:
        x, y = point.x() * self.ratio - self.left, point.y() * self.ratio - self.top
        return x / self.cell, y / self.cell

    def rect_of(self, box: Box) -> QRectF:
        return QRectF(self.to_screen(box[0], box[1]), self.to_screen(box[2], box[3]))

    def pixels_around(self, box: Box, margin: int) -> tuple[int, int, int, int]:
        """The left, top, width and height of a box on the widget. Quicker than `rect_of`."""
        scale, x, y = self.cell / self.ratio, self.left / self.ratio, self.top / self.ratio
        left, top = math.floor(x + box[0] * scale) - margin, math.floor(y + box[1] * scale) - margin
        right, bottom = math.ceil(x + box[2] * scale), math.ceil(y + box[3] * scale)
        return left, top, right + margin - left, bottom + margin - top

    def box_of(self, rect: QRectF) -> Box:
        return (*self.to_board(rect.topLeft()), *self.to_board(rect.bottomRight()))

    def panned(self, by: QPointF) -> "Camera":
        by = by * self.ratio
        return replace(self, left=self.left + round(by.x()), top=self.top + round(by.y()))

    def zoomed(self, factor: float, about: QPointF) -> "Camera":
        """Zoom in or out, keeping the board's point under `about` where it is."""
        cell = _crisp(self.cell * factor)
        if cell == self.cell and factor > 1:
            cell += 1
        cell = min(max(cell, SMALLEST_CELL * self.ratio), round(LARGEST_CELL * self.ratio))
        x, y = self.to_board(about)
        left, top = about.x() * self.ratio - x * cell, about.y() * self.ratio - y * cell
        return replace(self, cell=cell, left=round(left), top=round(top))

    def apply(self, painter: QPainter) -> None:
        """Make a widget's painter take L."""
        self.apply_pixels(painter)
        painter.scale(self.cell, self.cell)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def apply_pixels(self, painter: QPainter) -> None:
        """Make a widget's painter take device pixels from the board's top left, as sprites do."""
        painter.scale(1 / self.ratio, 1 / self.ratio)
        painter.translate(self.left, self.top)


def _crisp(cell: float) -> float:
    return math.floor(cell) if cell >= CRISP_CELL else cell
