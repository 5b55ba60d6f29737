"""Picking among parts, turning and mirroring them, symmetry mode, and the assemblies."""

import pytest
from PySide6.QtCore import Qt

from gizmocade.gizmoball.boards import templates
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.model.wiring_advice import wiring_advice
from tests.desktop.gizmoball.editor.test_wiring import answer_prompt
from tests.desktop.gizmoball.editor.user import SHIFT
from tests.gizmoball.starter import STARTER

STACK = """
Polygon Art 0 0 20 0 20 20 0 20
Ramp Ramp 2 1 10 2 10 18
Sensor Sensor 10 10 1.5
Lamp Lamp 10 10 0.4 0
Wall Diagonal 1 19 7 13
"""


def test_clicking_again_goes_down_through_what_overlaps_and_a_drag_takes_what_was_picked(build):
    user = build(STACK)
    picked = []
    for _ in range(6):
        user.click(10, 10)
        picked += user.state.names
    assert picked == ["Lamp", "Sensor", "Ramp", "Art", "Lamp", "Sensor"]
    user.drag((10, 10), (15, 10))
    assert (user.board["Sensor"].x, user.board["Lamp"].x) == (15, 10)


def test_a_box_starts_on_artwork_and_takes_only_what_it_touches(build):
    user = build(STACK)
    user.drag((1, 13), (3, 15))
    assert not user.state.names
    user.drag((1, 13), (5, 16))
    assert user.state.names == {"Diagonal"}
    user.keys("Ctrl+A")
    assert len(user.state.names) == 5


def test_gizmos_turn_as_one_shape_and_four_turns_change_nothing(build):
    user = build("Triangle T 5 5\nAbsorber A 6 5 9 6\nWall W 5 5 9 5\nBall B 8.5 5.5 0 0")
    before = user.board.copy()
    user.keys("Ctrl+A R")
    triangle, absorber, wall, ball = user.board
    assert (triangle.box, triangle.turns, absorber.box) == ((6, 4, 7, 5), 1, (6, 5, 7, 8))
    assert (wall.points, ball[1:3]) == ([(7, 4), (7, 8)], (6.5, 7.5))
    user.keys("R R R")
    assert user.board == before
    user.keys("]")
    assert "quarter turns" in user.state.preview.refusal.reason
    user.keys("Ctrl+R")
    assert (user.board["T"].box, user.board["T"].turns) == ((5, 5, 6, 6), 1)


def test_parts_turn_by_keys_and_by_their_grip(build):
    user = build("Post A 6 10 0.5\nPost B 14 10 0.5")
    user.keys("Ctrl+A ] ] ] ] ] ]")
    assert [n for part in user.board for n in part.points[0]] == pytest.approx([10, 6, 10, 14])
    user.drag((10, 5.5 - 22 / user.editor.canvas.camera.scale), (16, 10.1))
    assert [n for part in user.board for n in part.points[0]] == pytest.approx([14, 10, 6, 10])


def test_a_mirrored_flipper_gets_the_other_hands_key(build):
    user = build("Flipper F 5 15 2.8 30 -20\nKeyConnect key Z down F")
    user.keys("Ctrl+A M")
    assert user.board["F"].geometry[3:] == (150, 200)
    assert user.board.wires == {(ord("/"), True, "F")}


def test_symmetry_places_binds_changes_and_deletes_on_both_sides(build):
    user = build()
    user.keys("Y J")
    user.click(6, 15)
    left, right = user.board
    assert right.geometry == (14, 15, 2.8, 150, 200)
    assert user.board.wires == {(37, True, left.name), (39, True, right.name)}
    answer_prompt(Qt.Key.Key_Q)
    user.keys("K V Up")
    user.fill("Up speed", "900")
    assert (ord("P"), True, right.name) in user.board.wires
    assert [(part.y, part.own) for part in user.board] == [(14.75, (("up_speed", 900),))] * 2
    user.keys("Del")
    assert user.lines == []
    user.keys("Ctrl+Z")
    assert len(user.board.wires) == 4


def test_symmetry_doubles_gizmos_and_paths_but_not_rules_or_what_is_on_the_line(build):
    user = build()
    user.keys("Y F")
    user.click(4, 15)
    for tool, place in (("Post", (10, 5)), ("Counter", (2, 2))):
        user.take(tool)
        user.click(*place)
    user.keys("D")
    user.clicks((2, 10), (2, 6))
    user.click(5, 3, SHIFT)
    kinds = [thing.kind.keyword for thing in user.board]
    assert kinds == ["LeftFlipper", "RightFlipper", "Post", "Counter", "Wall", "Wall", "Arc", "Arc"]


def test_the_line_of_symmetry_starts_between_the_flippers_and_can_be_dragged(build):
    user = build(STARTER)
    user.keys("Y")
    assert user.state.axis == (user.board["LeftFlipper"].x + user.board["RightFlipper"].x) / 2
    user.drag((user.state.axis, -8 / user.editor.canvas.camera.scale), (12, 3))
    assert user.state.axis == 12


@pytest.mark.parametrize("assembly", templates.ASSEMBLIES, ids=lambda assembly: assembly.label)
def test_an_assembly_is_sound_board_text_that_goes_where_it_was_designed(build, assembly):
    reading = parse_board(assembly.text)
    assert not reading.errors
    user = build()
    user.take(assembly.label)
    left, top, right, bottom = assembly.clip.box
    user.click((left + right) / 2 + 0.4, (top + bottom) / 2)
    assert ([*user.board], user.board.wires) == ([*reading.board], reading.board.wires)
    assert not wiring_advice(user.board) or assembly.label == "Ball lock"  # which waits to be lit


def test_an_assembly_leaves_a_board_that_is_in_use_its_size(build, arcade, monkeypatch):
    said = []
    monkeypatch.setattr(arcade, "notify", said.append)
    user = build("Square S 1 1")
    user.take("Launch lane")
    assert "make the board larger" in said[0]
    assert (user.board.height, user.state.tool) == (20, user.state.usual_tool)


def test_a_copy_of_a_whole_table_pastes_back_whole(build):
    user = build(STARTER)
    table = user.board.copy()
    user.keys("Ctrl+A Ctrl+C")
    user = build()
    user.keys("Ctrl+V")
    assert user.board == table


def test_new_offers_the_starter_table(build, dialogs):
    user = build()
    dialogs.answers = ["Starter table", "Cancel"]
    user.keys("Ctrl+N Ctrl+N")
    assert user.board == parse_board(STARTER).board


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (2560, 1440)])
def test_the_whole_palette_shows_and_grows_with_the_window(build, size):
    user = build()
    user.arcade.resize(*size)
    user.keys("V")
    palette = user.editor.tool_palette
    assert user.arcade.size().toTuple() == size
    for button in palette.buttons:
        assert palette.rect().contains(button.geometry())
        assert button.height() >= size[1] / 45
        assert button.text_size >= max(11, size[1] / 80)
