"""Parts' values, and wires with events and actions."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gizmocade.desktop.gizmoball.editor.inspector import wire_table
from gizmocade.gizmoball.edits import Become
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.pinball.catalog import PART_KINDS
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.wires import Connection, KeyConnection
from tests.desktop.gizmoball.editor.test_wiring import answer_prompt

RULES = """
DropTarget T1 2 5 3 5
DropTarget T2 4 5 5 5
Group Bank 4 10
Lamp L1 12 5 0.5 0
Lamp L2 14 5 0.5 0
Saucer Hole 12 14 0.6 90
"""


def click_cell(user, row, column):
    table = user.editor.inspector.wires.table
    user.click_on(table.viewport(), table.visualRect(table.model().index(row, column)).center())


def test_every_number_and_parameter_of_every_kind_can_be_changed(build):
    user = build()
    for kind in PART_KINDS:
        board = Board()
        board.add(Part(kind, "P", kind.sample).moved(10, 10))
        user.state.do("Start", Become(board))
        user.keys("Ctrl+A")
        entry = user.editor.inspector.entry
        for place, dimension in enumerate(kind.dimensions):
            entry(dimension.label).stepBy(-1)
            assert user.board["P"].geometry[place] < board["P"].geometry[place]
        for parameter, usual in kind.parameters.items():
            assert entry(parameter.label).isVisible()
            if parameter.choices:
                step = Qt.Key.Key_Up if usual == parameter.choices[-1] else Qt.Key.Key_Down
                QTest.keyClick(entry(parameter.label), step)
            elif parameter.is_text:
                user.fill(parameter.label, "Hello")
            else:
                entry(parameter.label).stepBy(-1 if usual == parameter.limits[1] else 1)
            assert user.board["P"].value_of(parameter) != usual, (kind, parameter.label)


def test_settings_colours_by_name_a_kick_a_mass_and_a_path(build):
    user = build("Circle C 1 1\nBall B 5 5 0 0\nStripe S 1 10 10 15 10")
    for label, text in {"Ball radius": "0.5", "Tilt": "3", "Description": "Hit it"}.items():
        user.fill(label, text)
    for place, label, text in (
        ((1.5, 1.5), "Kick", "20"),
        ((5, 5), "Mass", "2"),
        ((11, 10), "Path", "10 10 15 10 15 15"),
        ((11, 10), "Colour", "Gold"),
    ):
        user.click(*place)
        user.fill(label, text)
    assert user.shown("Colour") == "gold"
    settings = user.board.settings
    assert (settings.ball_radius, settings.tilt, settings.description) == (0.5, 3, "Hit it")
    circle, stripe, ball = user.board
    assert (circle.own_parameters, ball.mass, len(stripe.points)) == ({"kick": 20}, 2, 3)


def test_balls_too_large_for_their_places_are_refused_and_nothing_is_deleted(build):
    user = build("Square S 1 1\nBall B 2.3 1.5 0 0")
    user.fill("Ball radius", "1")
    assert "overlaps Square S" in user.editor.inspector.complaint.text()


def test_many_are_wired_to_one_and_one_to_many(build):
    user = build(RULES)
    user.keys("W")
    user.drag((1, 4), (6, 11))
    user.drag((2.5, 5), (4, 10))
    assert [member.name for member in user.board.members("Bank")] == ["T1", "T2"]
    user.drag((10, 3), (16, 7))
    user.drag((4, 10), (12, 5))
    user.pick("blink")
    assert user.state.wires == {Connection("Bank", lamp, None, "blink") for lamp in ("L1", "L2")}
    user.keys("Ctrl+Z")
    assert len(user.board.wires) == 2


def test_a_wires_event_and_action_are_chosen_as_it_is_drawn_and_changed_in_the_list(build):
    user = build(RULES)
    user.keys("W")
    user.drag((12, 14), (12, 5))
    user.pick("locked", "off")
    assert user.lines[-1] == "When Hole locked L1 off"
    click_cell(user, 0, wire_table.WHEN)
    user.pick("ejected")
    click_cell(user, 0, wire_table.DOES)
    user.pick("toggle")
    assert user.board.wires == user.state.wires == {Connection("Hole", "L1", "ejected", "toggle")}


def test_only_what_the_board_accepts_is_offered(build):
    user = build(RULES)
    answer_prompt(Qt.Key.Key_Left)
    user.click(4, 10)
    user.keys("K")
    assert user.board.wires == {KeyConnection(37, True, "Bank", "reset")}
    user.keys("W")
    user.drag((12, 14), (4, 10))
    user.pick("hit")
    assert list(user.menu_rows()) == ["reset", "advance", "left", "right"]
    user.pick("left")


def test_only_the_selections_wires_can_be_shown(build):
    user = build(RULES + "Connect T1 L1")
    user.click_on(user.editor.top_bar.all_wires)
    user.move(8, 5.1)
    assert not user.state.preview.wires
    user.click(12, 5)
    user.move(8, 5.1)
    assert user.state.preview.wires == {("T1", "L1")}


def test_a_wire_that_can_never_act_is_pointed_out_until_it_is_mended(build, qtbot):
    user = build("Absorber A 0 19 5 20\nCircle C 5 5\nSpawner S 9 9\nConnect A C\nConnect C S")
    button, warning = user.editor.top_bar.warnings, user.editor.inspector.wires.warning
    qtbot.waitUntil(button.isVisible)
    user.keys("V")
    user.click_on(button)
    assert user.state.wires == {("A", "C")}
    assert "only flashes Circle C" in warning.text()
    user.keys("Del")
    assert (button.isVisible(), warning.isVisible()) == (False, False)


def test_a_blocked_ramp_is_pointed_out_until_it_is_mended(build, qtbot):
    user = build("Ramp R 1 2 10 15 10 3\nWall W 8 15 12 15")
    button, warning = user.editor.top_bar.warnings, user.editor.inspector.wires.warning
    qtbot.waitUntil(button.isVisible)
    user.keys("V")
    user.click_on(button)
    assert (button.text(), user.state.names) == ("1 part to check", {"R"})
    assert "blocked by Wall W" in warning.text()
    user.state.select(["W"])
    user.keys("Del")
    qtbot.waitUntil(button.isHidden)


@pytest.mark.parametrize("meanwhile", ["", "W", "Right", "Right Ctrl+Z", "Right Ctrl+Z Ctrl+Y"])
def test_what_was_boxed_with_select_is_still_selected_for_wiring(build, meanwhile):
    user = build("Post A 3 3 0.5\nPost B 5 3 0.5\nPost C 7 3 0.5\nCounter N 12 12")
    user.drag((1, 1), (9, 5))
    user.keys(f"{meanwhile} W")
    user.drag((5.1, 3), (12, 12))
    user.pick("add")
    assert user.board.wires == {Connection(post, "N") for post in "ABC"}
