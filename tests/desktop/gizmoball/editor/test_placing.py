import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gizmocade.gizmoball.model.kinds import KINDS
from tests.desktop.gizmoball.editor.user import CTRL, SHIFT


def test_every_kind_has_a_key_and_a_button(build):
    user = build()
    for column, kind in enumerate(KINDS):
        user.keys(kind.shortcut)
        user.click(2 * column + 0.7, 0.7)
        user.keys("V")
        [button] = [b for b in user.editor.tool_palette.buttons if b.text() == kind.label]
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        assert button.isChecked()
        user.click(2 * column + 0.7, 5.7)
    placed = [(gizmo.kind, gizmo.x, gizmo.y) for gizmo in user.board.gizmos.values()]
    assert placed == [(kind, 2 * n, y) for n, kind in enumerate(KINDS) for y in (0, 5)]


def test_a_ghost_shows_the_place_and_turns_red_with_the_reason(build):
    user = build("Circle C 5 5")
    user.keys("T R")
    user.move(3.5, 5.5)
    [ghost] = user.state.preview.ghosts
    assert (ghost.x, ghost.y, ghost.turns, user.state.preview.refusal) == (3, 5, 1, None)
    user.click(5.5, 5.5)
    assert "overlaps Circle C" in user.state.preview.refusal.reason
    color = user.arcade.grab().toImage().pixelColor(user.pixel(5.2, 5.2))
    assert color.red() > 2 * color.green()
    assert user.lines == ["Circle C 5 5"]
    assert not user.editor.document.unsaved


@pytest.mark.parametrize(
    ("end", "cells"),
    [
        ((5.5, 3.4), [(2, 2), (3, 2), (4, 2), (5, 2)]),
        ((2.5, -0.3), [(2, 2), (2, 1), (2, 0)]),
        ((4.5, 4.5), [(2, 2), (3, 3), (4, 4)]),
    ],
)
def test_a_drag_paints_a_straight_row_as_one_step(build, end, cells):
    user = build()
    user.keys("S")
    user.drag((2.5, 2.5), end)
    assert [(gizmo.x, gizmo.y) for gizmo in user.board] == cells
    user.keys("Ctrl+Z")
    assert user.lines == []


def test_a_block_goes_around_what_is_in_the_way(build):
    user = build("Circle C 1 0\nBall B 0.5 1.5 0 0")
    user.keys("S")
    user.drag((0.5, 0.5), (2.5, 1.5), SHIFT)
    assert [(g.x, g.y) for g in user.board.gizmos.values()][1:] == [(0, 0), (2, 0), (1, 1), (2, 1)]


def test_r_turns_what_was_just_placed_and_the_next_one_too(build):
    user = build()
    user.keys("T")
    user.click(1.5, 1.5)
    user.keys("R")
    user.click(3.5, 1.5)
    assert [gizmo.turns for gizmo in user.board] == [1, 1]


def test_an_absorber_is_sized_by_dragging_and_resized_by_a_corner(build):
    user = build()
    user.keys("A")
    user.drag((9.5, 18.5), (4.5, 17.5))
    assert user.lines == ["Absorber A1 4 17 10 19"]
    user.keys("V")
    user.drag((10, 19), (12.1, 19.9))
    assert user.lines == ["Absorber A1 4 17 12 20"]
    user.drag((4, 17), (6, 19))
    assert user.lines == ["Absorber A1 6 19 12 20"]


def test_a_ball_snaps_and_is_aimed_by_dragging(build):
    user = build()
    user.keys("B")
    user.drag((5.05, 5.2), (5, 2.75))
    assert user.lines == ["Ball B1 5.0 5.25 0.0 -16.0"]
    user.keys("V")
    user.drag((5, 2.75), (6.5, 5.25))
    assert user.lines == ["Ball B1 5.0 5.25 8.0 0.0"]
    user.keys("B")
    user.click(10.1, 10.1, CTRL)
    assert user.board["B2"].x == pytest.approx(10.1, abs=0.03)


@pytest.mark.parametrize(
    ("tool", "start"),
    [*((tool, (0.5, 0.5)) for tool in "SABVE"), *((tool, (2.5, 2.5)) for tool in "VW")],
)
def test_escape_cancels_a_gesture_and_leaves_nothing(build, tool, start):
    user = build("Square A 2 2\nSquare B 6 6")
    user.keys(tool)
    user.press(*start)
    user.move(6.5, 6.5)
    user.move(4.5, 4.5)
    editor = user.editor
    user.keys("Esc")
    user.move(6.5, 6.5)
    user.release(6.5, 6.5)
    assert user.editor is editor
    assert user.lines == ["Square A 2 2", "Square B 6 6"]
    assert (editor.document.undo_label, user.state.names) == ("", set())


def test_things_can_be_placed_and_wired_with_only_the_keyboard(build):
    user = build()
    user.state.point(None)
    user.keys("C Return Shift+Left N Return W Return Shift+Right Return")
    assert user.lines == ["Circle C1 10 10", "Spawner Spawner1 5 10", "Connect Spawner1 C1"]


def test_placing_still_lands_under_the_pointer_after_zooming_and_panning(build):
    user = build("Size 200 200")
    camera = user.editor.canvas.camera
    user.keys("+ + + + + + Ctrl+Right S")
    assert user.editor.canvas.camera.scale > 3 * camera.scale
    user.click(110.5, 101.5)
    assert user.lines[-1] == "Square S1 110 101"
    user.keys("0")
    assert user.editor.canvas.camera == camera
