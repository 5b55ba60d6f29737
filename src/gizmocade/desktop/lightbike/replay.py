"""The screen on which a replay is watched."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QVBoxLayout

from gizmocade.core.controls import Hint
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.lightbike.dialogs import offer_to_save
from gizmocade.desktop.lightbike.render.messages import game_over
from gizmocade.desktop.lightbike.render.stage import Rider, Stage
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.replay_bar import ReplayBar
from gizmocade.lightbike.session.replay import Playback, Replay

SPEEDS = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8)
WATCHABLE = 12  # px a tick; a faster replay, such as a game between bots, starts slowed down


class ReplayScreen(Screen):
    def __init__(self, arcade: Window, replay: Replay, title: str = "Light Bike replay") -> None:
        super().__init__(arcade, title)
        self.playback = Playback(replay)
        self.stage = Stage(arcade, self.playback.game)
        self.stage.seat([Rider(name) for name in replay.names])
        self.timeline = ReplayBar("Tick {:,} of {:,}".format)
        self.timeline.sought.connect(self.seek)
        self.ticker = Ticker(self._tick, self)
        self.ticker.frame.connect(self._draw_frame)
        watchable = [speed for speed in SPEEDS if speed * replay.pace.speed <= WATCHABLE]
        self.speed = min(1, max(watchable, default=SPEEDS[0]))
        self.playing = False
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.stage, 1)
        column.addWidget(self.timeline)
        QShortcut(QKeySequence.StandardKey.Save, self).activated.connect(self.save)
        self.seek(0)
        self._set_playing(True)

    def toggle_pause(self) -> None:
        if self.playback.game.over:
            self.seek(0)
        self._set_playing(not self.playing)

    def seek(self, tick: int) -> None:
        self.playback.seek(tick)
        self.stage.show_round(self.playback.game)
        self._set_playing(self.playing and not self.playback.game.over)

    def step(self, ticks: int) -> None:
        self.playing = False
        self.seek(self.playback.game.ticks + ticks)

    def skip(self, seconds: int) -> None:
        """By seconds of watching, at the present speed."""
        self.seek(self.playback.game.ticks + round(seconds * TICKS_PER_SECOND * self.speed))

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))]
        self._set_playing(self.playing)

    def save(self) -> None:
        self.suspend()
        offer_to_save(self.arcade, self.playback.replay)

    def hints(self) -> list[Hint]:
        return [
            Hint("Space", "Pause" if self.playing else "Play", self.toggle_pause),
            Hint("← →", "Skip" if self.playing else "Step", partial(self._move, 1)),
            Hint("PgUp PgDn", "Jump", partial(self.skip, 5)),
            Hint("Home End", "Ends", partial(self.seek, 0)),
            Hint("↓", "Slower", partial(self.change_speed, -1)),
            Hint("↑", "Faster", partial(self.change_speed, 1)),
            Hint("Ctrl+S", "Save", self.save),
            Hint("Esc", "Back", self.arcade.back),
        ]

    def suspend(self) -> None:
        self._set_playing(False)

    def key_down(self, key: Key) -> bool:
        keys = Qt.Key
        actions: dict[int, Callable[[], None]] = {
            keys.Key_Space: self.toggle_pause,
            keys.Key_Return: self.toggle_pause,
            keys.Key_Left: partial(self._move, -1),
            keys.Key_Right: partial(self._move, 1),
            keys.Key_PageUp: partial(self.skip, -5),
            keys.Key_PageDown: partial(self.skip, 5),
            keys.Key_Home: partial(self.seek, 0),
            keys.Key_End: partial(self.seek, self.playback.length),
            keys.Key_Down: partial(self.change_speed, -1),
            keys.Key_Up: partial(self.change_speed, 1),
        }
        if key.code in actions:
            actions[key.code]()
        return key.code in actions or super().key_down(key)

    def key_repeat(self, key: Key) -> None:
        if key.code in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.key_down(key)

    def _move(self, direction: int) -> None:
        if self.playing:
            self.skip(direction)
        else:
            self.step(direction)

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self.ticker.speed = self.speed if playing else 1
        if playing:
            self.arcade.speaker.prepare()
            self.ticker.resume()
        elif self.stage.at_rest or not self.playback.game.over:  # a last burst is left to fade
            self.ticker.pause()
        self._describe()

    def _describe(self) -> None:
        game = self.playback.game
        again = ["Press the space bar to watch again"]
        self.stage.arena.announce(game_over(game, again) if game.over else None)
        self.controls_changed.emit()

    def _tick(self) -> None:
        self.stage.follow(self.playback.advance())
        if self.playback.game.over and self.playing:
            self._set_playing(False)
        if self.stage.at_rest:
            self.ticker.pause()

    def _draw_frame(self) -> None:
        self.stage.draw_frame(self.ticker.fraction if self.ticker.running else 1)
        self.timeline.show_place(self.playback.game.ticks, self.playback.length, self.speed)
