"""The drop-down menu that lists the instruments with their keys."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeyEvent

from gizmocade.core.controls import Control, PadButton, control_for
from gizmocade.desktop.gizmoball.instruments.instrument_set import Instruments
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.shell.control_menu import ControlMenu
from gizmocade.desktop.shell.screen import Screen


class InstrumentMenu(SafeOverrides, ControlMenu):
    """Gives a screen the instruments' controls, and one that opens this."""

    def __init__(self, screen: Screen, instruments: Instruments) -> None:
        super().__init__(screen, self._rows)
        self._instruments = instruments
        instruments.said.connect(screen.arcade.notify)

    def controls(self, button: PadButton | None = PadButton.X) -> list[Control]:
        opening = Control("Instruments", self._open, "T Ctrl+I", button)
        return [opening, *self._instruments.controls()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that it lists work while it is open."""
        if control := control_for(self._rows(), Key.of(event).names):
            self.close()
            self._screen.obey(control)
        else:
            super().keyPressEvent(event)

    def _rows(self) -> list[Control]:
        """With the keys that the board has left them."""
        own = {control.meaning for control in self._instruments.controls()}
        return [control for control in self._screen.all_controls() if control.meaning in own]

    def _open(self) -> None:
        screen = self._screen
        self.popup(screen.mapToGlobal(QPoint(screen.width() // 20, screen.height() // 12)))
        self.setActiveAction(self.actions()[0])
