"""What a match at one keyboard and a match on the network have in common as screens."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from gizmocade.core.controls import Control, Hint, PadButton
from gizmocade.core.help import HELP
from gizmocade.desktop.lightbike.dialogs import offer_to_save
from gizmocade.desktop.lightbike.render.match_view import MatchView, keys_of
from gizmocade.desktop.lightbike.wording import ACTION_NAMES
from gizmocade.desktop.shell.screen import HelpKeys, Screen
from gizmocade.desktop.shell.window import VOLUME, Window
from gizmocade.lightbike.maps.lineup import COLORS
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

    def all_controls(self) -> list[Control]:
        """A rider who chose F1 or F9 before they were taken keeps them."""

        def free(keys: str) -> str:
            return " ".join(name for name in keys.split() if not self.bindings.input_of(name))

        controls = super().all_controls()
        return [
            c._replace(keys=free(c.keys)) if c.meaning in (HELP, VOLUME) else c for c in controls
        ]

    def hints(self) -> list[Hint]:
        return [] if self.arcade.isFullScreen() else super().hints()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_keys()  # going full screen moves them

    def _steering_keys(self, people: dict[int, int]) -> HelpKeys:
        """For the help. `people` has each one's seat, and the number of their set of keys."""
        return {
            COLORS[seat]: [
                ([cap], ACTION_NAMES[act]) for act, cap in keys_of(self.bindings, n).items()
            ]
            for seat, n in people.items()
        }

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
