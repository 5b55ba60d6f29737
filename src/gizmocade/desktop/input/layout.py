"""Where keys are on the keyboard, and what is printed on them.

A *position* is named after the key that a US keyboard has there: position "W" is Z on AZERTY.
"""

import ctypes
import sys
from functools import cache

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

_PC_ROWS = ((2, "1234567890-="), (16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'`"), (43, "\\ZXCVBNM,./"))
_MAC_ROWS = ((0, "ASDFHGZXCV"), (11, "BQWERYT123465=97-80]OU[IP"), (37, "LJ'K;\\,/NM."), (50, "`"))
_X11_OFFSET = 8  # X11 and Wayland number keys from 8
_SYMBOLS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Return": "Enter", "PgDown": "PgDn"}

_POSITIONS = {
    first + index + (_X11_OFFSET if sys.platform == "linux" else 0): name
    for first, row in (_MAC_ROWS if sys.platform == "darwin" else _PC_ROWS)
    for index, name in enumerate(row)
}
_SCAN_CODES = {name: code for code, name in _POSITIONS.items()}
_seen_labels: dict[str, str] = {}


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
            _seen_labels[position] = name
        return position
    on_keypad = event.modifiers() & event.modifiers().KeypadModifier
    return f"Num+{name}" if on_keypad and sys.platform != "darwin" else name


def label_of(position: str) -> str:
    """What this user's keyboard shows at a position."""
    if position in _SCAN_CODES:
        return _seen_labels.get(position) or _printed_on(_SCAN_CODES[position]) or position
    return _SYMBOLS.get(position, position.replace("Num+", "Num "))


@cache
def _printed_on(scan_code: int) -> str:
    """Qt cannot say, so ask the system. Where it cannot either, a press teaches us the label."""
    character = 0
    if sys.platform == "win32":
        translate = ctypes.windll.user32.MapVirtualKeyW
        character = translate(translate(scan_code, 1), 2) & 0xFFFF  # to a virtual key, to text
    elif QGuiApplication.platformName() == "xcb":
        character = _x11_character(scan_code)
    return chr(character).upper() if character > ord(" ") else ""


def _x11_character(scan_code: int) -> int:
    x11, xkb = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libxkbcommon.so.0")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        return 0
    keysym = x11.XkbKeycodeToKeysym(display, scan_code, 0, 0)
    x11.XCloseDisplay(display)
    return int(xkb.xkb_keysym_to_utf32(keysym))
