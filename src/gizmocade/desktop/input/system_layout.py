"""Asking the system what its keyboard layouts type, which Qt cannot say."""

import ctypes
import sys
from collections.abc import Collection
from functools import cache

from PySide6.QtGui import QGuiApplication

Layout = dict[int, int]  # the character of each scan code, or 0

_CORE_KEYBOARD = 0x100
_NEW_KEYBOARD_OR_MAP = 0b11
_STATE_EVENT, _GROUP_DETAIL = 2, 1 << 4
_GROUPS = range(4)  # X11's word for the layouts that a user switches between
_LARGEST_EVENT = 192  # bytes


def layouts(scan_codes: Collection[int]) -> list[Layout]:
    """The one in use comes first. There are none where the system cannot be asked."""
    if sys.platform == "win32":
        translate = ctypes.windll.user32.MapVirtualKeyW  # to a virtual key, and then to text
        return [{code: translate(translate(code, 1), 2) & 0xFFFF for code in scan_codes}]
    return _x11().layouts(scan_codes) if QGuiApplication.platformName() == "xcb" else []


class _X11Keyboard:
    """Reads the layouts again only when the server has said that they changed."""

    def __init__(self) -> None:
        self._x11, self._xkb = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libxkbcommon.so.0")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._layouts: list[Layout] = []
        self._news = self._connect()
        if self._news:
            maps, group = ctypes.c_ulong(_NEW_KEYBOARD_OR_MAP), ctypes.c_ulong(_GROUP_DETAIL)
            self._x11.XkbSelectEvents(self._news, _CORE_KEYBOARD, maps, maps)
            self._x11.XkbSelectEventDetails(self._news, _CORE_KEYBOARD, _STATE_EVENT, group, group)

    def layouts(self, scan_codes: Collection[int]) -> list[Layout]:
        while self._news and self._x11.XPending(self._news):
            self._x11.XNextEvent(self._news, ctypes.create_string_buffer(_LARGEST_EVENT))
            self._layouts = []
        # On a new connection, as Xlib keeps the first map that one has seen.
        if not self._layouts and (display := self._connect()):
            state = ctypes.create_string_buffer(_LARGEST_EVENT)  # its first byte is the group
            self._x11.XkbGetState(display, _CORE_KEYBOARD, state)
            self._layouts = [
                {code: self._character(display, code, group) for code in scan_codes}
                for group in (state.raw[0], *_GROUPS)
            ]
            self._x11.XCloseDisplay(display)
        return self._layouts

    def _connect(self) -> ctypes.c_void_p:
        return ctypes.c_void_p(self._x11.XOpenDisplay(None))

    def _character(self, display: ctypes.c_void_p, code: int, group: int) -> int:
        keysym = self._x11.XkbKeycodeToKeysym(display, code, group, 0)
        return int(self._xkb.xkb_keysym_to_utf32(keysym))


_x11 = cache(_X11Keyboard)
