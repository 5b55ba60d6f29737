"""Naming a key on the keyboard as board files do, by its Java AWT code."""

import string
import sys

from PySide6.QtCore import Qt

from gizmocade.desktop.input.keyboard import Key
from gizmocade.gizmoball.model.keys import key_code

_OTHERWISE_NAMED: dict[int, str] = {
    Qt.Key.Key_PageUp: "PageUp",
    Qt.Key.Key_PageDown: "PageDown",
    Qt.Key.Key_Insert: "Insert",
    Qt.Key.Key_Super_L: "Meta",
    Qt.Key.Key_Super_R: "Meta",
}
_ON_MACOS = {"Control": "Meta", "Meta": "Control"}  # Qt's Control is the Command key there
_KEYPAD = {
    "*": "Multiply",
    "+": "Add",
    "-": "Subtract",
    ".": "Decimal",
    ",": "Decimal",
    "/": "Divide",
    **{digit: f"NumPad{digit}" for digit in string.digits},
}


def awt_code(key: Key) -> int | None:
    """A key has one code whether or not Shift is down. None for a key that boards cannot name."""
    named = Qt.Key.Key_Escape <= key.code < Qt.Key.Key_Dead_Grave
    if named or Qt.Key.Key_A <= key.code <= Qt.Key.Key_Z:
        name = _OTHERWISE_NAMED.get(key.code) or key.name
        return key_code(_ON_MACOS.get(name, name) if sys.platform == "darwin" else name)
    character = chr(key.code) if 0 < key.code < 0x80 else ""
    if key.modifiers & Qt.KeyboardModifier.KeypadModifier:
        return key_code(_KEYPAD.get(character, ""))
    # What a key types may be a shifted sign or another alphabet's letter: then go by its place.
    by_place = key.position.isdecimal() or key.modifiers & Qt.KeyboardModifier.ShiftModifier
    return (None if by_place else key_code(character)) or key_code(key.position)
