"""Riders' names, as the cards and the podium set them."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from gizmocade.desktop.ui import lettering, theme


def suit_neon(names: Iterable[str]) -> bool:
    """Whether there are tubes for all their letters. Names seen together have one style."""
    return all(name.isascii() and name.replace(" ", "").isalpha() for name in names)


def draw_name(
    painter: QPainter, box: QRectF, name: str, color: QColor, side: Qt.AlignmentFlag, *, neon: bool
) -> None:
    """Draw a name in neon or in type, shrunk to fit its box."""
    if neon:
        width = min(box.width(), lettering.heading_width(name, box.height()))
        inset = 0 if side is Qt.AlignmentFlag.AlignLeft else (box.width() - width) / 2
        sign = QRectF(box.x() + inset, box.y(), width, box.height())
        lettering.draw_heading(painter, sign, name, color)
        return
    size, box = box.height() * 0.75, box.adjusted(box.height() / 6, 0, -box.height() / 6, 0)
    natural = QFontMetricsF(theme.font(size, bold=True)).horizontalAdvance(name)
    painter.setFont(theme.font(int(size * min(1, box.width() / max(1, natural))), bold=True))
    painter.setPen(color)
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, name)
