"""Running a game in real time, with its sounds, its moving picture and its high score."""

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from gizmocade.core.playback import changed_speed
from gizmocade.desktop.gizmoball import KERNELS
from gizmocade.desktop.gizmoball.play import sounds
from gizmocade.desktop.gizmoball.render.moving_layer import MovingLayer
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session.scores import enter_score

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.game import Game

EFFORT = 100_000  # events in one go, so that even a single tick cannot freeze the window
SHAKE_SECONDS = 0.25
FADE_SECONDS = 1.0  # from the end of a game until its last flash has gone


class GameRunner(QObject):
    """`game` and `moving` are None until the engine is ready, and then the game starts."""

    changed = Signal()
    """The game has started, paused, resumed or ended."""

    def __init__(self, board: Board, arcade: Window, parent: QObject) -> None:
        super().__init__(parent)
        self.game: Game | None = None
        self.moving: MovingLayer | None = None
        self.paused = False
        self.place = 0
        """Among the high scores, from 1, once a ranked game has ended."""
        self.cut_short = False
        """Whether the last tick had more work than fits in one go."""
        self.ticker = Ticker(self._tick, self)
        self.warmup = warm_up(KERNELS)
        self.warmup.finished.connect(self.start)
        self._board, self._store, self._speaker = board, arcade.store, arcade.speaker
        self._sounds = sounds.Sounds(arcade.speaker)
        # The codes of the board's keys that are down, by press: the two Shifts are one code.
        self._held: dict[int, int] = {}

    @property
    def over(self) -> bool:
        return self.game is not None and self.game.session.over

    @property
    def points_at_stake(self) -> int:
        """The score that would be lost with the game."""
        return self.game.simulation.score if self.game and not self.over else 0

    @property
    def shake(self) -> float:
        """How far a nudge has the table to one side, in L."""
        if not (self.game and self.moving and self.moving.effects):
            return 0
        since = min(1, (self.moving.history.time - self.game.session.nudged_at) / SHAKE_SECONDS)
        return 0.15 * math.sin(since * 12) * (1 - since)

    def start(self) -> None:
        """Begin a new game, which waits if the last one was paused before its end."""
        if not self.warmup.ready:
            return
        from gizmocade.gizmoball.session.game import Game  # imports numba

        waits = self.paused and not self.over
        self.game, self.place, self._held = Game(self._board), 0, {}
        self.moving = MovingLayer(self._board, self.game.simulation)
        (self.pause if waits else self.resume)()

    def close(self) -> None:
        self.warmup.finished.disconnect(self.start)
        self.ticker.pause()
        self.game = self.moving = None  # megabytes, which should not wait for the collector

    def pause(self) -> None:
        for press in list(self._held):
            self.release(press)
        self.paused = True
        self.ticker.pause()
        self.changed.emit()

    def resume(self) -> None:
        self.paused = False
        if self.game:
            self._speaker.prepare()
            self.ticker.resume()
        self.changed.emit()

    def toggle_pause(self) -> None:
        (self.start if self.over else self.resume if self.paused else self.pause)()

    def step(self) -> None:
        self.pause()
        if self.game and not self.over:
            self.ticker.step()

    def change_speed(self, notches: int) -> None:
        self.ticker.speed = changed_speed(self.ticker.speed, notches)
        self.ticker.frame.emit()

    def press(self, press: int, code: int) -> None:
        """`press` tells this key from any other that is down."""
        if self.game:
            self._held[press] = code
            self.game.press(code)

    def release(self, press: int) -> None:
        code = self._held.pop(press, None)
        if self.game and code is not None and code not in self._held.values():
            self.game.release(code)

    def nudge(self) -> None:
        if self.game and not self.paused:
            self.game.nudge()

    def _tick(self) -> None:
        game, moving = self.game, self.moving
        assert game
        assert moving
        if self.over:
            moving.history.simulation.step(effort=EFFORT)
            moving.record()
            if moving.history.time - game.simulation.time > FADE_SECONDS:
                self.pause()
            return
        pace = 0 if self.paused else self.ticker.speed
        events = game.tick(pace, effort=EFFORT)
        self.cut_short = events is None
        moving.record()
        self._sounds.hear(moving.history, pace)
        if events and events.nudged:
            self._speaker.play(sounds.NUDGE)
        if game.session.over:
            moving.history.simulation = game.simulation.copy()  # only the picture runs on
            self.place = enter_score(self._store, game.session)
            self._speaker.play(sounds.NEW_RECORD if self.place == 1 else sounds.GAME_OVER)
            self.changed.emit()
