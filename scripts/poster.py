"""Takes the launcher's picture of the default table. Run it when that table's look changes."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gizmocade import gizmoball
from gizmocade.desktop.gizmoball.poster import PICTURE
from gizmocade.desktop.gizmoball.render.still import draw_close_up
from gizmocade.desktop.start import start_qt
from gizmocade.gizmoball.boards import DEFAULT_BOARD

SIDE = 640  # px
MARGINS = 0.02, 0.1  # shares of the width that are cut off: the left wall, and the launch lane


def main() -> None:
    start_qt(offscreen=True)
    image = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
    width = SIDE / (1 - sum(MARGINS))
    whole = QRectF(-MARGINS[0] * width, (SIDE - width) * 0.8, width, width)
    with QPainter(image) as painter:
        draw_close_up(painter, gizmoball.load(DEFAULT_BOARD), whole, 0)
    image.save(str(PICTURE), quality=90)


if __name__ == "__main__":
    main()
