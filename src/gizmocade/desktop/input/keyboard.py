"""Turning Qt's key events into clean presses, repeats and releases."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from gizmocade.desktop.input.layout import position_of

# X11 repeats a key as a release and a press with one timestamp, and Qt often fails to mark them.
RELEASE_DELAY_MS = 5


@dataclass(frozen=True)
class Key:
    code: int  # a Qt.Key: what the key means on this layout
    position: str  # where it is; see `layout`
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier


class KeyListener(Protocol):
    def key_down(self, key: Key) -> bool: ...
    def key_repeat(self, key: Key) -> None: ...
    def key_up(self, key: Key) -> None: ...


class Keyboard(QObject):
    """Tells a listener of each press once, and of its release exactly once."""

    def __init__(self, listener: KeyListener, parent: QObject) -> None:
        super().__init__(parent)
        self._listener = listener
        self._held: dict[int | str, Key] = {}
        self._leaving: dict[int | str, int] = {}  # released keys, with the time of the release
        self._last_release = (0, 0)  # its scan code and time
        self._timer = QTimer(self, singleShot=True, interval=RELEASE_DELAY_MS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._confirm_releases)

    def press(self, event: QKeyEvent) -> bool:
        """Returns whether the event has been dealt with."""
        identity = _identity(event)
        if self._leaving.get(identity) == event.timestamp():
            del self._leaving[identity]
        self._confirm_releases()
        if identity in self._held:
            self._listener.key_repeat(self._held[identity])
            return True
        scan_code = event.nativeScanCode()
        unmarked_repeat = scan_code and self._last_release == (scan_code, event.timestamp())
        if event.isAutoRepeat() or unmarked_repeat:  # pressed on another screen
            return True
        key = self._held[identity] = Key(event.key(), position_of(event), event.modifiers())
        return self._listener.key_down(key)

    def release(self, event: QKeyEvent) -> None:
        self._last_release = event.nativeScanCode(), event.timestamp()
        if event.isAutoRepeat() or _identity(event) not in self._held:
            return
        self._leaving[_identity(event)] = event.timestamp()
        if event.nativeScanCode():
            self._timer.start()
        else:
            self._confirm_releases()

    def release_all(self) -> None:
        self._leaving = dict.fromkeys(self._held, 0)
        self._confirm_releases()

    def _confirm_releases(self) -> None:
        leaving, self._leaving = self._leaving, {}
        for identity in leaving:
            if key := self._held.pop(identity, None):
                self._listener.key_up(key)


def _identity(event: QKeyEvent) -> int | str:
    # Not the key code, which changes if Shift goes down between the press and the release.
    return event.nativeScanCode() or position_of(event)
