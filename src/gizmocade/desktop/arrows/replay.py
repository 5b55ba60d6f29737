"""Watching a finished game."""

from collections.abc import Callable
from functools import partial

from gizmocade.arrows import messages
from gizmocade.arrows.session.playback import Playback
from gizmocade.arrows.session.record import Record
from gizmocade.core.controls import Control, PadButton
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.arrows.board_panel import Table
from gizmocade.desktop.arrows.render import motion
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.window import Window


class ReplayScreen(Table):
    def __init__(self, arcade: Window, record: Record) -> None:
        playback = Playback(record.timeline())
        super().__init__(arcade, playback.timeline.board, playable=False)
        self.playback = playback
        self.ticker = Ticker(partial(self._do, playback.advance), self)  # a tick is a move
        self.rules.setText(f"Replay of {messages.short_id(record)}")
        self._refresh()

    def controls(self) -> list[Control]:
        playback = self.playback
        table: list[tuple[str, Callable[[], None], str, PadButton]] = [
            ("Pause" if playback.playing else "Play", playback.toggle, "Space", PadButton.A),
            ("Step back", partial(playback.step, -1), "Left", PadButton.LEFT),
            ("Step on", partial(playback.step, +1), "Right", PadButton.RIGHT),
            ("Faster", partial(playback.change_speed, +1), "Up", PadButton.UP),
            ("Slower", partial(playback.change_speed, -1), "Down", PadButton.DOWN),
            ("Start", playback.to_start, "Home", PadButton.LEFT_SHOULDER),
            ("End", playback.to_end, "End", PadButton.RIGHT_SHOULDER),
        ]
        return [
            Control(meaning, partial(self._do, action), key, button, repeats=key != "Space")
            for meaning, action, key, button in table
        ]

    def suspend(self) -> None:
        self.playback.playing = False
        self._refresh()

    def _do(self, action: Callable[[], None]) -> None:
        action()
        self._refresh()

    def _refresh(self) -> None:
        playback, timeline = self.playback, self.playback.timeline
        self.ticker.speed = playback.speed / TICKS_PER_SECOND
        # A fast replay hurries each glide, so that it ends before the next begins.
        self.view.ticker.speed = max(1, self.ticker.speed * motion.ARRIVE.last)
        if playback.playing:
            self.ticker.resume()
        else:
            self.ticker.pause()
        self.follow(timeline)
        self.show_figures(messages.figures(timeline.puzzle, timeline.board))
        self.say(messages.headline(timeline.board) if timeline.board.over else "", playback.status)
        self.controls_changed.emit()
