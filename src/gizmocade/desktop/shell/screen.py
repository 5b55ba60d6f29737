"""What every screen of the arcade is built on."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.input.keyboard import Key, Keyboard
from gizmocade.desktop.ui.hints import Hint

if TYPE_CHECKING:
    from gizmocade.desktop.shell.window import Window


class Screen(QWidget):
    """One page of the window. Override the hooks that you need.

    The window shows the screen's `windowTitle`, and its `hints` along the bottom.
    """

    hints_changed = Signal()

    def __init__(self, arcade: "Window", title: str) -> None:
        super().__init__()
        self.arcade = arcade
        self.keyboard = Keyboard(self, self)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # no stop between a menu's buttons

    @property
    def is_on_top(self) -> bool:
        return self.arcade.screens[-1:] == [self]  # a closing window has none

    def hints(self) -> list[Hint]:
        """The keys that work now, most important first. Emit `hints_changed` when they change."""
        return [Hint("Esc", "Back", self.arcade.back)]

    def shown(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def suspend(self) -> None:
        """The player is no longer looking: the window lost focus, or the screen is covered."""

    def may_close(self) -> bool:
        """Asked on every way out. Return False to stay."""
        return True

    def closed(self) -> None:
        """The screen is going for good: stop its timers, threads and processes."""

    def key_down(self, key: Key) -> bool:
        """Return whether the key was used. An unused Esc goes back."""
        return False

    def key_repeat(self, key: Key) -> None:
        """A key is being held down."""

    def key_up(self, key: Key) -> None:
        """Follows every `key_down`, also when focus is lost first."""

    def pad_down(self, press: PadPress) -> bool:
        """Return whether the button was used. An unused one works menus, as a key would."""
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.keyboard.press(event) and event.key() == Qt.Key.Key_Escape:
            self.arcade.back()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.keyboard.release(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.keyboard.release_all()
