"""The screen on which a replay is watched."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.controls import Control
from gizmocade.core.playback import Playback
from gizmocade.core.text import sentence
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.dialogs import ANIMATIONS, ask_where_to_save, offer_to_save
from gizmocade.desktop.lightbike.render.film import RoundFilm, watchable_speed
from gizmocade.desktop.lightbike.render.messages import round_over
from gizmocade.desktop.lightbike.render.round_view import MARGIN, Rider, RoundView
from gizmocade.desktop.shell.replay_screen import ReplayScreen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.gif_export import SIDE, GifExport
from gizmocade.lightbike.rules import Event, Input
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.settings import is_own_name


class SavedRoundScreen(ReplayScreen[Session, Input]):
    """Plays a replay in any view, and can save it or export it."""

    def __init__(self, arcade: Window, replay: Replay, title: str, view: QWidget) -> None:
        playback = Playback(replay.timeline())
        playback.speed = watchable_speed(replay)
        super().__init__(arcade, title, playback, view)
        self.replay = replay
        self.export = GifExport(self)
        self.export.ended.connect(self._end_export)
        self.export.failed.connect(lambda error: self._end_export(sentence(error)))

    def controls(self) -> list[Control]:
        export = Control("Export a GIF", self.export_gif, "G Ctrl+G")
        if self.export.running:
            export = Control("Cancel the GIF", self.export.cancel, "Esc")
        return [*super().controls(), export, Control("Save", self.save, "Ctrl+S")]

    def export_gif(self) -> None:
        self.suspend()
        if path := ask_where_to_save(self.arcade, "Export a GIF", ".gif", ANIMATIONS):
            film = RoundFilm(self.replay, SIDE)
            self.export.begin(film.pieces(), film.seconds, path)
            self._place_export()

    def may_close(self) -> bool:
        return not self.export.running or self.export.may_stop()

    def closed(self) -> None:
        if self.export.running:
            self.export.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_export()

    def save(self) -> None:
        self.suspend()
        offer_to_save(self.arcade, self.replay)

    def _place_export(self) -> None:
        self.export.resize(self.export.sizeHint())
        self.export.move(MARGIN, self.bar.y() - self.export.height() - MARGIN)

    def _end_export(self, notice: str) -> None:
        self.arcade.notify(notice)
        self.controls_changed.emit()


class RoundReplayScreen(SavedRoundScreen):
    help_text = help_texts.REPLAY

    def __init__(self, arcade: Window, replay: Replay, title: str = "Light Bike replay") -> None:
        view = RoundView(arcade, replay.start())
        super().__init__(arcade, replay, title, view)
        self.view = view
        view.seat(self.game.round, [Rider(name, {}, is_own_name(name)) for name in replay.names])

    def describe_place(self, tick: int, length: int) -> str:
        """Whoever pauses to study a round, as a bot's writer does, gets the tick too."""
        now = f"{tick / TICKS_PER_SECOND:.1f}"
        if self.playback.playing or self.playback.at_end:
            return f"{now} of {length / TICKS_PER_SECOND:.1f} seconds"
        return f"{now} s, tick {tick:,} of {length:,}"

    def show_game(self) -> None:
        self.view.show_round(self.game.round)
        self._announce_end()

    def show_tick(self, events: Sequence[Event]) -> None:
        self.view.follow(events)
        self._announce_end()

    def draw_frame(self, fraction: float) -> None:
        self.view.draw_frame(fraction)

    def is_at_rest(self) -> bool:
        return self.view.at_rest

    def fade(self) -> None:
        self.view.follow(())

    def _announce_end(self) -> None:
        if self.game.over:
            again = ["Press the space bar to watch again"]
            titles = [card.title for card in self.view.cards]
            self.view.arena.announce(round_over(self.game.round, again, titles))
