import pytest
from PySide6.QtGui import QGuiApplication

from gizmocade.desktop.gizmoball.editor.geometry.arranging import mirrored
from gizmocade.gizmoball.model.kinds import KINDS
from gizmocade.gizmoball.model.parts import Gizmo
from tests.desktop.gizmoball.editor.user import SHIFT

THREE = "Square A 1 1\nTriangle B 3 1\nCircle C 10 10"
MACHINE = """
Circle C 1 1
LeftFlipper F 3 1
Square Far 15 15
Connect C F
Connect Far F
KeyConnect key 32 down F
"""


def test_selecting_by_click_shift_click_band_and_ctrl_a(build):
    user = build(THREE)
    user.click(1.5, 1.5)
    user.click(10.5, 10.5, SHIFT)
    assert user.state.names == {"A", "C"}
    user.click(1.5, 1.5, SHIFT)
    assert user.state.names == {"C"}
    user.drag((5, 4), (0.5, 0.5))
    assert user.state.names == {"A", "B"}
    user.drag((9, 9), (12, 12), SHIFT)
    assert user.state.names == {"A", "B", "C"}
    user.click(3.2, 1.2)
    assert user.state.names == {"B"}
    user.click(15, 5)
    assert not user.state.names
    user.keys("Ctrl+A")
    assert user.state.names == {"A", "B", "C"}


def test_moving_by_drag_and_by_keys(build):
    user = build(THREE)
    user.drag((0.5, 0.5), (5, 4))
    user.drag((1.5, 1.5), (3.5, 4.5))
    user.keys("Up Shift+Right")
    assert user.lines == ["Square A 8 3", "Triangle B 10 3", "Circle C 10 10"]
    user.keys("Ctrl+Z Ctrl+Z Ctrl+Z")
    assert user.lines == THREE.splitlines()


def test_a_group_moves_wholly_or_not_at_all(build):
    user = build(THREE)
    user.drag((0.5, 0.5), (5, 4))
    user.drag((1.5, 1.5), (8.5, 10.5))
    assert "overlaps Circle C" in user.state.preview.refusal.reason
    user.keys("Shift+Left")
    assert "outside" in user.state.preview.refusal.reason
    assert user.lines == THREE.splitlines()
    assert not user.editor.document.undo_label


def test_rotating_in_mid_drag_is_part_of_the_same_step(build):
    user = build("Triangle T 1 1")
    user.press(1.2, 1.2)
    user.move(5.2, 1.2)
    user.keys("R")
    user.release(5.2, 1.2)
    assert user.lines == ["Triangle T 5 1", "Rotate T"]
    user.keys("Ctrl+Z")
    assert user.lines == ["Triangle T 1 1"]


def test_balls_move_in_quarters_without_rounding_noise(build):
    user = build("Ball B 1.1 5 0 0")
    user.click(1.1, 5)
    user.keys("Right Right Right Down")
    assert user.lines == ["Ball B 1.85 5.25 0.0 0.0"]


def test_an_absorber_takes_its_balls_along(build):
    user = build("Absorber A 0 18 4 20\nBall P 3.75 19.75 0 0\nBall Q 3.75 19.75 0 0")
    user.drag((1, 19), (6, 19))
    assert [ball.x for ball in user.board.balls.values()] == [8.75, 8.75]
    user.fill("Y", "10")
    assert [ball.y for ball in user.board.balls.values()] == [11.75, 11.75]
    user.keys("Del")
    assert user.lines == []


def test_rotating_each_turns_those_that_can_and_says_so_if_none_can(build):
    user = build("Triangle T 1 1\nAbsorber A 5 5 7 6")
    user.keys("Ctrl+A Ctrl+R")
    assert user.board["T"].turns == 1
    user.click(6, 5.5)
    user.keys("R")
    assert user.state.preview.refusal.reason == "Absorber A cannot be rotated"


def test_mirroring_swaps_left_for_right(build):
    user = build("Triangle T 0 0\nLeftFlipper F 1 1\nBall B 0.5 3.5 2 1")
    user.keys("Ctrl+A M")
    assert user.lines == [
        "Triangle T 2 0",
        "Rotate T",
        "RightFlipper F 0 1",
        "Ball B 2.5 3.5 -2.0 1.0",
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_mirroring_twice_changes_nothing(kind):
    for turns in range(4 if kind.rotates else 1):
        gizmos = [Gizmo(kind, "G", 3, 4, turns)]
        assert mirrored(mirrored(gizmos)) == gizmos


def test_undoing_a_delete_brings_back_its_connections(build):
    user = build(MACHINE)
    before = user.lines
    user.click(3.3, 1.5)
    user.keys("Del")
    assert user.lines == ["Circle C 1 1", "Square Far 15 15"]
    user.keys("Ctrl+Z")
    assert user.lines == before
    user.keys("Ctrl+Shift+Z")
    assert not user.board.wires


def test_the_eraser_takes_one_thing_or_a_block(build):
    user = build(THREE)
    user.keys("E")
    user.click(10.5, 10.5)
    assert [thing.name for thing in user.board] == ["A", "B"]
    user.drag((0.5, 0.5), (3.5, 1.5))
    assert user.lines == []


def test_the_clipboard_holds_board_text_with_the_connections_inside(build):
    user = build(MACHINE)
    user.drag((0.5, 0.5), (6, 4))
    user.keys("Ctrl+C")
    assert QGuiApplication.clipboard().text().splitlines() == [
        "Circle C 1 1",
        "LeftFlipper F 3 1",
        "Connect C F",
        "KeyConnect key 32 down F",
    ]
    user.keys("Ctrl+V")
    user.click(3, 2)
    assert user.state.preview.refusal
    user.click(10, 10)
    assert {"Circle C1 8 9", "Connect C1 F1", "KeyConnect key 32 down F1"} < set(user.lines)
    assert user.state.names == {"C1", "F1"}


def test_cut_then_paste_keeps_the_names(build):
    user = build(THREE)
    user.click(1.5, 1.5)
    user.keys("Ctrl+X Ctrl+V")
    user.click(7.5, 7.5)
    assert user.lines == ["Triangle B 3 1", "Circle C 10 10", "Square A 7 7"]


@pytest.fixture
def said(arcade, monkeypatch):
    """The window's passing messages."""
    messages = []
    monkeypatch.setattr(arcade, "notify", messages.append)
    return messages


def test_pasting_what_is_no_board_says_why(build, said):
    user = build()
    QGuiApplication.clipboard().setText("Square A 1 1\nSqare B 2 2")
    user.keys("Ctrl+V")
    assert "did you mean Square" in said[0]
    assert user.state.tool is user.state.usual_tool


def test_a_duplicate_goes_where_there_is_room(build):
    user = build("Square A 19 0\nConnect A A")
    user.keys("Ctrl+A Ctrl+D")
    assert user.lines == ["Square A 19 0", "Square A1 19 1", "Connect A A", "Connect A1 A1"]


def test_an_undo_out_of_sight_is_brought_into_view(build):
    user = build("Size 200 200\nSquare S 1 1")
    user.keys("Ctrl+A Del + + + + + +")
    canvas = user.editor.canvas
    assert canvas.camera.to_screen(2, 2).x() < 0
    user.keys("Ctrl+Z")
    assert canvas.rect().contains(canvas.camera.to_screen(1.5, 1.5).toPoint())


@pytest.mark.parametrize("key", ["Del", "Ctrl+X", "Ctrl+Z", "Ctrl+D", "M", "Tab"])
def test_a_command_in_the_middle_of_a_drag_only_gives_up_the_drag(build, key):
    user = build(THREE)
    user.click(3.5, 1.5)
    user.keys("Down")
    before = user.lines
    user.press(10.5, 10.5)
    user.move(14.5, 14.5)
    user.keys(key)
    user.release(14.5, 14.5)
    assert user.lines == before


def test_balls_that_only_fit_in_their_absorber_are_not_duplicated_without_it(build, said):
    user = build("Absorber A 0 19 9 20\n" + "".join(f"Ball B{n} 5 19.5 0 0\n" for n in range(40)))
    user.state.select(user.board.balls)
    user.keys("Ctrl+D")
    assert said[0].startswith("That cannot be placed.\nLine ")
    assert user.board.ball_count == 40


def test_pasting_more_than_the_board_can_hold_says_how_much_room_it_needs(build, said):
    user = build()
    QGuiApplication.clipboard().setText("Square A 1 1\nSquare B 30 2")
    user.keys("Ctrl+V")
    assert "needs 30×2 cells" in said[0]
    assert user.state.tool is user.state.usual_tool
