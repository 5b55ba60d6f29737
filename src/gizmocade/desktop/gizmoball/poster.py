"""Gizmoball's picture in the launcher, which `scripts/poster.py` takes of the default table.

Reading and drawing the table itself would slow the launcher's start.
"""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

PICTURE = Path(__file__).with_name("poster.jpg")


def paint(painter: QPainter, square: QRectF) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(square, _image())
    painter.restore()


@cache
def _image() -> QImage:
    return QImage(str(PICTURE))
