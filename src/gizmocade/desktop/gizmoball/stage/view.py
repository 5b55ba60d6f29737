"""The board as the player sees it, whole or close up."""

import math
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from gizmocade.desktop.gizmoball.instruments.instrument_set import Instruments
from gizmocade.desktop.gizmoball.render.camera import MARGIN, Camera
from gizmocade.desktop.gizmoball.render.scenery import Scenery
from gizmocade.desktop.gizmoball.render.still import draw_moving_parts
from gizmocade.desktop.gizmoball.stage.banner import Banner
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui.widgets import draw_banner
from gizmocade.gizmoball.model.board import Board

if TYPE_CHECKING:
    from gizmocade.desktop.gizmoball.render.moving_layer import MovingLayer

Pixels = tuple[int, int, int, int]

SHAKE_SECONDS = 0.25
SHAKES = {None: 1 + 0j, "left": -2 + 0j, "right": 2 + 0j, "up": -2j}
CLOSEST = 100  # px for each L
FOLLOW_ROOM = 0.2  # of the view, each way from its middle, in which the ball moves freely


class PlayView(SafeOverrides, QWidget):
    """A board in play. Close up it follows a ball, until it is dragged or panned."""

    zoom_changed = Signal()

    def __init__(self, board: Board, parent: QWidget) -> None:
        super().__init__(parent)
        self.instruments = Instruments(board.table, parent)
        self.instruments.changed.connect(self.hold)
        self.moving: MovingLayer | None = None
        """None until the engine is ready: meanwhile the view shows the design."""
        self.banner: Banner | None = None
        self.zoom = 1.0
        self._board = board
        self._fitted = lru_cache(1)(partial(_fitted_camera, board))  # each frame asks twice
        self._scenery = Scenery(board.table)
        self._centre = QPointF(board.width, board.height) / 2
        self._following = False
        self._grip = QPointF()
        self._fraction = 1.0
        self._shake = 0j  # L
        self._busy: set[Pixels] = set()  # where the last frame drew what moves
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName("Board")

    @property
    def camera(self) -> Camera:
        whole = self._fitted(self.width(), self.height(), self.devicePixelRatioF())
        if self.zoom == 1:
            return whole
        camera = replace(whole, cell=round(whole.cell * self.zoom * 4) / 4).zoomed(1, QPointF())
        centre = self._kept_inside(self._centre, camera.scale)
        return camera.panned(
            QRectF(self.rect()).center() - camera.to_screen(centre.x(), centre.y())
        )

    def zoom_on_ball(self) -> None:
        """One step closer, and from the closest back to the whole board."""
        self._following = True
        self._set_zoom(self.zoom * 2 if self.camera.scale * 2 <= CLOSEST or self.zoom == 1 else 1)

    def pan(self, pixels: QPointF) -> None:
        scale = self.camera.scale
        self._following = False
        self._centre = self._kept_inside(self._centre, scale) + pixels / scale
        self.update()

    def advance(self, fraction: float, nudged_at: float, direction: str | None) -> None:
        """Show the next frame of a running game. With few balls, only their surroundings change."""
        shake = self._shake_after(nudged_at) * SHAKES[direction]
        steady = self.zoom == 1 and not (shake or self._shake or self.instruments.on)
        self._fraction, self._shake = fraction, shake
        if not self.moving or (steady and self.moving.at_rest):
            return
        camera = self.camera
        boxes = self.moving.extent(camera.cell, fraction) if steady else None
        if boxes is not None:
            self.moving.prepare(camera.cell)
        rects = {camera.pixels_around(box, 4) for box in boxes or ()}
        before, self._busy = self._busy, self._whole() if boxes is None else rects
        for rect in before | self._busy:
            self.update(*rect)

    def hold(self) -> None:
        """Show the game just as it stands."""
        self._fraction, self._shake = 1.0, 0j
        self._busy = self._whole()
        self.update()

    def clear(self) -> None:
        self.moving = None
        self.instruments.follow(None)
        self._scenery.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._following and self.zoom > 1:
            self._follow()
        camera, area = self.camera, QRectF(self.rect())
        if self._shake:
            camera = camera.panned(QPointF(self._shake.real, self._shake.imag) * camera.scale)
        stale = QRectF(event.rect())
        with QPainter(self) as painter:
            self._scenery.paint(painter, camera, stale)
            if self.moving and self.instruments.on:
                history = self.moving.history
                self.instruments.paint_under(painter, camera, area, history.time)
                self.moving.paint(painter, camera, area, self._fraction)
                self.instruments.paint_over(painter, camera, history, self._fraction)
            elif self.moving:
                self.moving.paint(painter, camera, stale, self._fraction)
            else:
                draw_moving_parts(painter, camera, self._board)
            if self.banner:
                draw_banner(painter, self._clear_of_ball(area), *self.banner[:3])

    def wheelEvent(self, event: QWheelEvent) -> None:
        held = QPointF(*self.camera.to_board(event.position()))
        closest = max(self.zoom, self.zoom * CLOSEST / self.camera.scale)
        self._following = False
        self._set_zoom(min(max(1, self.zoom * 1.25 ** (event.angleDelta().y() / 120)), closest))
        pointer = self.mapFromGlobal(event.globalPosition())  # zooming may have moved the view
        self._centre = held + (QRectF(self.rect()).center() - pointer) / self.camera.scale

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()
        self.instruments.choose_ball_at(*self.camera.to_board(self._grip))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pan(self._grip - event.position())
        self._grip = event.position()

    def _whole(self) -> set[Pixels]:
        return {(0, 0, self.width(), self.height())}

    def _shake_after(self, nudged_at: float) -> float:
        """How far a nudge has the table to one side, in L."""
        if not (self.moving and self.moving.effects):
            return 0
        since = min(1, (self.moving.history.time - nudged_at) / SHAKE_SECONDS)
        return 0.15 * math.sin(since * 12) * (1 - since) if since > 0 else 0

    def _set_zoom(self, zoom: float) -> None:
        self.zoom = zoom
        self.setCursor(Qt.CursorShape.OpenHandCursor if zoom > 1 else Qt.CursorShape.ArrowCursor)
        self.zoom_changed.emit()
        self.update()

    def _lead_ball(self) -> complex | None:
        """Where the oldest ball is, of those that move if any do."""
        if not self.moving or not len((history := self.moving.history).ids):
            return None
        resting = history.speeds == 0
        lead = (history.ids + resting * (history.ids.max() + 1)).argmin()
        return complex(history.ways_at(self._fraction)[-1, lead])

    def _clear_of_ball(self, area: QRectF) -> QRectF:
        """Where a banner goes, so that the player can see where the ball ended."""
        if (ball := self._lead_ball()) is None:
            return area
        low = self.camera.to_screen(ball.real, ball.imag).y() > area.center().y()
        return area.translated(0, area.height() * (-0.25 if low else 0.25))

    def _follow(self) -> None:
        """Keep the ball near the middle."""
        if (ball := self._lead_ball()) is None:
            return
        room = QPointF(self.width(), self.height()) * (FOLLOW_ROOM / self.camera.scale)
        x = min(max(self._centre.x(), ball.real - room.x()), ball.real + room.x())
        y = min(max(self._centre.y(), ball.imag - room.y()), ball.imag + room.y())
        self._centre = QPointF(x, y)

    def _kept_inside(self, centre: QPointF, scale: float) -> QPointF:
        def clamp(value: float, side: int, pixels: int) -> float:
            reach = min((pixels / 2 - MARGIN) / scale, side / 2)
            return min(max(value, reach), side - reach)

        board = self._board
        x = clamp(centre.x(), board.width, self.width())
        return QPointF(x, clamp(centre.y(), board.height, self.height()))


def _fitted_camera(board: Board, width: int, height: int, ratio: float) -> Camera:
    area, crisp = QRectF(0, 0, width, height), bool(board.gizmo_count or not board.part_count)
    return Camera.fitting(board.width, board.height, area, ratio, crisp=crisp)
