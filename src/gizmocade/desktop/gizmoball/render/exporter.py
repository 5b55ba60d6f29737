"""Pictures of a board, by the window's own painter. Qt must have been started."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.render.camera import MARGIN, Camera
from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.gizmoball.render.moving_layer import MovingLayer
from gizmocade.desktop.gizmoball.render.overlays.paper import lighten_image, lighten_svg
from gizmocade.desktop.gizmoball.render.overlays.readings import (
    draw_arrivals,
    draw_scale,
    scale_words,
)
from gizmocade.desktop.gizmoball.render.overlays.score_strip import draw_score_strip
from gizmocade.desktop.gizmoball.render.overlays.traces import MarkLayer, ShownMarks, draw_marks
from gizmocade.desktop.gizmoball.render.parts.catalog import shown_parts
from gizmocade.desktop.gizmoball.render.pieces import Sprites
from gizmocade.desktop.gizmoball.render.scenery import Scenery, draw_field, draw_table, draw_upper
from gizmocade.desktop.gizmoball.render.still import draw_moving_parts
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.instruments.tracks import Tracks, tracks_of
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session.inputs import Input
from gizmocade.gizmoball.session.scores import has_score
from gizmocade.gizmoball.session.script import play

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.session import Session

LOOKS_A_SECOND = 50  # a GIF counts time in hundredths of a second, so it cannot have 60
STRIP_SHARE = 0.06  # of a picture's side, for the score
MEMORY_SECONDS = 2.0  # no trail, flash, fanfare or rising score lasts longer


class Exporter:
    """Takes pictures of a run, or of the design if there is no `session`."""

    def __init__(
        self,
        board: Board,
        side: int,
        session: "Session | None" = None,
        *,
        with_score: bool = False,
        with_scale: bool = False,
        light: bool = False,
    ) -> None:
        """`side` is the most pixels that a picture may have either way.

        `with_score` puts a strip above a board that has a score, and `with_scale` one below it.
        """
        self._board = board = board.table if session else board
        self._strip = strip = round(side * STRIP_SHARE) if with_score and has_score(board) else 0
        self._foot = foot = round(side * STRIP_SHARE) * with_scale
        self._light = light
        cell = Camera.fitting(
            board.width, board.height, QRectF(0, 0, side, side - strip - foot)
        ).cell
        width, height = (round(cells * cell) + 2 * MARGIN for cells in (board.width, board.height))
        self._size = QSize(width, height + strip + foot)
        self._area = QRectF(0, 0, width, height)
        self._camera = Camera(cell, MARGIN, MARGIN)
        self._scenery = Scenery(board)
        self._session = session
        self._moving = session and MovingLayer(board, session.simulation)
        self._tracks, self._shown = Tracks(board), ShownMarks()
        self._marks: MarkLayer | None = None

    def show_marks(self, shown: ShownMarks, end: float, keys: Iterable[Input] = ()) -> None:
        """Have the pictures up to `end` show traces or a strobe. Call it before the run."""
        assert self._session
        self._tracks = tracks_of(self._session.copy(), end, keys, shown.strobe)
        self._shown = shown
        self._marks = MarkLayer(self._tracks)

    def run(self, seconds: float, keys: Iterable[Input] = ()) -> None:
        """Run from the start until a time."""
        for _ in self._looks(seconds, seconds, keys):
            pass

    def film(
        self, start: float, seconds: float, rate: int, keys: Iterable[Input] = ()
    ) -> Iterator[QImage]:
        """Run from the start, and take `rate` pictures a second for part of the way."""
        look = -1
        for look, _ in enumerate(self._looks(start, start + seconds, keys)):
            if look % (LOOKS_A_SECOND // rate) == 0:
                yield self.image()
        if look < 0:
            yield self.image()

    def image(self) -> QImage:
        image = QImage(self._size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            if self._strip and self._session:
                strip = QRectF(0, 0, self._size.width(), self._strip)
                painter.fillRect(image.rect(), theme.NIGHT)
                draw_score_strip(painter, strip.adjusted(MARGIN, 4, -MARGIN, 4), self._session)
                painter.translate(0, self._strip)
                painter.setClipRect(self._area.adjusted(0, 4, 0, 0))
            self._scenery.paint(painter, self._camera, self._area)
            if self._marks:
                self._marks.paint(painter, self._camera, self._area, self._shown, self._time)
            if self._moving:
                self._moving.paint(painter, self._camera, self._area)
            else:
                draw_moving_parts(painter, self._camera, self._board)
            self._draw_readings(painter)
        return lighten_image(image) if self._light else image

    def png(self) -> bytes:
        file = QBuffer()
        QImageWriter(file, b"png").write(self.image())
        return bytes(file.data().data())

    def svg(self) -> bytes:
        board, cell, file = self._board, self._camera.cell, QBuffer()
        drawing = QSvgGenerator()
        drawing.setOutputDevice(file)
        drawing.setResolution(96)  # what browsers assume, so that a unit is a pixel
        drawing.setSize(self._size)
        drawing.setViewBox(self._area.adjusted(0, 0, 0, self._foot))
        drawing.setTitle(printable(board.settings.title) or "A Gizmoball board")
        drawing.setDescription("Drawn by Gizmocade")
        still = [g for g in board.gizmos.values() if not (self._moving and LOOKS[g.kind].moves)]
        with QPainter(drawing) as painter:
            self._camera.apply_pixels(painter)
            draw_field(painter, board, cell, self._area.translated(-MARGIN, -MARGIN))
            sprites, parts = Sprites(cell, vectors=True), shown_parts(board)
            draw_table(painter, board, sprites, still, parts, at_rest=not self._moving)
            if self._moving:
                painter.resetTransform()
                draw_marks(painter, self._camera, self._tracks, self._shown, self._time, {})
                self._moving.paint(painter, self._camera, self._area, vectors=True)
            else:
                balls = board.balls.values()
                draw_upper(painter, board, cell, balls, parts, len(balls), vectors=True)
            painter.resetTransform()
            self._draw_readings(painter)
        content = bytes(file.data().data())
        return lighten_svg(content) if self._light else content

    def _draw_readings(self, painter: QPainter) -> None:
        painter.setClipping(False)
        draw_arrivals(painter, self._camera, self._tracks, self._time)
        if self._foot:
            foot = QRectF(0, self._area.bottom(), self._area.width(), self._foot)
            painter.fillRect(foot, theme.NIGHT)
            words = scale_words(self._shown.strobe, self._time)
            draw_scale(painter, foot.adjusted(MARGIN, 0, -MARGIN, 0), self._camera.cell, words)

    @property
    def _time(self) -> float:
        return self._session.simulation.time if self._session else 0.0

    def _play(self, end: float, keys: Iterable[Input]) -> Iterator[object]:
        assert self._session
        return play(self._session, end, keys, 1 / LOOKS_A_SECOND)

    def _looks(self, start: float, end: float, keys: Iterable[Input]) -> Iterator[None]:
        """Run to the end, and stop for each look from the start on."""
        if not (self._session and self._moving):
            return
        simulation, up = self._session.simulation, self._session.up
        for _ in self._play(end, keys):
            if up != (up := self._session.up):  # another player's table
                self._moving = MovingLayer(self._board, simulation)
            if simulation.time > start - MEMORY_SECONDS:
                self._moving.record()
            if simulation.time > start - 1e-9:
                yield
        self._moving.record()
