"""The screen on which any game's replay is watched."""

from typing import Any, Generic

from PySide6.QtWidgets import QVBoxLayout, QWidget

from gizmocade.core.controls import Control
from gizmocade.core.playback import Playback
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.core.timeline import Game, Input
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.replay_bar import ReplayBar


class ReplayScreen(Screen, Generic[Game, Input]):
    """A game's own view above the replay bar. A game overrides the hooks that draw it."""

    def __init__(
        self, arcade: Window, title: str, playback: Playback[Game, Input], view: QWidget
    ) -> None:
        super().__init__(arcade, title)
        self.playback = playback
        self.bar = ReplayBar(self.describe_place)
        self.bar.sought.connect(self.seek)
        self.ticker = Ticker(self._tick, self)
        self.ticker.frame.connect(self._draw)
        self._shown_tick: int | None = None
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(view, 1)
        column.addWidget(self.bar)

    @property
    def game(self) -> Game:
        return self.playback.timeline.session

    # Hooks

    def show_game(self) -> None:
        """Show `game` afresh: the replay has started, or has jumped."""

    def show_tick(self, events: Any) -> None:
        """Show and sound the tick that has just been played."""

    def draw_frame(self, fraction: float) -> None:
        """Draw, that share of the way through the next tick."""

    def is_at_rest(self) -> bool:
        """False keeps frames coming after the end, while a last effect fades by `fade`."""
        return True

    def fade(self) -> None:
        """A tick has passed since the end."""

    def describe_place(self, tick: int, length: int) -> str:
        """The words beside the bar."""
        return f"Tick {tick:,} of {length:,}"

    # Playing

    def controls(self) -> list[Control]:
        return self.playback.controls()

    def obey(self, control: Control | None) -> bool:
        used = super().obey(control)
        if used and self.is_on_top:
            self._follow_playback()
        return used

    def seek(self, tick: int) -> None:
        self.playback.seek(tick)
        self._follow_playback()

    def shown(self) -> None:
        self._follow_playback()

    def suspend(self) -> None:
        self.playback.playing = False
        self.ticker.pause()
        self.bar.update()
        self.controls_changed.emit()

    def _follow_playback(self) -> None:
        playback = self.playback
        if self._shown_tick != playback.timeline.position:
            self._shown_tick = playback.timeline.position
            self.show_game()
        self.ticker.speed = playback.ticks_per_second / TICKS_PER_SECOND if playback.playing else 1
        if playback.playing:
            self.arcade.speaker.prepare()
            self.ticker.resume()
        elif not playback.at_end or self.is_at_rest():
            self.ticker.pause()
        self._draw()
        self.bar.update()  # its words may depend on whether it is playing
        self.controls_changed.emit()

    def _tick(self) -> None:
        if self.playback.playing:
            events = self.playback.advance()
            self._shown_tick = self.playback.timeline.position
            self.show_tick(events)
        else:
            self.fade()
        if not self.playback.playing:
            self._follow_playback()

    def _draw(self) -> None:
        timeline = self.playback.timeline
        self.draw_frame(self.ticker.fraction if self.ticker.running else 1)
        self.bar.show_place(timeline.position, timeline.length, self.playback.speed)
