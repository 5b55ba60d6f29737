"""The key table, on every kind of keyboard."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from gizmocade.core.controls import Control
from gizmocade.desktop.input import keyboard
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.shell.screen import Screen

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
KEYPAD, ALT = Qt.KeyboardModifier.KeypadModifier, Qt.KeyboardModifier.AltModifier
TABLE = {
    "Undo": "Ctrl+Z",
    "Redo": "Ctrl+Shift+Z Ctrl+Y",
    "Up": "@W Up",
    "Rotate": "R",
    "Open": "Enter",
    "Larger": "+",
}


class Table(Screen):
    def __init__(self, arcade):
        super().__init__(arcade, "Table")
        arcade.push(self)

    def controls(self):
        return [Control(meaning, list, keys) for meaning, keys in TABLE.items()]


@pytest.mark.parametrize(
    ("key", "meaning"),
    [
        (Key(ord("Z"), "Y", CTRL), "Undo"),  # QWERTZ
        (Key(ord("Y"), "Z", CTRL), "Redo"),
        (Key(ord("Z"), "W"), "Up"),  # AZERTY
        (Key(ord("Z"), "W", CTRL), "Undo"),
        (Key(ord("Я"), "Z", CTRL), "Undo"),  # Russian
        (Key(ord("Я"), "Z", CTRL | SHIFT), "Redo"),
        (Key(ord("К"), "R"), "Rotate"),
        (Key(ord("Й"), "Q", CTRL), "Quit"),
        (Key(ord("R"), "R", SHIFT), "Rotate"),
        (Key(ord("+"), "=", SHIFT), "Larger"),
        (Key(Qt.Key.Key_Enter, "Enter", KEYPAD), "Open"),  # macOS
        (Key(Qt.Key.Key_Enter, "Num+Enter", KEYPAD), "Open"),
        (Key(Qt.Key.Key_Up, "Num+Up", KEYPAD), "Up"),
        (Key(ord("R"), "R", CTRL), None),
        (Key(ord("R"), "R", ALT), None),
    ],
)
def test_a_key_means_the_same_on_any_layout(arcade, key, meaning):
    control = Table(arcade).control_for(key)
    assert (control and control.meaning) == meaning


@pytest.mark.parametrize(
    ("system", "caps"), [("linux", ["Ctrl+Z", "Ctrl+Shift+Z"]), ("darwin", ["⌘Z", "⇧⌘Z"])]
)
def test_hints_name_the_keys_of_the_system(arcade, monkeypatch, system, caps):
    screen = Table(arcade)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        shown = [hint.keys for hint in screen.hints()]
    assert shown == [*caps, "W", "R", "Enter", "+", "Esc", "F1"]


def test_a_text_field_takes_its_shortcuts_in_another_alphabet(arcade, monkeypatch):
    field = QLineEdit("text", Table(arcade))
    field.show()
    field.setFocus()
    monkeypatch.setattr(keyboard, "position_of", lambda event: "A")
    QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, ord("Ф"), CTRL))
    assert field.selectedText() == "text"
