"""A trial of a challenge, played in real time with its picture and its sounds."""

import math

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.gizmoball.editor.canvas.name_tags import draw_name_tags
from gizmocade.desktop.gizmoball.stage import sounds
from gizmocade.desktop.gizmoball.stage.view import PlayView
from gizmocade.desktop.gizmoball.stage.widget import EFFORT, FADE_SECONDS
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball.challenges.mentions import things_to_label
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import Ball


class RunView(PlayView):
    """The picture of a trial as it runs. It needs the engine to be ready."""

    progressed = Signal()
    judged = Signal()
    clicked = Signal()

    def __init__(self, board: Board, arcade: Window, parent: QWidget) -> None:
        # These import numba.
        from gizmocade.desktop.gizmoball.render.moving_layer import MovingLayer
        from gizmocade.gizmoball.challenges.trial import Trial

        super().__init__(board, parent)
        self.trial = Trial(board)
        self.moving = MovingLayer(board, self.trial.simulation)
        self.moving.effects = not arcade.reduced_motion
        self._speaker, self._sounds = arcade.speaker, sounds.Sounds(arcade.speaker)
        self._speaker.prepare()
        self._ticks_to_fade = round(FADE_SECONDS * TICKS_PER_SECOND)
        self._is_judged = False
        self._named = [thing for thing in things_to_label(board) if not isinstance(thing, Ball)]
        self.ticker = Ticker(self._tick, self)
        self.ticker.frame.connect(self._show_frame)
        self.ticker.resume()

    def close_run(self) -> None:
        self.ticker.pause()
        self.clear()
        self.deleteLater()

    def hideEvent(self, event: QHideEvent) -> None:
        """It waits under another screen, such as the help."""
        self.ticker.pause()

    def showEvent(self, event: QShowEvent) -> None:
        if self._ticks_to_fade:
            self.ticker.resume()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            draw_name_tags(painter, self.camera, self._board, self._named)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.zoom == 1:  # else it ends a pan
            self.clicked.emit()

    def _tick(self) -> None:
        assert self.moving
        if self._is_judged:  # only the picture runs on
            self.trial.simulation.step(effort=EFFORT)
            self.moving.record()
            self._ticks_to_fade -= 1
            if not self._ticks_to_fade:
                self.ticker.pause()
            return
        verdict = self.trial.step()
        self.moving.record()
        self._sounds.hear(self.moving.history, self.ticker.speed)
        self.progressed.emit()
        if verdict:
            self._is_judged = True
            self._speaker.play(sounds.NEW_RECORD if verdict.solved else sounds.GAME_OVER)
            self.judged.emit()

    def _show_frame(self) -> None:
        if self.ticker.running:
            self.advance(self.ticker.fraction, -math.inf, None)
        else:
            self.hold()
