"""Naming a key on the keyboard as board files do, by its Java AWT code."""

import string
import sys

from PySide6.QtCore import Qt

from gizmocade.desktop.input.keyboard import Key
from gizmocade.gizmoball.model.keys import key_code

_NAMED = {
    Qt.Key.Key_Backspace: "Backspace",
    Qt.Key.Key_Tab: "Tab",
    Qt.Key.Key_Backtab: "Tab",
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Shift: "Shift",
    Qt.Key.Key_Control: "Ctrl",
    Qt.Key.Key_Alt: "Alt",
    Qt.Key.Key_Meta: "Meta",
    Qt.Key.Key_Super_L: "Meta",
    Qt.Key.Key_Super_R: "Meta",
    Qt.Key.Key_Pause: "Pause",
    Qt.Key.Key_CapsLock: "CapsLock",
    Qt.Key.Key_NumLock: "NumLock",
    Qt.Key.Key_ScrollLock: "ScrollLock",
    Qt.Key.Key_Escape: "Escape",
    Qt.Key.Key_Space: "Space",
    Qt.Key.Key_PageUp: "PageUp",
    Qt.Key.Key_PageDown: "PageDown",
    Qt.Key.Key_Home: "Home",
    Qt.Key.Key_End: "End",
    Qt.Key.Key_Left: "Left",
    Qt.Key.Key_Up: "Up",
    Qt.Key.Key_Right: "Right",
    Qt.Key.Key_Down: "Down",
    Qt.Key.Key_Insert: "Insert",
    Qt.Key.Key_Delete: "Delete",
    **{Qt.Key(Qt.Key.Key_F1 + n): f"F{n + 1}" for n in range(12)},
    **{Qt.Key(ord(letter)): letter for letter in string.ascii_uppercase},
}
_KEYPAD = {
    "*": "Multiply",
    "+": "Add",
    "-": "Subtract",
    ".": "Decimal",
    ",": "Decimal",
    "/": "Divide",
    **{digit: f"NumPad{digit}" for digit in string.digits},
}
_ON_MACOS = {"Ctrl": "Meta", "Meta": "Ctrl"}  # Qt calls the Command key Ctrl, and Control Meta
_BY_CODE = {int(key): name for key, name in _NAMED.items()}


def awt_code(key: Key) -> int | None:
    """A key has one code whether or not Shift is down. None for a key that boards cannot name."""
    if name := _BY_CODE.get(key.code):
        return key_code(_ON_MACOS.get(name, name) if sys.platform == "darwin" else name)
    character = chr(key.code) if 0 < key.code < 0x80 else ""
    if key.modifiers & Qt.KeyboardModifier.KeypadModifier:
        return key_code(_KEYPAD.get(character, ""))
    # What a key types may be a shifted sign or another alphabet's letter: then go by its place.
    by_place = key.position.isdecimal() or key.modifiers & Qt.KeyboardModifier.ShiftModifier
    return (None if by_place else key_code(character)) or key_code(key.position)
