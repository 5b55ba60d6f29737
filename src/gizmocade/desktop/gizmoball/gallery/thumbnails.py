"""The last picture of each bundled board, to stand in at the next start until it is drawn anew.

So one that is out of date, damaged or missing costs nothing but a moment.
"""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPixmap

from gizmocade.core.folders import cache_folder

QUICK_PACKING = 80  # a PNG's "quality"


def last_picture(name: str, pixels: QSize) -> QPixmap:
    """Null unless one of that size was kept."""
    image = QImage(str(_path(name)))
    return QPixmap.fromImage(image) if image.size() == pixels else QPixmap()


def keep_picture(name: str, picture: QPixmap) -> None:
    path, image = _path(name), picture.toImage()
    if QImage(str(path)).convertToFormat(image.format()) != image:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            image.save(str(path), None, QUICK_PACKING)


def _path(name: str) -> Path:
    return cache_folder() / "thumbnails" / f"{name}.png"
