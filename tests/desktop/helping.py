"""Reading the help, and pressing a gamepad's buttons."""

from PySide6.QtWidgets import QApplication

from gizmocade.core.controls import PadButton
from gizmocade.desktop.input.gamepads import PadPress


def listed(arcade, section="Keys"):
    return {line.meaning: list(line.caps) for line in arcade.top.lists[section].lines}


def tap(arcade, buttons):
    for name in buttons.split():
        arcade.gamepads.pressed.emit(press := PadPress(0, PadButton[name]))
        arcade.gamepads.released.emit(press)
        QApplication.processEvents()
