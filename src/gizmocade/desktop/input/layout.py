"""Where keys are on the keyboard, and what is printed on them.

A *position* is named after the key that a US keyboard has there: position "W" is Z on AZERTY.
Keyboards for other alphabets carry Latin letters too, and their keys are always shown by those.
"""

import sys
from functools import cache

from PySide6.QtGui import QKeyEvent, QKeySequence

from gizmocade.desktop.input.system_layout import layouts

_PC_ROWS = ((2, "1234567890-="), (16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'`"), (43, "\\ZXCVBNM,./"))
_MAC_ROWS = ((0, "ASDFHGZXCV"), (11, "BQWERYT123465=97-80]OU[IP"), (37, "LJ'K;\\,/NM."), (50, "`"))
_X11_OFFSET = 8  # X11 and Wayland number keys from 8
_SYMBOLS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Return": "Enter", "PgDown": "PgDn"}
_SYMBOLS |= {"Add": "Num +", "Subtract": "Num -"}

_POSITIONS = {
    first + index + (_X11_OFFSET if sys.platform == "linux" else 0): name
    for first, row in (_MAC_ROWS if sys.platform == "darwin" else _PC_ROWS)
    for index, name in enumerate(row)
}
_SCAN_CODES = {name: code for code, name in _POSITIONS.items()}
_FIRST_OTHER_ALPHABET = 0x370  # Greek
_seen_labels: dict[str, str] = {}  # what presses have typed, since the layout last changed


def position_of(event: QKeyEvent) -> str:
    """The position of an event's key: "A", "Left", "Space", "F5", "Num+4"..."""
    name = QKeySequence(event.key()).toString()
    if not event.nativeScanCode() and sys.platform != "darwin":
        return name
    # macOS has no scan codes, but its virtual keys are positions.
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    # Its A is 0, which is also what the events that we make for a gamepad have.
    if (position := _POSITIONS.get(code)) and (code or len(name) == 1):
        if len(name) == 1 and not event.modifiers():
            _learn(position, name)
        return position
    on_keypad = event.modifiers() & event.modifiers().KeypadModifier
    return f"Num+{name}" if on_keypad and sys.platform != "darwin" else name


def label_of(position: str) -> str:
    """What this user's keyboard shows at a position."""
    if position in _SCAN_CODES:
        return (_system_labels() or _latin(_seen_labels)).get(position, position)
    return _SYMBOLS.get(position, position.replace("Num+", "Num "))


def current_labels() -> list[str]:
    """Every position's label, having looked for a switch of layout."""
    _system_labels.cache_clear()
    return [label_of(position) for position in _SCAN_CODES]


@cache
def _system_labels() -> dict[str, str]:
    """Those of the layout in use or, if that is not Latin, of one of the user's that is."""
    every = (
        {_POSITIONS[code]: _capital(chr(typed)) for code, typed in each.items() if typed > ord(" ")}
        for each in layouts(_POSITIONS)
    )
    return next(filter(None, map(_latin, every)), {})


def _learn(position: str, label: str) -> None:
    if _seen_labels.get(position, label) != label:
        _seen_labels.clear()  # they are another layout's
    _seen_labels[position] = label


def _latin(labels: dict[str, str]) -> dict[str, str]:
    """All of them or none, since another alphabet also moves the punctuation."""
    letters = (label for position, label in labels.items() if position.isalpha())
    return labels if all(ord(label) < _FIRST_OTHER_ALPHABET for label in letters) else {}


def _capital(character: str) -> str:
    return character.upper() if len(character.upper()) == 1 else character  # "ß" gives "SS"
