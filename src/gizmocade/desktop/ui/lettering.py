"""Headings as neon tubes, in an alphabet of our own that looks the same on every machine."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QTransform

from gizmocade.desktop.ui import theme

# Each letter is strokes, split by spaces, through points "xy" of a grid 4 wide and 6 tall.
STROKES = {
    "A": "06,01,10,30,41,46 04,44",
    "B": "03,33,42,41,30,00,06,36,45,44,33",
    "C": "40,10,01,05,16,46",
    "D": "00,30,41,45,36,06,00",
    "E": "40,00,06,46 03,33",
    "F": "40,00,06 03,33",
    "G": "40,10,01,05,16,46,43,23",
    "H": "00,06 40,46 03,43",
    "I": "00,06",
    "J": "40,45,36,16,05",
    "K": "00,06 40,13,46 03,13",
    "L": "00,06,46",
    "M": "06,00,23,40,46",
    "N": "06,00,46,40",
    "O": "10,30,41,45,36,16,05,01,10",
    "P": "06,00,30,41,42,33,03",
    "Q": "10,30,41,45,36,16,05,01,10 24,46",
    "R": "06,00,30,41,42,33,03 23,46",
    "S": "40,10,01,02,13,33,44,45,36,06",
    "T": "00,40 20,26",
    "U": "00,05,16,36,45,40",
    "V": "00,26,40",
    "W": "00,06,23,46,40",
    "X": "00,46 40,06",
    "Y": "00,23,40 23,26",
    "Z": "00,40,06,46",
}
HEIGHT = 6
GAP = 1.9
SLANT = 0.16
TUBE = 0.5
HALO = 1.5  # room around the letters for their glow


def draw_heading(painter: QPainter, box: QRectF, text: str, color: QColor) -> None:
    """Light `text` (letters and spaces) in the middle of `box`, as large as fits."""
    outline = _outline(text)
    bounds = _lit_bounds(outline)
    scale = min(box.width() / bounds.width(), box.height() / bounds.height())
    ratio = painter.device().devicePixelRatioF()
    sign = _sign(text, color.name(), scale, ratio)
    size = sign.deviceIndependentSize()
    painter.drawPixmap(box.center() - QPointF(size.width(), size.height()) / 2, sign)


def heading_width(text: str, height: float) -> float:
    bounds = _lit_bounds(_outline(text))
    return height * bounds.width() / bounds.height()


@lru_cache(maxsize=16)
def _sign(text: str, color: str, scale: float, ratio: float) -> QPixmap:
    outline = _outline(text)
    bounds = _lit_bounds(outline)
    sign = theme.blank_pixmap(bounds.size() * scale, ratio)
    if not sign.isNull():
        with theme.smooth_painter(sign) as painter:
            painter.scale(scale, scale)
            painter.translate(-bounds.topLeft())
            theme.stroke_neon(painter, outline, QColor(color), TUBE)
    return sign


def _lit_bounds(outline: QPainterPath) -> QRectF:
    return outline.boundingRect().adjusted(-HALO, -HALO, HALO, HALO)


def _outline(text: str) -> QPainterPath:
    path = QPainterPath()
    left = 0.0
    for letter in text.upper():
        right = left
        for stroke in STROKES.get(letter, "").split():
            first, *rest = (QPointF(left + int(x), int(y)) for x, y in map(list, stroke.split(",")))
            path.moveTo(first)
            for point in rest:
                path.lineTo(point)
                right = max(right, first.x(), point.x())
        left = right + GAP
    return QTransform().shear(-SLANT, 0).map(path)
