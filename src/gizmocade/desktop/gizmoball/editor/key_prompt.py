"""Asking which key should trigger some gizmos or parts."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QDialog, QHBoxLayout, QVBoxLayout, QWidget

from gizmocade.core.text import counted, printable
from gizmocade.desktop.gizmoball.awt import awt_code
from gizmocade.desktop.gizmoball.editor.commands import BOTH, DOWN, UP
from gizmocade.desktop.gizmoball.editor.editing.wire_choices import key_actions_of
from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.input.keyboard import Key, Keyboard
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Button, label
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.keys import KEY_NAMES
from gizmocade.gizmoball.model.parts import Gizmo
from gizmocade.gizmoball.model.wires import KeyConnection

CHOICES = {"Pressed": DOWN, "Released": UP, "Both": BOTH}


class KeyPrompt(SafeOverrides, QDialog):
    """Takes any key but Esc, which can be picked from the list. So its controls take no focus."""

    def __init__(self, parent: QWidget, board: Board, names: list[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Bind a key")
        self.code = 0
        self._keyboard = Keyboard(self, self)  # which knows a repeat of the K that opened this
        what = printable(names[0]) if len(names) == 1 else counted(len(names), "thing")
        question = label(f"Press the key for {what}", wrap=True)
        question.setFont(theme.font(20, bold=True))

        # A flipper goes up with the press and has to come down with the release.
        gizmos = [thing for name in names if isinstance(thing := board[name], Gizmo)]
        usual = BOTH if any(LOOKS[gizmo.kind].moves for gizmo in gizmos) else DOWN
        self._when = QButtonGroup(self)
        choices = QHBoxLayout()
        choices.addWidget(label("Trigger when it is", "muted"))
        for text, edges in CHOICES.items():
            button = Button(text, lambda: None)
            button.setCheckable(True)
            button.setChecked(edges == usual)
            self._when.addButton(button)
            choices.addWidget(button)

        self.actions_offered = QComboBox()
        self.actions_offered.setAccessibleName("Action")
        for action, tip in key_actions_of(board, names).items():
            held = not self.actions_offered.count() and board.is_held(
                KeyConnection(0, True, names[0])
            )
            text = (
                "Works it for as long as the key is held" if held else f"{action or 'usual'}: {tip}"
            )
            self.actions_offered.addItem(text, action)

        self.keys = QComboBox(placeholderText="Or pick a key from the list")
        self.keys.setAccessibleName("Key")
        for code, name in sorted(KEY_NAMES.items(), key=lambda key: (len(key[1]) > 1, key[1])):
            self.keys.addItem(name, code)
        self.keys.activated.connect(lambda: self._take(self.keys.currentData()))
        cancel = Button("Cancel (Esc)", self.reject)
        last_row = QHBoxLayout()
        last_row.addWidget(self.keys, 1)
        last_row.addWidget(cancel)
        for control in (*self._when.buttons(), self.actions_offered, self.keys, cancel):
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        column = QVBoxLayout(self)
        column.setContentsMargins(20, 18, 20, 18)
        column.setSpacing(14)
        column.addWidget(question)
        column.addLayout(choices)
        column.addWidget(self.actions_offered)
        column.addLayout(last_row)
        self.actions_offered.setVisible(self.actions_offered.count() > 1)

    @property
    def edges(self) -> frozenset[bool]:
        return next(CHOICES[button.text()] for button in self._when.buttons() if button.isChecked())

    def event(self, event: QEvent) -> bool:
        # Here and not in keyPressEvent, which never sees Tab.
        if isinstance(event, QKeyEvent) and event.key() != Qt.Key.Key_Escape:
            if event.type() == QEvent.Type.KeyPress:
                self._keyboard.press(event)
            elif event.type() == QEvent.Type.KeyRelease:
                self._keyboard.release(event)
            event.accept()
            return True
        return super().event(event)

    def key_down(self, key: Key) -> bool:
        self._take(awt_code(key))
        return True

    def key_repeat(self, key: Key) -> None:
        """Only a press counts."""

    def key_up(self, key: Key) -> None:
        """Only a press counts."""

    def _take(self, code: int | None) -> None:
        if code is not None:
            self.code = code
            self.accept()
