"""What the game's screens share: text that grows with the window, and a table of controls."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout

from gizmocade.arrows import messages
from gizmocade.desktop.input.gamepads import PadButton, PadPress
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.input.layout import label_of
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.hints import Hint
from gizmocade.desktop.ui.widgets import Heading, label

USUAL_SIZE = QSize(1180, 680)  # at which sizes are as written
PAD_LABELS = {
    PadButton.LEFT_SHOULDER: "LB",
    PadButton.RIGHT_SHOULDER: "RB",
    PadButton.START: "Start",
}


class Control(NamedTuple):
    meaning: str
    action: Callable[[], object]
    keys: str  # positions, split by spaces; the first is the one shown
    button: PadButton | None = None
    repeats: bool = False  # while its key is held
    listed: bool = True  # in the hint bar


class Page(Screen):
    def __init__(self, arcade: Window, title: str = messages.TITLE) -> None:
        super().__init__(arcade, title)
        self.scale = 0.0
        self.heading = Heading(title, theme.YELLOW)
        self.column = QVBoxLayout(self)
        self.column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        arcade.gamepads.plugged.connect(self.hints_changed)
        arcade.gamepads.unplugged.connect(self.hints_changed)

    def controls(self) -> list[Control]:
        """What keys and gamepad buttons do now."""
        return []

    def fit(self) -> None:
        """`scale` has changed."""
        self.heading.setFixedHeight(self.px(76))

    def px(self, usual: float) -> int:
        return round(usual * self.scale)

    def hints(self) -> list[Hint]:
        listed = (control for control in self.controls() if control.listed)
        return [*(Hint(self._caps(c), c.meaning, c.action) for c in listed), *super().hints()]

    def key_down(self, key: Key) -> bool:
        if control := self._control_for(key):
            control.action()
        return control is not None

    def key_repeat(self, key: Key) -> None:
        if (control := self._control_for(key)) and control.repeats:
            control.action()

    def pad_down(self, press: PadPress) -> bool:
        if control := next((c for c in self.controls() if c.button == press.button), None):
            control.action()
        return control is not None

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # the contents follow the window, so they must not hold it open

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = min(self.width() / USUAL_SIZE.width(), self.height() / USUAL_SIZE.height())
        scale = max(0.75, round(room * 8) / 8)
        if scale != self.scale:
            self.scale = scale
            self.setStyleSheet(self._style_sheet())
            self.column.setContentsMargins(*[self.px(22)] * 4)
            self.column.setSpacing(self.px(10))
            self.fit()

    def _control_for(self, key: Key) -> Control | None:
        if key.modifiers & (Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier):
            return None  # the desktop's own shortcuts
        name = "?" if key.code == Qt.Key.Key_Question else key.position
        if key.modifiers & Qt.KeyboardModifier.ControlModifier:
            name = f"Ctrl+{label_of(name)}"
        return next((c for c in self.controls() if name in c.keys.split()), None)

    def _caps(self, control: Control) -> str:
        key = label_of(control.keys.split()[0])
        if control.button and self.arcade.gamepads.connected:
            return f"{key} ({PAD_LABELS.get(control.button, control.button.name)})"
        return key

    def _style_sheet(self) -> str:
        px = self.px
        return f"""
            * {{ font-size: {px(16)}px; }}
            QPushButton, QLineEdit {{ padding: {px(9)}px {px(12)}px; }}
            QPushButton:focus {{ color: {theme.CYAN.name()}; }}
            QLabel[role=figure] {{ font-size: {px(26)}px; font-weight: bold; }}
            QLabel[role=section] {{ font-size: {px(16)}px; }}
            QTreeView::item {{ padding: {px(7)}px {px(12)}px; }}
            QTreeView::item:selected {{ background: {theme.EDGE.name()}; color: white; }}
            QTreeView {{ outline: 0; border-radius: 6px; }}
            QHeaderView::section {{
                background: {theme.PANEL.name()}; color: {theme.MUTED.name()};
                border: 0; padding: {px(7)}px {px(15)}px;
            }}
        """


def centred(text: str = "", role: str = "") -> QLabel:
    result = label(text, role, wrap=True)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result
