"""The window's icon: a ball above a flipper."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QIcon

from gizmocade.desktop.ui import theme

SIZE = 128


def arcade_icon() -> QIcon:
    image = theme.blank_pixmap(QSizeF(SIZE, SIZE))
    with theme.smooth_painter(image) as painter:
        painter.scale(SIZE / 16, SIZE / 16)
        painter.setPen(theme.pen(theme.CYAN, 0.8))
        painter.setBrush(theme.FIELD)
        painter.drawRoundedRect(QRectF(0.5, 0.5, 15, 15), 3.5, 3.5)
        painter.setPen(theme.pen(theme.PINK, 2.6))
        painter.drawLine(QPointF(4.2, 9), QPointF(10.5, 12))
        painter.setPen(theme.pen(theme.TEXT, 4))
        painter.drawPoint(QPointF(10.6, 5.2))
    return QIcon(image)
