"""Getting the keyboard and gamepads to a running board."""

from PySide6.QtGui import QContextMenuEvent

from gizmocade.core.controls import Control, control_for
from gizmocade.desktop.gizmoball.play.board_keys import BoardKeys
from gizmocade.desktop.gizmoball.play.runner import GameRunner
from gizmocade.desktop.gizmoball.screen import GizmoballScreen
from gizmocade.desktop.gizmoball.stage.panel.legend import cap_label, legend_of
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.input.labels import button_label
from gizmocade.desktop.shell.control_menu import ControlMenu
from gizmocade.desktop.shell.screen import HelpKeys
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball.model.board import Board


class BoardInputScreen(GizmoballScreen):
    """The board has the first claim on each key and button, and the controls get the rest."""

    runner: GameRunner

    def __init__(self, arcade: Window, title: str, board: Board) -> None:
        super().__init__(arcade, title)
        self._board_keys = BoardKeys({wire.code for wire in board.key_connections})
        self._legend = legend_of(board.table)
        self._menu = ControlMenu(self, self._menu_controls)
        self.hold_while(self._menu)

    def hold_while(self, menu: ControlMenu) -> None:
        """The game waits while a menu is open, as its keys cannot reach it."""
        menu.aboutToShow.connect(self._hold)
        menu.aboutToHide.connect(self._resume_unless_paused)

    def all_controls(self) -> list[Control]:
        return self._board_keys.leave(super().all_controls(), paused=self.runner.paused)

    def help_keys(self) -> HelpKeys:
        lines = [
            ([*map(cap_label, use.codes), *map(button_label, use.buttons)], use.meaning)
            for use in self._legend
        ]
        return {"This board": [*lines]}

    def control_for(self, key: Key) -> Control | None:
        if self._board_code(key) is not None:
            return None
        return control_for(self.all_controls(), self._board_keys.names_for(key))

    def key_down(self, key: Key) -> bool:
        if (code := self._board_code(key)) is None:
            return super().key_down(key)
        self.runner.press(id(key), code)
        return True

    def key_up(self, key: Key) -> None:
        self.runner.release(id(key))

    def pad_down(self, press: PadPress) -> bool:
        codes = self._codes_of(press)
        if self.runner.paused or self.runner.over or not codes:
            return super().pad_down(press) or bool(codes)
        for code in codes:
            self.runner.press((press, code), code)
        return True

    def pad_up(self, press: PadPress) -> None:
        for code in self._codes_of(press):
            self.runner.release((press, code))

    def _codes_of(self, press: PadPress) -> list[int]:
        return [use.codes[0] for use in self._legend if press.button in use.buttons]

    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: N802
        return False  # so that Tab arrives as a key

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._menu.popup(event.globalPos())

    def _hold(self) -> None:
        self.runner.ticker.pause()

    def _resume_unless_paused(self) -> None:
        if not self.runner.paused:
            self.runner.resume()

    def _board_code(self, key: Key) -> int | None:
        return None if self.runner.paused else self._board_keys.code_for(key)

    def _menu_controls(self) -> list[Control]:
        firsts: dict[str, Control] = {}
        for control in self.all_controls():
            firsts.setdefault(control.meaning, control)
        return [control for meaning, control in firsts.items() if meaning != "Pan"]
