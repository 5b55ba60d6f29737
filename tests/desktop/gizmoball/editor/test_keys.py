import sys

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gizmocade.desktop.gizmoball.editor.tools.catalog import tool_groups
from gizmocade.desktop.input.keyboard import Key


def rows(user, title):
    bar = user.editor.top_bar.menus
    menu = next(action.menu() for action in bar.actions() if action.text() == title)
    menu.aboutToShow.emit()
    return {action.text().replace("&", ""): action for action in menu.actions()}


def test_typing_in_a_box_fires_no_command(build):
    user = build("Square S 1 1")
    user.keys("Ctrl+A F2 R M E K L 0 Left Del Backspace Home Backspace")
    assert user.editor.control_for(Key(Qt.Key.Key_Dead_Acute, "=")) is None
    user.keys("Enter")
    assert user.lines == ["Square rmek 1 1"]
    assert user.state.tool is user.state.usual_tool


def test_undo_in_a_box_is_the_boards_until_something_is_typed(build):
    user = build("Square S 1 1")
    user.keys("Ctrl+A Right F2 X Ctrl+Z")
    assert user.lines == ["Square S 2 1"]
    user.keys("Esc F2 Ctrl+Z")
    assert user.lines == ["Square S 1 1"]


def test_a_key_that_is_let_go_in_a_menu_does_not_stick(build):
    user = build("Square S 1 1")
    user.keys("Ctrl+A")
    for key in (Qt.Key.Key_Space, Qt.Key.Key_M):
        QTest.keyPress(user.arcade.windowHandle(), key)
    user.editor.canvas.menu_wanted.emit(QPoint())
    QApplication.activePopupWidget().close()
    user.keys("S")
    user.click(5.5, 5.5)
    assert user.lines == ["Square S 1 1", "Square S1 5 5"]


def test_menus_and_buttons_follow_the_key_table(build):
    user = build("Square S 1 1")
    assert not rows(user, "&Edit")["Undo\tCtrl+Z"].isEnabled()
    user.keys("Ctrl+A")
    rows(user, "&Edit")["Delete\tDel"].trigger()
    assert user.lines == []
    assert rows(user, "&Edit")["Undo delete\tCtrl+Z"].isEnabled()
    user.editor.top_bar.undo.click()
    assert user.lines == ["Square S 1 1"]
    assert list(rows(user, "&File"))[:3] == ["New\tCtrl+N", "Open…\tCtrl+O", "Open recent"]


def test_on_macos_nothing_says_ctrl(build, monkeypatch):
    with monkeypatch.context() as patch:
        user = build()
        patch.setattr(sys, "platform", "darwin")
        texts = [text for title in ("&File", "&Edit", "&View") for text in rows(user, title)]
        texts += [hint.keys for hint in user.editor.hints()]
        texts += [tool.advice for group in tool_groups() for tool in group.tools]
    assert "Save as…\t⇧⌘S" in texts
    assert not any("Ctrl" in text for text in texts)
