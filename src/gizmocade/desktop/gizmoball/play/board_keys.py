"""Sharing the keyboard between a board, which may bind any key, and the key table.

The board always wins. Each control has several keys, and answers to those that the board left.
"""

from collections.abc import Collection, Iterable

from PySide6.QtCore import Qt

from gizmocade.core.controls import Control
from gizmocade.desktop.gizmoball.awt import awt_code
from gizmocade.desktop.input.keyboard import Key
from gizmocade.gizmoball.model.keys import key_code, key_name

LAST_PAUSE_KEY = "Ctrl+P"  # a pause gives controls their keys back, so it must always have one
HELP_KEY = "F1"  # a pause gives it back in any case
_CTRL = Qt.KeyboardModifier.ControlModifier
_MODIFIERS = {
    _CTRL: Qt.Key.Key_Control,
    Qt.KeyboardModifier.AltModifier: Qt.Key.Key_Alt,
    Qt.KeyboardModifier.MetaModifier: Qt.Key.Key_Meta,
}


class BoardKeys:
    def __init__(self, bound: Collection[int]) -> None:
        """`bound` is the AWT codes that the board uses."""
        self._bound = frozenset(bound)
        self._free_modifiers = Qt.KeyboardModifier.NoModifier
        for modifier, key in _MODIFIERS.items():
            if awt_code(Key(key, "")) not in bound:
                self._free_modifiers |= modifier

    def code_for(self, key: Key) -> int | None:
        """The code to send to the board, if this press is the board's."""
        code = awt_code(key)
        shortcut = key.modifiers & self._free_modifiers & _CTRL
        last_resort = LAST_PAUSE_KEY in key.names and not self._free_of("P Pause")
        return code if code in self._bound and not (shortcut or last_resort) else None

    def names_for(self, key: Key) -> list[str]:
        """A modifier that the board binds may only be holding up a flipper, and need not count."""
        if key.modifiers & self._free_modifiers:
            return key.names
        return [*key.names, key.name, key_name(awt_code(key) or 0)]

    def leave(self, controls: Iterable[Control], *, paused: bool) -> list[Control]:
        """The controls without the board's keys. In a pause, one with none left has its first."""
        left = []
        for control in controls:
            names = control.keys.split()
            spare = [LAST_PAUSE_KEY] if LAST_PAUSE_KEY in names else names[:paused]
            free = names if paused and HELP_KEY in names else self._free_of(control.keys)
            left.append(control._replace(keys=" ".join(free or spare)))
        return left

    def _free_of(self, keys: str) -> list[str]:
        return [
            name
            for name in keys.split()
            if (name.startswith("Ctrl+") and self._free_modifiers & _CTRL)
            or key_code(name.removeprefix("Ctrl+").replace("+", "=")) not in self._bound
        ]
