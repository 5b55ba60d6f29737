"""What every screen of the arcade is built on: a page that is worked through a key table."""

import importlib
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.controls import Control, Hint, control_for, hints_for
from gizmocade.core.help import HelpText, Pairs
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.input.keyboard import Key, Keyboard, offer_to_text_field
from gizmocade.desktop.input.labels import caps_of
from gizmocade.desktop.shell.page import Page
from gizmocade.desktop.shell.window import Window

HelpKeys = dict[str, list[tuple[Sequence[str], str]]]
"""By a title: lines of caps, each with its meaning."""


class Screen(Page):
    """Give it a `help_text`. Override `controls`, and the hooks of `Page` that you need.

    Only keys that no table can list, such as a board's own, call for `key_down` and `key_up`.
    """

    help_text: HelpText

    def __init__(self, arcade: Window, title: str) -> None:
        super().__init__()
        self.arcade = arcade
        self.keyboard = Keyboard(self, self)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # no stop between a menu's buttons

    @property
    def is_on_top(self) -> bool:
        return self.arcade.screens[-1:] == [self]  # a closing window has none

    def controls(self) -> list[Control]:
        """What can be done now, most important first. The window adds its own keys after these."""
        return []

    def all_controls(self) -> list[Control]:
        """The screen's controls, then those of the window whose first key it has left free."""
        own = self.controls()
        taken = {name for control in own for name in control.keys.split()}
        usual = self.arcade.controls()
        return own + [c._replace(listed=c.listed and c.keys.split()[0] not in taken) for c in usual]

    def control_for(self, key: Key) -> Control | None:
        return control_for(self.all_controls(), key.names)

    def obey(self, control: Control | None) -> bool:
        """Carry out a control, however it was asked for. Returns whether there was one."""
        if not (control and control.action):
            return False
        control.action()
        return True

    def hints(self) -> list[Hint]:
        with_pad = bool(self.arcade.gamepads.connected)
        controls = [
            control._replace(action=partial(self.obey, control)) if control.action else control
            for control in self.all_controls()
        ]
        return hints_for(controls, lambda control: caps_of(control, with_pad=with_pad))

    def help_picture(self) -> QWidget | None:
        return None

    def help_keys(self) -> HelpKeys:
        """The keys that the screen takes itself, for its help."""
        return {}

    def help_mouse(self) -> Pairs:
        return self.help_text.mouse

    def help_words(self) -> str:
        text = self.help_text
        return "\n\n".join([text.about, *(f"{name}: {words}" for name, words in text.points)])

    def is_urgent(self, key: Key) -> bool:
        """Whether a key is for a game that rides on under the help, which it then closes."""
        return False

    def toggle_help(self) -> None:
        """The screen is suspended first, so that the help lists the keys that it comes back to."""
        self.release_keys()
        self.suspend()
        # By name, since the help is itself a screen. The window starts without it.
        self.arcade.push(importlib.import_module(f"{__package__}.help_screen").HelpScreen(self))

    def key_down(self, key: Key) -> bool:
        """Return whether the key was used."""
        return self.obey(self.control_for(key))

    def key_repeat(self, key: Key) -> None:
        """A key is being held down."""
        if (control := self.control_for(key)) and control.repeats:
            self.obey(control)

    def key_up(self, key: Key) -> None:
        """Follows every `key_down`, also when focus is lost first."""

    def pad_down(self, press: PadPress) -> bool:
        usable = (control for control in self.controls() if control.enabled)
        return self.obey(next((c for c in usable if c.button is press.button), None))

    def release_keys(self) -> None:
        self.keyboard.release_all()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A key may still be on its way to a screen that the one before it closed.
        if self.is_on_top and not offer_to_text_field(self.focusWidget(), event):
            self.keyboard.press(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.keyboard.release(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.release_keys()
