"""Numbers on a picture: how balls arrived in saucers, and the scale under a worksheet."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.gizmoball.render.overlays.traces import color_of
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.instruments.tracks import Tracks

BAR_SHARE = 0.25  # of the width, at most


def draw_arrivals(painter: QPainter, camera: Camera, tracks: Tracks, now: float) -> None:
    """Below each ball that a saucer holds, as its speed has gone from the other instruments."""
    size = min(max(11, camera.scale * 0.5), 80)
    for track in tracks.values():
        for point in track.between(now - 0.02, now)[-1:]:
            if arrival := point.arrival:
                text = f"{arrival.speed:,.2f} L/s at {arrival.time:,.2f} s"
                painter.setFont(theme.font(size, bold=True))
                box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + size, size * 1.5)
                box.moveCenter(camera.to_screen(point.x, point.y + 1) + QPointF(0, size))
                box.moveRight(min(box.right(), camera.to_screen(tracks.width, 0).x() - size / 2))
                box.moveLeft(max(box.left(), camera.to_screen(0, 0).x()))
                painter.fillRect(box, theme.faded(theme.FIELD, 0.8))
                painter.setPen(color_of(track))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def scale_words(strobe: float | None, time: float) -> str:
    return f"A picture every {strobe:g} s, to {time:.2f} s" if strobe else f"After {time:.2f} s"


def draw_scale(painter: QPainter, box: QRectF, cell: float, words: str) -> None:
    """A bar of a round number of L, and some words across from it."""
    most = max(box.width(), 1) * BAR_SHARE / cell
    power = 10 ** math.floor(math.log10(most))
    length = next(power * step for step in (5, 2, 1) if power * step <= most * 1.001)
    size, middle = min(box.height() * 0.45, box.width() / 36), box.center().y()
    left, right = box.left(), box.left() + length * cell
    ends = [QLineF(x, middle - size / 2, x, middle + size / 2) for x in (left, right)]
    painter.setPen(theme.pen(theme.TEXT, max(1, size / 10)))
    painter.drawLines([QLineF(left, middle, right, middle), *ends])
    painter.setFont(theme.font(max(size, 4)))
    rest, align = box.adjusted(length * cell + size / 2, 0, 0, 0), Qt.AlignmentFlag
    painter.drawText(rest, align.AlignVCenter, f"{length:g} L")
    painter.drawText(rest, align.AlignVCenter | align.AlignRight, words)
