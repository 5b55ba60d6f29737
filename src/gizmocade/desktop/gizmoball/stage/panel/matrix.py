"""A dot-matrix display, as on a pinball machine's backbox."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from gizmocade.desktop.gizmoball.render.strokes import bright, disc, fill_with, halo
from gizmocade.desktop.gizmoball.stage.panel.glyphs import GLYPHS, columns_of
from gizmocade.desktop.ui import theme

GLASS = QColor("#0a0608")
UNLIT = theme.mixed(GLASS, theme.ORANGE, 0.13)
LEAST_COLUMNS = 49  # room for 9,999,999
WORD_COLUMNS = 108  # room for MULTIBALL at double size
ROWS = 9  # for each line


def draw_matrix(painter: QPainter, area: QRectF, text: str) -> None:
    """Light a number against the right of an area. A long one gets finer dots."""
    used = len(columns_of(text))
    with _in_pixels(painter, area) as pixels:
        pitch = max(1, int(pixels.width() / max(LEAST_COLUMNS, used + 1)))
        columns = int(pixels.width() / pitch)
        _draw_unlit(painter, pixels, columns, ROWS, pitch)
        _draw_line(painter, text, columns - used, 0, pitch, 1, theme.ORANGE)


def draw_words(painter: QPainter, area: QRectF, text: str, color: QColor) -> None:
    """Light words in the middle of an area, at double size if they fit.

    What dots cannot spell is written in ordinary letters.
    """
    with _in_pixels(painter, area) as pixels:
        pitch = max(1, int(min(pixels.width() / WORD_COLUMNS, pixels.height() / (2 * ROWS))))
        columns, rows = int(pixels.width() / pitch), int(pixels.height() / pitch)
        for size in (2, 1):
            lines = _wrapped(text.upper(), columns // size + 1)
            if lines and (spare := rows - len(lines) * ROWS * size) >= 0:
                _draw_unlit(painter, pixels, columns, rows, pitch)
                for number, line in enumerate(lines):
                    left = (columns - size * (len(columns_of(line)) - 1)) // 2
                    top = spare // 2 + number * ROWS * size
                    _draw_line(painter, line, left, top, pitch, size, color)
                return
    painter.setFont(theme.font(15 if len(text) < 40 else 10, bold=True))
    painter.setPen(bright(color, 0.3))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


def _wrapped(text: str, columns: int) -> list[str]:
    """Lines that fit, or none if it cannot be spelled in any."""
    lines: list[str] = []
    for word in text.split():
        if not set(word) <= GLYPHS.keys() or len(columns_of(word)) > columns:
            return []
        if lines and len(columns_of(longer := f"{lines[-1]} {word}")) <= columns:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


@contextmanager
def _in_pixels(painter: QPainter, area: QRectF) -> Iterator[QRectF]:
    to_device = painter.deviceTransform()
    painter.save()
    painter.setTransform(to_device.inverted()[0], combine=True)
    yield to_device.mapRect(area)
    painter.restore()


def _draw_unlit(painter: QPainter, pixels: QRectF, columns: int, rows: int, pitch: int) -> None:
    """And leave the painter's origin at the first dot."""
    corner = pixels.center() - QPointF(columns, rows) * pitch / 2
    painter.translate(corner.toPoint())
    painter.drawPixmap(0, 0, _unlit(columns, rows, pitch))


def _draw_line(
    painter: QPainter, text: str, column: int, row: int, pitch: int, size: int, color: QColor
) -> None:
    for character in text:
        glyph = _lit(character, pitch, size, color.rgb())
        painter.drawPixmap((column - 1) * pitch, (row + size - 1) * pitch, glyph)
        column += (len(GLYPHS[character]) + 1) * size


@lru_cache(maxsize=4)
def _unlit(columns: int, rows: int, pitch: int) -> QPixmap:
    image = theme.blank_pixmap(QSizeF(columns * pitch, rows * pitch))
    with QPainter(image) as painter:
        painter.drawTiledPixmap(image.rect(), _dot(pitch, None).copy(pitch, pitch, pitch, pitch))
    return image


@lru_cache(maxsize=256)
def _lit(character: str, pitch: int, size: int, rgb: int) -> QPixmap:
    """With a margin of one dot for its glow."""
    glyph = GLYPHS[character]
    across, down = range(len(glyph) * size), range(8 * size)
    dots = [(x, y) for x in across for y in down if glyph[x // size] >> y // size & 1]
    image = theme.blank_pixmap(QSizeF((len(across) + 2) * pitch, (len(down) + 2) * pitch))
    dot = _dot(pitch, rgb)
    with QPainter(image) as painter:
        deque((painter.drawPixmap(x * pitch, y * pitch, dot) for x, y in dots), 0)
    return image


@lru_cache(maxsize=16)
def _dot(pitch: int, rgb: int | None) -> QPixmap:
    """In the middle of three dots by three. With no colour it is unlit."""
    image, centre = theme.blank_pixmap(QSizeF(3 * pitch, 3 * pitch)), QPointF(1.5, 1.5)
    with theme.smooth_painter(image) as painter:
        painter.scale(pitch, pitch)
        if rgb is not None:
            halo(painter, centre, 1.5, QColor(rgb), 0.4)
        fill_with(painter, UNLIT if rgb is None else bright(QColor(rgb), 0.3))
        disc(painter, centre, 0.34 if rgb is None else 0.42)
    return image
