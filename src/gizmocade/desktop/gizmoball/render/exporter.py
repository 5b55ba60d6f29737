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
from gizmocade.desktop.gizmoball.render.parts.catalog import shown_parts
from gizmocade.desktop.gizmoball.render.pieces import Sprites
from gizmocade.desktop.gizmoball.render.scenery import Scenery, draw_field, draw_table, draw_upper
from gizmocade.desktop.gizmoball.render.still import draw_moving_parts
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session.inputs import Input
from gizmocade.gizmoball.session.script import play

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.session import Session

LOOKS_A_SECOND = 50  # a GIF counts time in hundredths of a second, so it cannot have 60
MEMORY_SECONDS = 2.0  # no trail, flash, fanfare or rising score lasts longer


class Exporter:
    """Takes pictures of a run, or of the design if there is no `session`."""

    def __init__(self, board: Board, side: int, session: "Session | None" = None) -> None:
        """`side` is the most pixels that a picture may have either way."""
        self._board = board = board.table if session else board
        cell = Camera.fitting(board.width, board.height, QRectF(0, 0, side, side)).cell
        width, height = (round(cells * cell) + 2 * MARGIN for cells in (board.width, board.height))
        self._size = QSize(width, height)
        self._area = QRectF(0, 0, width, height)
        self._camera = Camera(cell, MARGIN, MARGIN)
        self._scenery = Scenery(board)
        self._session = session
        self._moving = session and MovingLayer(board, session.simulation)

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
            self._scenery.paint(painter, self._camera, self._area)
            if self._moving:
                self._moving.paint(painter, self._camera, self._area)
            else:
                draw_moving_parts(painter, self._camera, self._board)
        return image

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
        drawing.setViewBox(self._area)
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
                self._moving.paint(painter, self._camera, self._area, vectors=True)
            else:
                balls = board.balls.values()
                draw_upper(painter, board, cell, balls, parts, len(balls), vectors=True)
        return bytes(file.data().data())

    def _play(self, end: float, keys: Iterable[Input]) -> Iterator[object]:
        assert self._session
        return play(self._session, end, keys, 1 / LOOKS_A_SECOND)

    def _looks(self, start: float, end: float, keys: Iterable[Input]) -> Iterator[None]:
        """Run to the end, and stop for each look from the start on."""
        if not (self._session and self._moving):
            return
        simulation = self._session.simulation
        for _ in self._play(end, keys):
            if simulation.time > start - MEMORY_SECONDS:
                self._moving.record()
            if simulation.time > start - 1e-9:
                yield
        self._moving.record()
