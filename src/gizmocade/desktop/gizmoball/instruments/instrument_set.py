"""Which instruments are on, their keys, and drawing them. While all are off they cost nothing."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gizmocade.core.controls import Control
from gizmocade.core.menu import stepped
from gizmocade.desktop.gizmoball.instruments.arrows import arrow_seconds, draw_velocities
from gizmocade.desktop.gizmoball.instruments.dock import Dock
from gizmocade.desktop.gizmoball.instruments.wires import WireView
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.gizmoball.render.frame_history import FrameHistory
from gizmocade.desktop.gizmoball.render.overlays.readings import draw_arrivals
from gizmocade.desktop.gizmoball.render.overlays.traces import MarkLayer, ShownMarks
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.board import Board

if TYPE_CHECKING:
    from gizmocade.gizmoball.instruments.observer import Observer
    from gizmocade.gizmoball.session.recording import Recording
    from gizmocade.gizmoball.session.session import Events

ARROWS, TRACES, STROBE, GRAPHS, WIRES = KINDS = (
    "velocity arrows",
    "traces",
    "strobe pictures",
    "graphs",
    "wires and events",
)
STROBE_SECONDS = 0.2, 0.5, 0.05, 0.1  # each a whole number of ticks
PICKING_REACH = 1.0  # L beyond a ball


class Instruments(QObject):
    changed = Signal()
    """Other instruments are on, or they are set otherwise."""
    said = Signal(str)

    def __init__(self, board: Board, parent: QWidget) -> None:
        super().__init__(parent)
        self.on: set[str] = set()
        self.dock = Dock(board, parent)
        self._board, self._radius = board, board.settings.ball_radius
        self._timeline: Recording | None = None
        self._layer: MarkLayer | None = None
        self._wires: WireView | None = None
        self._strobe, self._since, self._arrow_seconds = STROBE_SECONDS[0], -math.inf, 0.0

    @property
    def observer(self) -> "Observer | None":
        return self.dock.observer

    def controls(self) -> list[Control]:
        on = self.on
        rows: list[tuple[str, Callable[[], object], bool]] = [
            *(
                (f"{'Hide' if k in on else 'Show'} {k}", partial(self.toggle, k), True)
                for k in KINDS
            ),
            ("Graph the next ball", self.choose_next_ball, GRAPHS in on),
            ("Change the strobe’s rate", self.change_strobe, STROBE in on),
            ("Wipe traces and pictures", self.wipe, bool(on & {TRACES, STROBE})),
        ]
        return [
            Control(meaning, action, f"{key} Ctrl+{key}", listed=False, enabled=enabled)
            for key, (meaning, action, enabled) in enumerate(rows, 1)
        ]

    # Commands

    def toggle(self, kind: str) -> None:
        self.on ^= {kind}
        self.dock.has_graphs, self.dock.has_log = GRAPHS in self.on, WIRES in self.on
        self.follow(self._timeline)
        self.changed.emit()

    def change_strobe(self) -> None:
        self._strobe = stepped(STROBE_SECONDS, self._strobe, 1)
        self.said.emit(f"A picture every {self._strobe:g} s")
        self.changed.emit()

    def wipe(self) -> None:
        if self._timeline:
            self._since = self._timeline.session.simulation.time
            self.changed.emit()

    def choose_next_ball(self) -> None:
        if self.observer and (ids := sorted(self._ball_ids())):
            chosen = self.observer.tracks.chosen
            self._choose(stepped(ids, chosen, 1) if chosen in ids else ids[0])

    def choose_ball_at(self, x: float, y: float) -> None:
        if GRAPHS in self.on and self._timeline and (ids := self._ball_ids()):
            gaps = abs(self._timeline.session.simulation.balls.view(complex)[:, 0] - complex(x, y))
            if gaps.min() < self._radius + PICKING_REACH:
                self._choose(ids[gaps.argmin()])

    def _choose(self, ball: int) -> None:
        if self.observer and self._layer:
            self.observer.choose(ball)
            self._layer.forget()
            self.changed.emit()

    def _ball_ids(self) -> list[int]:
        return self._timeline.session.simulation.ball_ids.tolist() if self._timeline else []

    # Following the game

    def follow(self, timeline: "Recording | None") -> None:
        """A game has started, or stands at another of its ticks."""
        self._timeline, observer = timeline, self.observer
        if timeline and timeline.session.simulation.time < self._since:
            self._since = -math.inf
        if not (timeline and self.on - {ARROWS}):
            self.dock.observer = self._layer = None
            return
        if not (observer and self._layer and observer.timeline is timeline):
            from gizmocade.gizmoball.instruments.observer import Observer  # imports numba

            chosen = observer.tracks.chosen if observer else None
            self.dock.observer = observer = Observer(timeline)
            observer.tracks.chosen = chosen
            self._layer = MarkLayer(observer.tracks)
        if observer.moved():
            self._layer.forget()
        self._see_to_choice(observer)

    def played(self, events: "Events") -> None:
        if self.observer:
            self.observer.played(events)
            self._see_to_choice(self.observer)
            self.dock.scrolled = 0

    def _see_to_choice(self, observer: "Observer") -> None:
        """When the chosen ball has gone, the oldest takes its place."""
        if GRAPHS in self.on and (ids := self._ball_ids()) and observer.tracks.chosen not in ids:
            observer.tracks.chosen = min(ids)

    # Drawing

    def paint_under(self, painter: QPainter, camera: Camera, area: QRectF, now: float) -> None:
        """What the balls pass over."""
        if self._layer and self.on & {TRACES, STROBE}:
            strobe = self._strobe if STROBE in self.on else None
            shown = ShownMarks(TRACES in self.on, strobe, self._since)
            self._layer.paint(painter, camera, area, shown, now)

    def paint_over(
        self, painter: QPainter, camera: Camera, history: FrameHistory, fraction: float
    ) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.observer:
            draw_arrivals(painter, camera, self.observer.tracks, history.time)
        if self.observer and WIRES in self.on:
            self._wires = self._wires or WireView(self._board)
            self._wires.paint(painter, camera, self.observer.log, history.time)
        if self.observer and GRAPHS in self.on and len(history.ids) > 1:
            reach = (self._radius * 1.3 + 0.12) * camera.scale
            painter.setPen(theme.pen(theme.TEXT, max(1.5, camera.scale / 20)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for ball in history.ways_at(fraction)[-1, history.ids == self.observer.tracks.chosen]:
                painter.drawEllipse(camera.to_screen(ball.real, ball.imag), reach, reach)
        if ARROWS in self.on:
            seconds = self._arrow_seconds = self._arrow_seconds or arrow_seconds(self._board)
            draw_velocities(painter, camera, history, fraction, seconds, self._radius)
        painter.restore()
