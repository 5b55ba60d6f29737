"""What the window asks of the screens on its stack."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gizmocade.core.controls import Hint
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.overrides import SafeOverrides


class Page(SafeOverrides, QWidget):
    """The window shows the top page's `windowTitle`, and its `hints` along the bottom."""

    toast_top = 16
    """In px: how far down a message must start, to be clear of any bar of buttons."""

    is_aside = False
    """Whether the page beneath is given back as it was: by `uncovered`, and not `shown` afresh."""

    controls_changed = Signal()
    """Emit this when the keys that work now have changed, so that the hints follow."""

    def hints(self) -> list[Hint]:
        return []

    def pad_down(self, press: PadPress) -> bool:
        """Return whether the button was used. An unused one works menus, as a key would."""
        return False

    def pad_up(self, press: PadPress) -> None:
        """A button has been let go. It may have gone down on another page."""

    def release_keys(self) -> None:
        """Act as if every key that is down had been let go."""

    def keys_relabelled(self) -> None:
        """The keyboard's layout has been switched. The window sees to the hints."""

    def shown(self) -> None:
        """The page has come to the top, for the first time or again."""

    def uncovered(self) -> None:
        """The help or the settings, which lay over the page, have closed."""

    def toggle_help(self) -> None:
        """Show the page's help, or close it if the page is that."""

    def help_words(self) -> str:
        """Its help as plain text, for a dialog that lies over it."""
        return ""

    def suspend(self) -> None:
        """The player is no longer looking: the window lost focus, or the page is covered."""

    def keep(self) -> None:
        """Store whatever would be lost if the program ended now. It follows every `suspend`."""

    def may_close(self) -> bool:
        """Asked on every way out. Return False to stay."""
        return True

    def closed(self) -> None:
        """The page is going for good: stop its timers, threads and processes."""
