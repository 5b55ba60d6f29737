"""The screen on which a replay is watched."""

from collections.abc import Sequence

from gizmocade.core.controls import Control
from gizmocade.core.playback import SPEEDS, Playback
from gizmocade.desktop.lightbike.dialogs import offer_to_save
from gizmocade.desktop.lightbike.render.messages import game_over
from gizmocade.desktop.lightbike.render.round_view import Rider, RoundView
from gizmocade.desktop.shell.replay_screen import ReplayScreen
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.rules import Event, Input
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.session import Session

WATCHABLE = 12  # px a tick; a faster replay, such as a game between bots, starts slowed down


class RoundReplayScreen(ReplayScreen[Session, Input]):
    def __init__(self, arcade: Window, replay: Replay, title: str = "Light Bike replay") -> None:
        playback = Playback(replay.timeline())
        watchable = [speed for speed in SPEEDS if speed * replay.pace.speed <= WATCHABLE]
        playback.speed = min(1, max(watchable, default=SPEEDS[0]))
        view = RoundView(arcade, playback.timeline.session.round)
        super().__init__(arcade, title, playback, view)
        self.replay, self.view = replay, view
        view.seat(self.game.round, [Rider(name) for name in replay.names])

    def controls(self) -> list[Control]:
        return [*super().controls(), Control("Save", self.save, "Ctrl+S")]

    def save(self) -> None:
        self.suspend()
        offer_to_save(self.arcade, self.replay)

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
            self.view.arena.announce(game_over(self.game.round, again))
