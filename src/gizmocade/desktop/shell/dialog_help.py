"""F1 in a dialog, which takes the keys away from the screen beneath it."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from gizmocade.core.help import HELP, HELP_KEYS
from gizmocade.desktop.ui.widgets import ask

USUAL_KEYS = "In a dialog, Tab moves on, Enter presses the lit button, and Esc cancels."


class DialogHelp(QObject):
    """Serves every dialog over a window, also those that Qt makes.

    A dialog's help is its `whatsThis`, or else the help of the screen, which `beneath` gives.
    An event filter would not do: PySide is left with dead objects if one sees them destroyed.
    """

    def __init__(self, window: QWidget, beneath: Callable[[], str]) -> None:
        super().__init__(window)
        self._window, self._beneath = window, beneath
        self._is_showing = False
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._equip_dialog)

    def _equip_dialog(self) -> None:
        dialog = QApplication.activeModalWidget()
        if dialog and self._window.isVisible() and not (self._is_showing or dialog.property(HELP)):
            dialog.setProperty(HELP, True)
            shortcut = QShortcut(dialog)
            shortcut.setKeys([QKeySequence(name) for name in HELP_KEYS.split()])
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(self._show)

    def _show(self) -> None:
        if dialog := QApplication.activeModalWidget():
            self._is_showing = True
            ask(dialog, f"{dialog.whatsThis() or self._beneath()}\n\n{USUAL_KEYS}".strip())
            self._is_showing = False
