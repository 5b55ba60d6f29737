"""A dot-matrix display, as on a pinball machine's backbox."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from gizmocade.desktop.gizmoball.render.strokes import bright, disc, fill_with, halo
from gizmocade.desktop.ui import theme

GLASS = QColor("#0a0608")
UNLIT = theme.mixed(GLASS, theme.ORANGE, 0.13)
LEAST_COLUMNS = 49  # room for 9,999,999
ROWS = 9

# Columns from the left. In each, bit 0 is the top dot.
GLYPHS = {
    "0": (0x3E, 0x41, 0x41, 0x41, 0x3E),
    "1": (0x00, 0x42, 0x7F, 0x40, 0x00),
    "2": (0x62, 0x51, 0x49, 0x49, 0x46),
    "3": (0x22, 0x41, 0x49, 0x49, 0x36),
    "4": (0x18, 0x14, 0x12, 0x7F, 0x10),
    "5": (0x27, 0x45, 0x45, 0x45, 0x39),
    "6": (0x3E, 0x49, 0x49, 0x49, 0x32),
    "7": (0x01, 0x01, 0x79, 0x05, 0x03),
    "8": (0x36, 0x49, 0x49, 0x49, 0x36),
    "9": (0x26, 0x49, 0x49, 0x49, 0x3E),
    "-": (0x08, 0x08, 0x08),
    ",": (0xC0,),
    ".": (0x40,),
    ":": (0x24,),
}


def draw_matrix(painter: QPainter, area: QRectF, text: str) -> None:
    """Light a number against the right of an area. A long one gets finer dots."""
    used = sum(len(GLYPHS[character]) + 1 for character in text)
    columns = max(LEAST_COLUMNS, used + 1)
    to_device = painter.deviceTransform()
    pixels = to_device.mapRect(area)
    pitch = max(1, int(pixels.width() / columns))
    columns = int(pixels.width() / pitch)
    left = round(pixels.center().x() - columns * pitch / 2)
    top = round(pixels.center().y() - ROWS * pitch / 2)
    painter.save()
    painter.setTransform(to_device.inverted()[0], combine=True)
    painter.drawPixmap(left, top, _unlit(columns, pitch))
    left += (columns - used) * pitch
    for character in text:
        painter.drawPixmap(left - pitch, top, _lit(character, pitch))
        left += (len(GLYPHS[character]) + 1) * pitch
    painter.restore()


@lru_cache(maxsize=2)
def _unlit(columns: int, pitch: int) -> QPixmap:
    return _dots([(x, y) for x in range(columns) for y in range(ROWS)], columns, pitch, lit=False)


@lru_cache(maxsize=32)
def _lit(character: str, pitch: int) -> QPixmap:
    glyph = GLYPHS[character]
    dots = [(x + 1, y + 1) for x, bits in enumerate(glyph) for y in range(8) if bits >> y & 1]
    return _dots(dots, len(glyph) + 2, pitch, lit=True)


def _dots(dots: list[tuple[int, int]], columns: int, pitch: int, *, lit: bool) -> QPixmap:
    image = QPixmap(columns * pitch, (ROWS + 1) * pitch)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pitch, pitch)
        centres = [QPointF(x + 0.5, y + 0.5) for x, y in dots]
        for centre in centres if lit else []:
            halo(painter, centre, 1.5, theme.ORANGE, 0.4)
        fill_with(painter, bright(theme.ORANGE, 0.3) if lit else UNLIT)
        for centre in centres:
            disc(painter, centre, 0.42 if lit else 0.34)
    return image
