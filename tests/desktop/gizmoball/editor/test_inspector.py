from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gizmocade.desktop.gizmoball.editor.inspector import fields, panel
from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.ui import widgets
from gizmocade.gizmoball.model.kinds import CIRCLE
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Settings
from tests.gizmoball.kicker import KICKER, PUSH, declared

SAVED = Path(__file__).parents[3] / "gizmoball/session/samples/saved_table.txt"


def test_every_value_of_a_board_has_a_field():
    editable = {field.attribute for field in fields.all_fields()} | {"kind", "stretch"}
    assert {*Gizmo._fields, *Ball._fields, *Settings._fields} <= editable


@declared(KICKER)
def test_a_declared_parameter_has_a_field_where_its_kind_is_selected(build, monkeypatch):
    monkeypatch.setitem(LOOKS, KICKER, LOOKS[CIRCLE])
    user = build("PopBumper K 3 4\nPush K 7.5\nSquare S 8 8")
    user.click(3.5, 4.5)
    entry = user.editor.inspector.entry("Push")
    assert (entry.isVisible(), entry.text()) == (True, "7.5")
    user.fill("Push", "101")
    assert "the limits are 0 to 100" in user.editor.inspector.complaint.text()
    user.fill("Push", "")
    entry.stepBy(1)
    assert user.board["K"].value_of(PUSH) == 25
    user.click(8.5, 8.5)
    assert not entry.isVisible()


def test_the_boards_settings(build):
    user = build()
    typed = {
        "Title": "Tom & <b>Jo",
        "Width": "30",
        "Height": "25",
        "Gravity": "-9,5",
        "Friction": "0",
        "Drag": "1e-3",
        "Wall bounce": "0.5",
        "Lives": "3",
    }
    for label, text in typed.items():
        user.fill(label, text)
    assert user.board.settings == Settings(30, 25, -9.5, 0, 0.001, "Tom & <b>Jo", 3, 0.5)
    user.fill("Lives", "")
    assert user.board.settings.lives is None


def test_a_gizmos_values(build):
    user = build("Triangle T 1 1\nConnect T T")
    user.click(1.2, 1.5)
    typed = {"Name": "Ramp", "X": "4", "Rotation": "90", "Bounce": "1.5", "Points": "100"}
    for label, text in {**typed, "Colour": "FF8800"}.items():
        user.fill(label, text)
    assert user.lines == [
        "Triangle Ramp 4 1",
        "Rotate Ramp",
        "Bounce Ramp 1.5",
        "Points Ramp 100",
        "Color Ramp #ff8800",
        "Connect Ramp Ramp",
    ]


def test_a_balls_values_keep_their_digits_unless_they_are_changed(build):
    user = build("Ball B 1.123456789012345 2 0 0")
    user.click(1.1, 2)
    user.editor.inspector.entry("X").setFocus()
    user.keys("Tab Up Return")
    user.fill("Velocity Y", "-30")
    assert user.lines == ["Ball B 1.123456789012345 2.25 0.0 -30.0"]


def test_a_value_goes_to_all_of_the_selection_that_can_have_it(build):
    user = build("Square S 1 1\nCircle C 2 1\nSink X 3 1\nPoints S 5")
    user.keys("Ctrl+A")
    assert user.shown("Points") == ""
    user.fill("Bounce", "0")
    assert [gizmo.bounce for gizmo in user.board] == [0, 0, None]
    assert [gizmo.points for gizmo in user.board] == [5, 0, 0]


@pytest.mark.parametrize(
    ("label", "text", "complaint"),
    [
        ("X", "2", "overlaps Circle C"),
        ("X", "1.5", "X must be a whole number"),
        ("Name", "C", "already has that name"),
        ("Name", "two words", "cannot be a name"),
        ("Bounce", "3", "the limits are 0 to 2"),
        ("Bounce", "nan", "finite"),
        ("Rotation", "45", "0, 90, 180 or 270"),
        ("Colour", "puce", "six hexadecimal digits"),
    ],
)
def test_a_bad_value_is_explained_and_changes_nothing(build, label, text, complaint):
    user = build("Square S 1 1\nCircle C 2 1")
    user.click(1.5, 1.5)
    before = user.shown(label)
    user.fill(label, text)
    assert user.editor.inspector.complaint.isVisible()
    assert complaint in user.editor.inspector.complaint.text()
    entry, said = user.editor.inspector.entry(label), user.editor.inspector.complaint
    assert (entry.text(), entry.hasFocus()) == (text, True)
    assert 0 < said.y() - entry.geometry().bottom() < 20
    user.keys("Esc")
    assert (user.shown(label), said.isVisible()) == (before, False)
    assert not user.editor.document.undo_label


def test_a_description_is_shown_whole_and_is_kept_if_it_is_refused(build):
    user = build("Square S 1 1")
    entry = user.editor.inspector.entry("Description")
    one_line = entry.height()
    user.fill("Description", text := "Drop three targets # then lock two balls for multiball")
    assert user.board.settings.description == text
    assert entry.height() > max(1.5 * one_line, entry.document().size().height())
    user.fill("Description", "a" * 501)
    user.clicks((1.5, 1.5), (9, 9))
    assert user.shown("Description") == "a" * 501
    assert user.editor.inspector.complaint.isVisible()


def test_a_files_text_is_shown_and_outlasts_a_visit_to_its_box(build):
    user = build("Title Mine\nDescription Hit it")
    user.arcade.resize(2560, 1440)
    user.keys("Tab Tab Tab Esc")
    assert (user.shown("Title"), user.shown("Description")) == ("Mine", "Hit it")
    assert not user.editor.document.undo_label


def test_a_saved_game_says_so_until_an_edit_ends_it(build):
    user = build(SAVED.read_text("utf-8"))
    notice = user.editor.inspector.saved_game
    assert notice.isVisible()
    user.fill("Gravity", "3")
    assert not notice.isVisible()
    user.keys("Ctrl+Z")
    assert notice.isVisible()


def test_what_is_half_typed_goes_to_the_thing_that_it_was_typed_for(build):
    user = build("Square S 1 1\nCircle C 5 5")
    user.click(1.5, 1.5)
    user.keys("F2")
    QTest.keyClicks(user.editor.inspector.entry("Name"), "post")
    user.click(5.5, 5.5)
    user.keys("F2 X Esc")
    assert user.lines == ["Square post 1 1", "Circle C 5 5"]
    assert user.shown("Name") == "C"


def test_shrinking_asks_before_it_deletes_anything(build, dialogs):
    user = build("Size 30 20\nSquare In 1 1\nSquare Out 25 1\nBall B 28 5 0 0")
    before = user.lines
    dialogs.answers = ["Keep the size"]
    user.fill("Width", "20")
    assert "delete 2 things" in dialogs.questions[0]
    assert (user.lines, user.shown("Width")) == (before, "30")
    dialogs.answers = ["Delete and shrink"]
    user.fill("Width", "20")
    assert user.lines == ["Square In 1 1"]
    user.keys("Ctrl+Z")
    assert user.lines == before


def test_a_click_that_brings_up_the_question_starts_no_gesture(build, monkeypatch):
    def answer(parent, question, answers):
        user.release(5, 5)
        return "Keep the size"

    user = build("Size 30 20\nSquare Out 25 1")
    monkeypatch.setattr(panel, "ask", answer)
    user.editor.inspector.entry("Width").setFocus()
    user.keys("Ctrl+A 2 0")
    user.press(5, 5)
    assert (user.state.gesture, user.board.width) == (None, 30)


def test_what_shrinking_would_delete_is_marked_while_the_question_is_asked(build, monkeypatch):
    def answer():
        QApplication.sendEvent(user.editor.canvas, QEvent(QEvent.Type.Leave))
        marked.extend(thing.name for thing in user.state.preview.ghosts)
        QApplication.activeModalWidget().buttons()[-1].click()

    def ask(*arguments):
        QTimer.singleShot(0, answer)
        return widgets.ask(*arguments)

    user, marked = build("Size 30 20\nSquare Out 25 1"), []
    monkeypatch.setattr(panel, "ask", ask)
    user.fill("Width", "20")
    assert marked == ["Out"]
