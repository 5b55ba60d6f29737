import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from gizmocade.desktop.gizmoball.editor.canvas import wiring
from gizmocade.desktop.gizmoball.editor.inspector import wire_table
from gizmocade.desktop.gizmoball.editor.key_prompt import KeyPrompt
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.model.wires import Connection, KeyConnection

PARTS = "Circle C 2 5\nLeftFlipper F 10 10\nAbsorber A 0 19 20 20\n"


def answer_prompt(key, choice=None):
    def answer():
        prompt = QApplication.activeModalWidget()
        if prompt is None:
            QTimer.singleShot(0, answer)
            return
        for button in prompt.findChildren(QPushButton):
            if button.text() == choice:
                button.click()
        QTest.keyClick(prompt, key)

    QTimer.singleShot(0, answer)


def test_wires_go_from_gizmos_and_from_the_walls(build):
    user = build(PARTS)
    user.keys("W")
    user.drag((2.5, 5.5), (11, 11))
    user.drag((-0.3, 8), (5, 19.5))
    user.drag((5, 19.5), (8, 19.5))
    user.click(11, 11)
    user.click(2.5, 5.5)
    user.drag((2.5, 5.5), (7, 7))
    assert user.board.wires == {("C", "F"), ("OuterWalls", "A"), ("A", "A"), ("F", "C")}


@pytest.mark.parametrize(
    ("place", "key", "choice", "wires"),
    [
        ((11, 11), Qt.Key.Key_Q, None, [(81, True, "F"), (81, False, "F")]),
        ((5, 19.5), Qt.Key.Key_Space, None, [(32, True, "A")]),
        ((5, 19.5), Qt.Key.Key_Tab, "Released", [(9, False, "A")]),
        ((11, 11), Qt.Key.Key_Return, "Pressed", [(10, True, "F")]),
        ((11, 11), Qt.Key.Key_Escape, None, []),
    ],
)
def test_a_key_is_bound_by_pressing_it(build, place, key, choice, wires):
    user = build(PARTS)
    user.keys("K")
    answer_prompt(key, choice)
    user.click(*place)
    assert user.board.wires == set(wires)


def test_an_arrow_and_a_badge_can_be_picked_and_removed(build):
    user = build(PARTS + "Square S 12 5\nConnect C S\nKeyConnect key 32 down A")
    user.click(7, 5.6)
    assert user.state.wires == {Connection("C", "S")}
    user.keys("Del")
    assert user.board.wires == {KeyConnection(32, True, "A")}
    user.keys("E")
    user.click(10, 20.1)
    assert not user.board.wires
    assert "A" in user.board


def test_an_arrow_follows_its_gizmo(build):
    user = build("Circle C 2 5\nSquare S 12 5\nConnect C S")
    user.keys("Ctrl+A Shift+Down")
    color = user.arcade.grab().toImage().pixelColor(user.pixel(7.5, 10.6))
    assert color.red() > 100 > color.blue() - 40


def test_the_list_changes_when_a_key_triggers_and_removes_connections(build):
    user = build(PARTS + "Connect C F\nKeyConnect key 81 down F")
    user.click(11, 11)
    table = user.editor.inspector.wires.table
    assert [row.text for row in table.rows] == ["C → F", "[Q] → F"]
    when = table.visualRect(table.model().index(1, wire_table.WHEN)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=when)
    assert user.board.key_connections == [(81, False, "F")]
    table.setFocus()
    user.keys("Home Del")
    assert user.board.wires == {(81, False, "F")}
    user.keys("Space")
    assert user.board.wires == {(81, True, "F"), (81, False, "F")}


def test_among_very_many_wires_those_of_the_selection_are_shown(build, monkeypatch):
    monkeypatch.setattr(wiring, "MOST_SHOWN", 1)
    user = build("Circle C 2 5\nSquare S 12 5\nSink X 12 15\nConnect C S\nConnect X X")
    user.move(7, 5.6)
    assert not user.state.preview.wires
    user.click(2.5, 5.5)
    user.move(7, 5.6)
    assert user.state.preview.wires == {("C", "S")}


def test_holding_the_key_that_asks_for_a_key_does_not_bind_it(arcade):
    prompt = KeyPrompt(arcade, parse_board("Square S 1 1").board, ["S"])

    def send(kind, time):
        event = QKeyEvent(kind, Qt.Key.Key_K, Qt.KeyboardModifier.NoModifier, 45, 0, 0)
        event.setTimestamp(time)
        QApplication.sendEvent(prompt, event)

    send(QEvent.Type.KeyRelease, 700)  # X11 repeats a key as a release and a press at one time
    send(QEvent.Type.KeyPress, 700)
    send(QEvent.Type.KeyRelease, 720)
    assert prompt.code == 0
    send(QEvent.Type.KeyPress, 900)
    assert prompt.code == ord("K")


def test_a_rows_tooltip_has_its_names_in_full_and_as_text(build):
    user = build("Circle <img> 2 5\nSquare a&b 12 5\nConnect <img> a&b")
    user.keys("Ctrl+A")
    tip = user.editor.inspector.wires.table.topLevelItem(0).toolTip(wire_table.WHEN)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == "<img> → a&b"
