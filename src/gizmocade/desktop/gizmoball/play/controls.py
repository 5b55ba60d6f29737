"""Sharing the keyboard between a board, which may bind any key, and the screen's own controls.

The board always wins. Each control has several keys, and answers to those that the board left.
"""

from collections.abc import Collection
from enum import Enum

from PySide6.QtCore import Qt

from gizmocade.desktop.gizmoball.awt import awt_code
from gizmocade.desktop.input.keyboard import Key
from gizmocade.gizmoball.model.keys import key_code, key_name

CTRL = "Ctrl+"


class Control(Enum):
    """Each with its keys, the best first."""

    PAUSE = ("P", "Ctrl+P", "Pause")
    STEP = (".", "Ctrl+.")
    RESTART = ("R", "Ctrl+R")
    SLOWER = ("-", "Ctrl+-", "Subtract")
    FASTER = ("+", "Ctrl++", "=", "Ctrl+=", "Add")
    NUDGE = ("N", "Ctrl+N")
    ZOOM = ("Z", "Ctrl+Z")
    EFFECTS = ("E", "Ctrl+E")
    MUTE = ("M", "Ctrl+M")
    BUILD = ("F5", "Ctrl+B")
    BUILD_FROM_HERE = ("F6", "Ctrl+T")
    SAVE = ("Ctrl+S",)
    OPEN = ("Ctrl+O",)
    BACK = ("Escape", "Ctrl+W")


class Controls:
    def __init__(self, bound: Collection[int]) -> None:
        """`bound` is the AWT codes that the board uses."""
        self._bound = frozenset(bound)
        self._ctrl_is_bound = key_code("Ctrl") in self._bound
        self._free = {each: list(filter(self._is_free, each.value)) for each in Control}
        # A control with no key left gets one back during a pause, so pausing must always work.
        self._free[Control.PAUSE] = self._free[Control.PAUSE] or ["Ctrl+P"]

    def board_code(self, key: Key) -> int | None:
        """The code to send to the board, if this press is the board's."""
        code = awt_code(key)
        if code not in self._bound or self.control_for(key, paused=False) is Control.PAUSE:
            return None
        return None if _with_ctrl(key) and not self._ctrl_is_bound else code

    def control_for(self, key: Key, *, paused: bool) -> Control | None:
        code = awt_code(key)
        names = {chr(key.code) if key.code < 0x80 else "", key_name(code) if code else ""}
        pressed = {CTRL + name for name in names} if _with_ctrl(key) else set()
        if not pressed or self._ctrl_is_bound:  # then it may be holding up a flipper
            pressed |= names
        return next((c for c in Control if pressed.intersection(self._keys(c, paused))), None)

    def label(self, control: Control, *, paused: bool) -> str:
        """The key to show for a control, or nothing if it has none now."""
        return next(iter(self._keys(control, paused)), "").replace("Escape", "Esc")

    def _keys(self, control: Control, paused: bool) -> list[str]:
        return self._free[control] or ([control.value[0]] if paused else [])

    def _is_free(self, keys: str) -> bool:
        if keys.startswith(CTRL) and not self._ctrl_is_bound:
            return True
        return key_code(keys.removeprefix(CTRL).replace("+", "=")) not in self._bound


def _with_ctrl(key: Key) -> bool:
    return bool(key.modifiers & Qt.KeyboardModifier.ControlModifier)
