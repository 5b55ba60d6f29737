"""The arcade window: a stack of screens, and the services that they share."""

import importlib

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QVBoxLayout, QWidget

from gizmocade.core.controls import Control, PadButton
from gizmocade.core.help import HELP, HELP_KEYS
from gizmocade.core.storage import Setting, Store
from gizmocade.desktop.input.gamepads import Gamepads, PadPress
from gizmocade.desktop.input.layout import current_labels
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.shell.dialog_help import DialogHelp
from gizmocade.desktop.shell.page import Page
from gizmocade.desktop.shell.sound import Speaker
from gizmocade.desktop.ui.hints import HintBar
from gizmocade.desktop.ui.icon import arcade_icon
from gizmocade.desktop.ui.toast import Toast

FIRST_SIZE = QSize(1300, 760)
LEAST_PAGE = QSize(900, 400)  # a tiling window manager may ignore the window's own minimum
ROOM_FOR_FRAME = QSize(16, 48)
POLL_MS = 1000
PLACE = Setting("window/place", "")
REDUCED_MOTION = Setting("window/reduced motion", False)
VOLUME = "Volume"
MENU_KEYS = {
    PadButton.UP: Qt.Key.Key_Up,
    PadButton.DOWN: Qt.Key.Key_Down,
    PadButton.LEFT: Qt.Key.Key_Left,
    PadButton.RIGHT: Qt.Key.Key_Right,
    PadButton.A: Qt.Key.Key_Return,
    PadButton.START: Qt.Key.Key_Space,
    PadButton.B: Qt.Key.Key_Escape,
    PadButton.BACK: Qt.Key.Key_Escape,
    PadButton.LEFT_SHOULDER: Qt.Key.Key_Backtab,
    PadButton.RIGHT_SHOULDER: Qt.Key.Key_Tab,
}


class Window(SafeOverrides, QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.speaker = Speaker(store)
        self.gamepads = Gamepads(self)
        self.screens: list[Page] = []
        self._reduced_motion = REDUCED_MOTION.get(store)
        self._pages = QStackedLayout()
        self._hint_bar = HintBar()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self._pages, 1)
        column.addWidget(self._hint_bar)
        self._toast = Toast(self)
        DialogHelp(self, lambda: self.top.help_words() if self.screens else "")

        self.setWindowIcon(arcade_icon())
        self.setMinimumSize(900, 520)
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() - ROOM_FOR_FRAME))
        self.restoreGeometry(QByteArray.fromBase64(PLACE.get(store).encode()))

        self.gamepads.pressed.connect(self._route_pad)
        self.gamepads.released.connect(self._route_pad_release)
        self.gamepads.plugged.connect(self._gain_pad)
        self.gamepads.unplugged.connect(self._lose_pad)
        self.gamepads.start()
        self._poll_timer = QTimer(self, interval=POLL_MS)
        self._poll_timer.timeout.connect(self._show_notices)
        self._key_labels = current_labels()
        self._poll_timer.timeout.connect(self._follow_layout)
        self._poll_timer.start()

    @property
    def top(self) -> Page:
        return self.screens[-1]

    @property
    def reduced_motion(self) -> bool:
        """Whether the user wants no bursts, shakes, glides or flashes."""
        return self._reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        self._reduced_motion = reduced
        REDUCED_MOTION.set(self.store, reduced)

    @property
    def volume_control(self) -> Control:
        """For menus and pauses to list. In play, a thumb might press its button by accident."""
        return Control(VOLUME, self.show_settings, "F9", PadButton.LEFT_STICK)

    def controls(self) -> list[Control]:
        """The keys of every screen. Plain letters are left to the games."""
        return [
            Control("Back", self.back, "Esc Ctrl+W", listed=len(self.screens) > 1),
            Control(HELP, self.toggle_help, HELP_KEYS, PadButton.RIGHT_STICK),
            self.volume_control._replace(button=None, listed=False),
            Control("Full screen", self.toggle_full_screen, "F11", listed=len(self.screens) == 1),
            Control("Mute", self.toggle_mute, "Ctrl+M", listed=len(self.screens) == 1),
            Control("Quit", self.close, "Ctrl+Q", listed=len(self.screens) == 1),
        ]

    def push(self, screen: Page) -> None:
        """Cover the current screen with another."""
        if self.screens:
            self._suspend_top()
            # Hiding a page with the focus in it would move that on to its next control.
            self._hint_bar.setFocus()
        self.screens.append(screen)
        screen.setMinimumSize(LEAST_PAGE)
        self._pages.addWidget(screen)
        screen.controls_changed.connect(self._describe_top)
        screen.windowTitleChanged.connect(self._describe_top)
        self._reveal_top()

    def back(self) -> None:
        """Close the top screen, if it agrees. The launcher stays."""
        if len(self.screens) > 1 and self.top.may_close():
            afresh = not self.top.is_aside
            try:
                self._drop_top()
            finally:  # a fault in leaving must not leave the window with no screen
                self._reveal_top(afresh=afresh)

    def notify(self, message: str) -> None:
        """Show a line of plain text for a few seconds."""
        self._toast.say(message, self.top.toast_top if self.screens else Page.toast_top)

    def withdraw(self, message: str) -> None:
        """Stop showing a line that is no longer true."""
        if self._toast.text() == message:
            self._toast.hide()

    def toggle_help(self) -> None:
        self.top.toggle_help()

    def show_settings(self) -> None:
        # By name, since that menu stands on the window, which starts without it.
        self.push(importlib.import_module(f"{__package__}.settings_menu").SettingsMenu(self))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def toggle_mute(self) -> None:
        self.speaker.toggle_mute()
        self.notify("Sound off" if self.speaker.muted else "Sound on")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self._suspend_top()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.screens:  # nothing on the screen has the focus
            self.top.keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if self.screens:
            self.top.keyReleaseEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._toast.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._suspend_top()
        if not all(screen.may_close() for screen in reversed(self.screens)):
            event.ignore()
            return
        while self.screens:
            self._drop_top()
        self.gamepads.stop()
        self._poll_timer.stop()
        PLACE.set(self.store, self.saveGeometry().toBase64().toStdString())

    def _suspend_top(self) -> None:
        if self.screens:
            self.top.release_keys()
            self.top.suspend()
            self.top.keep()

    def _drop_top(self) -> None:
        self._suspend_top()
        self._hint_bar.setFocus()  # or the page beneath would lose its own, to its first control
        screen = self.screens.pop()
        self._pages.removeWidget(screen)
        screen.deleteLater()
        if len(self.screens) <= 1:
            self.speaker.rest()
        screen.closed()

    def _reveal_top(self, *, afresh: bool = True) -> None:
        self._pages.setCurrentWidget(self.top)
        (self.top.focusWidget() or self.top).setFocus()
        self._toast.raise_()  # the layout has put the page over it
        self._describe_top()
        (self.top.shown if afresh else self.top.uncovered)()

    def _describe_top(self) -> None:
        if self.screens:
            title = self.top.windowTitle().replace("[*]", "[*][*]")  # or Qt would drop it
            self.setWindowTitle(f"{title} – Gizmocade" if len(self.screens) > 1 else title)
            self._hint_bar.set_hints(self.top.hints())

    def _route_pad(self, press: PadPress) -> None:
        popup = QApplication.activePopupWidget()
        if (focus := popup or QApplication.focusWidget()) is None:
            return
        is_for_page = self.isActiveWindow() and not popup
        if is_for_page and press.button is PadButton.RIGHT_STICK:
            self.toggle_help()
        elif not (is_for_page and self.top.pad_down(press)) and (
            key := MENU_KEYS.get(press.button)
        ):
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                QApplication.postEvent(focus, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))

    def _route_pad_release(self, press: PadPress) -> None:
        self.top.pad_up(press)

    def _gain_pad(self, pad: int) -> None:
        self._describe_top()
        self.notify(f"Gamepad {pad + 1} connected")

    def _lose_pad(self, pad: int) -> None:
        self._suspend_top()
        self._describe_top()
        self.notify(f"Gamepad {pad + 1} disconnected")

    def _follow_layout(self) -> None:
        """Qt does not report a switch of layout on every system."""
        before, self._key_labels = self._key_labels, current_labels()
        if self.screens and self._key_labels != before:
            self.top.keys_relabelled()
            self._describe_top()

    def _show_notices(self) -> None:
        if notices := self.store.take_notices():
            self.notify("\n".join(notices))
