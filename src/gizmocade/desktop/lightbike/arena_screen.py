"""What a match at one keyboard and a match on the network have in common as screens."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from gizmocade.core.controls import Control, Hint, PadButton
from gizmocade.desktop.lightbike.dialogs import offer_to_save
from gizmocade.desktop.lightbike.render.match_view import MatchView
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.bindings import Bindings
from gizmocade.lightbike.session.replay import Replay


class ArenaScreen(Screen):
    """In full screen its keys are listed beside the arena, which leaves that the whole height."""

    def __init__(self, arcade: Window, title: str, game: Round) -> None:
        super().__init__(arcade, title)
        self.bindings = Bindings.load(arcade.store)
        self.view = MatchView(arcade, game)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.view)
        arcade.gamepads.plugged.connect(self._show_keys)
        arcade.gamepads.unplugged.connect(self._show_keys)

    def hints(self) -> list[Hint]:
        return [] if self.arcade.isFullScreen() else super().hints()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_keys()  # going full screen moves them

    def _replay_controls(self, replay: Replay) -> list[Control]:
        return [
            Control("Watch replay", partial(self._watch, replay), "V", PadButton.X),
            Control("Save replay", partial(self._save, replay), "Ctrl+S"),
        ]

    def _save(self, replay: Replay) -> None:
        offer_to_save(self.arcade, replay)

    def _watch(self, replay: Replay) -> None:
        from gizmocade.desktop.lightbike.replay import RoundReplayScreen  # loads NumPy, for GIFs

        self.arcade.push(RoundReplayScreen(self.arcade, replay))

    def _show_keys(self) -> None:
        self.view.set_hints(super().hints() if self.arcade.isFullScreen() else ())
        self.controls_changed.emit()
