"""Turning Qt's key events into clean presses, repeats and releases."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget

from gizmocade.desktop.input.layout import position_of

# X11 repeats a key as a release and a press with one timestamp, and Qt often fails to mark them.
RELEASE_DELAY_MS = 5

_ALT_OR_META = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_NAMES = {"Return": "Enter", "Backtab": "Tab"}


@dataclass(frozen=True)
class Key:
    code: int  # a Qt.Key: what the key means on this layout
    position: str  # where it is; see `layout`
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier

    @classmethod
    def of(cls, event: QKeyEvent) -> "Key":
        return cls(event.key(), position_of(event), event.modifiers())

    @property
    def name(self) -> str:
        """What the key says: "S", "?", "Enter". A letter of another alphabet goes by its place."""
        if not _is_latin_or_named(self.code):
            return self.position
        name = QKeySequence(self.code).toString()
        return _NAMES.get(name, name)

    @property
    def with_ctrl(self) -> bool:
        """Whether Ctrl is held or, on macOS, Command."""
        return bool(self.modifiers & Qt.KeyboardModifier.ControlModifier)

    @property
    def names(self) -> list[str]:
        """What a key table may call this press, the most exact first."""
        if self.modifiers & _ALT_OR_META:
            return []  # the desktop's own shortcuts
        ctrl = "Ctrl+" * self.with_ctrl
        shifted = bool(self.modifiers & Qt.KeyboardModifier.ShiftModifier)
        names = [*[f"Shift+{self.name}"] * shifted, self.name, f"@{self.position}"]
        return [ctrl + name for name in names]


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

    def press(self, event: QKeyEvent) -> None:
        identity = _identity(event)
        if self._leaving.get(identity) == event.timestamp():
            del self._leaving[identity]
        self._confirm_releases()
        if identity in self._held:
            self._listener.key_repeat(self._held[identity])
            return
        scan_code = event.nativeScanCode()
        unmarked_repeat = scan_code and self._last_release == (scan_code, event.timestamp())
        if event.isAutoRepeat() or unmarked_repeat:  # pressed on another screen
            return
        key = self._held[identity] = Key.of(event)
        self._listener.key_down(key)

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


def offer_to_text_field(focus: QWidget | None, event: QKeyEvent) -> bool:
    """With only another alphabet's layout, Qt's fields miss Ctrl+V and its like. Spell them out."""
    key = Key.of(event)
    is_field = isinstance(focus, QLineEdit | QAbstractSpinBox)
    if not (focus and is_field and key.with_ctrl) or _is_latin_or_named(key.code):
        return False
    latin = QKeyEvent(event.type(), ord(key.position[:1] or "\0"), key.modifiers)
    focus.keyPressEvent(latin)
    return latin.isAccepted()


def moves_in_list(event: QKeyEvent) -> bool:
    """Whether a list should take a key. Given letters, it would search itself for them."""
    return Key.of(event).name in ("Left", "Right", "Up", "Down", "Home", "End", "PgUp", "PgDown")


def _is_latin_or_named(code: int) -> bool:
    """Qt's codes are Latin-1, then other alphabets, then keys such as Esc, then dead keys."""
    return 0 < code <= Qt.Key.Key_ydiaeresis or Qt.Key.Key_Escape <= code < Qt.Key.Key_Dead_Grave


def _identity(event: QKeyEvent) -> int | str:
    # Not the key code, which changes if Shift goes down between the press and the release.
    return event.nativeScanCode() or position_of(event)
