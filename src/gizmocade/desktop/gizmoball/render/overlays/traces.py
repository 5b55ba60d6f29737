"""Lasting traces and strobe pictures of tracked balls."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from gizmocade.desktop.gizmoball.render.balls import USUAL
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.instruments.strobe import Strobe
from gizmocade.gizmoball.instruments.tracks import Track, TrackPoint, Tracks

LONGEST_STROKE = 24  # points: Qt is slow to draw a long line that crosses itself
MOST_REDRAWN = 30_000  # points of all the tracks, when a layer is drawn afresh
SPARE = 0.4  # of the view on each side, so that a layer outlasts some panning


class ShownMarks(NamedTuple):
    """Which marks are drawn."""

    traces: bool = False
    strobe: float | None = None
    """Seconds between its flashes."""
    since: float = -math.inf


def color_of(track: Track) -> QColor:
    return QColor(track.color or USUAL)


def draw_marks(
    painter: QPainter,
    camera: Camera,
    tracks: Tracks,
    shown: ShownMarks,
    until: float,
    strobes: dict[int, Strobe],
) -> None:
    """Those after `shown.since`. `strobes`, by ball, remember the marks that came before."""
    radius = tracks.radius
    for gone in strobes.keys() - tracks.keys():
        del strobes[gone]
    painter.save()
    camera.apply(painter)
    width = max(0.07, 1.5 * camera.ratio / camera.cell)
    for ball, track in tracks.items():
        points, color = track.between(shown.since, until), color_of(track)
        if shown.traces:
            painter.setPen(theme.pen(theme.mixed(color, theme.FIELD, 0.2), width))
            for stroke in _strokes(points):
                painter.drawPolyline(stroke)
        if shown.strobe:
            painter.setPen(theme.pen(color, width * 0.7))
            painter.setBrush(theme.faded(color, 0.22))
            for _, x, y, *_ in strobes.setdefault(ball, Strobe(shown.strobe)).flashes(points):
                painter.drawEllipse(QPointF(x, y), radius - width / 3, radius - width / 3)
    painter.restore()


def _strokes(points: list[TrackPoint]) -> Iterator[list[QPointF]]:
    stroke: list[complex] = []
    for point in points:
        if stroke and (not point.way or len(stroke) > LONGEST_STROKE):
            yield [QPointF(each.real, each.imag) for each in stroke]
            stroke = []
        if point.way and point.way[0] != point.way[-1]:
            stroke += point.way[bool(stroke) :]
    if stroke:
        yield [QPointF(each.real, each.imag) for each in stroke]


class MarkLayer:
    """Keeps what it has drawn, so that a frame costs the same however long the traces are."""

    def __init__(self, tracks: Tracks) -> None:
        self._tracks = tracks
        self._strobes: dict[int, Strobe] = {}
        self._image, self._camera, self._shown = QPixmap(), Camera(0), ShownMarks()
        self._until = -math.inf

    def forget(self) -> None:
        """The tracks have changed other than by growing."""
        self._camera = Camera(0)

    def paint(
        self, painter: QPainter, camera: Camera, area: QRectF, shown: ShownMarks, until: float
    ) -> None:
        if not self._covers(camera, area) or shown != self._shown or until < self._until:
            self._start(camera, area, shown, until)
        if until > self._until:
            fresh, self._until = shown._replace(since=self._until), until
            with QPainter(self._image) as layer:
                draw_marks(layer, self._camera, self._tracks, fresh, until, self._strobes)
        painter.drawPixmap(self._corner(camera), self._image)

    def _corner(self, camera: Camera) -> QPointF:
        return camera.to_screen(0, 0) - self._camera.to_screen(0, 0)

    def _covers(self, camera: Camera, area: QRectF) -> bool:
        same_scale = (camera.cell, camera.ratio) == (self._camera.cell, self._camera.ratio)
        covered = QRectF(self._corner(camera), self._image.deviceIndependentSize())
        return same_scale and covered.contains(area)

    def _start(self, camera: Camera, area: QRectF, shown: ShownMarks, until: float) -> None:
        self._strobes.clear()
        spare = area.size() * SPARE
        self._image = theme.blank_pixmap(area.size() + spare * 2, camera.ratio)
        self._camera = camera.panned(QPointF(spare.width(), spare.height()) - area.topLeft())
        times = sorted(p.time for t in self._tracks.values() for p in t.points[-MOST_REDRAWN:])
        oldest = times[-MOST_REDRAWN] if len(times) > MOST_REDRAWN else -math.inf
        self._shown, self._until = shown, max(shown.since, oldest if oldest < until else -math.inf)
