"""Placing parts, drawing paths, and dragging handles."""

import math
import random

import pytest

from gizmocade.desktop.gizmoball.editor.editing.part_handles import handles_of
from gizmocade.desktop.gizmoball.editor.geometry import arcs
from gizmocade.desktop.gizmoball.editor.geometry.ends import ends_of
from gizmocade.gizmoball.model.pinball.catalog import PART_KINDS
from gizmocade.gizmoball.model.pinball.figures import short_turn
from gizmocade.gizmoball.model.pinball.free_kinds import WALL
from gizmocade.gizmoball.model.pinball.part import Part, middle_of
from tests.desktop.gizmoball.editor.user import CTRL, SHIFT


def shapes(user):
    return [(part.kind.keyword, *part.geometry) for part in user.board.parts.values()]


def is_smooth(one, other):
    """Whether two parts share an end, and a ball would feel nothing there."""
    return any(
        math.dist(a.at, b.at) < 1e-8 and abs(short_turn(a.onward, b.onward + 180)) < 1e-7
        for a in ends_of(one)
        for b in ends_of(other)
    )


def drag_handle(user, number, to):
    user.drag(handles_of(user.state.only, user.editor.canvas.camera.scale)[number].at, to)


def test_every_kind_of_part_is_placed_from_the_palette_and_undone(build):
    user = build()
    for kind in PART_KINDS:
        user.take(kind.label)
        user.clicks(*([(5, 5), (12, 5), (12, 12), (12, 12)] if kind.path else [(5, 5)]))
        assert [part.kind for part in user.board] == [kind]
        user.keys("Ctrl+Z Ctrl+Z")
        assert user.lines == []


def test_the_number_keys_reach_every_tool_of_a_group(build):
    user = build()
    taken = set()
    for key in "1234567":
        for _ in range(9):
            user.keys(key)
            taken.add(user.state.tool)
    assert all(tool in taken or tool.shortcut for tool in user.editor.tools)


@pytest.mark.parametrize(
    ("tool", "to", "lines"),
    [
        ("Gate", (7, 5), ["Gate Gate1 5 5 7 5"]),
        ("Post", (6.5, 5), ["Post Post1 5 5 1.5"]),
        ("Arc", (8, 8), ["Arc Arc1 5 8 3 270 360"]),
        ("Plunger", (5, 8), ["Plunger Plunger1 5 5 90", "KeyConnect key 32 down Plunger1"]),
        ("Flipper", (8, 5), ["Flipper Flipper1 5 5 3 0 -50", "KeyConnect key 37 down Flipper1"]),
        ("Flipper", (2, 5), ["Flipper Flipper1 5 5 3 180 230", "KeyConnect key 39 down Flipper1"]),
    ],
)
def test_the_drag_that_places_a_part_shapes_it(build, tool, to, lines):
    user = build()
    user.take(tool)
    user.drag((5, 5), to)
    assert [line.replace(".0", "") for line in user.lines] == lines


def test_a_path_of_walls_and_tangent_arcs(build):
    user = build()
    user.keys("D")
    user.clicks((3, 15), (3, 8))
    user.click(9, 8, SHIFT)
    user.click(9.2, 12)
    user.drag((9, 12), (12, 15))
    user.click(12, 15)
    assert not user.state.gesture
    assert shapes(user) == [
        ("Wall", 3, 15, 3, 8),
        ("Arc", 6, 8, 3, 180, 360),
        ("Wall", 9, 8, 9, 12),
        ("Arc", 12, 12, 3, 90, 180),
    ]
    user.keys("Ctrl+Z")
    assert len(shapes(user)) == 3


def test_a_path_takes_after_the_wall_that_it_goes_on_from_and_esc_keeps_it(build):
    user = build("Wall W 2 2 6.13 4.07\nBounce W 0.2\nColor W gold")
    user.keys("D")
    user.click(6.2, 4)
    user.click(9, 11, SHIFT)
    user.keys("Esc")
    wall, arc = user.board
    assert is_smooth(wall, arc)
    assert (arc.own, arc.color) == (wall.own, wall.color)


def test_an_inlane_snaps_flush_with_its_flipper(build):
    user = build("Flipper F 10 15 2.8 30 -20")
    user.keys("D")
    user.clicks((10.1, 14.7), (6, 12.4))
    (x1, y1), (x2, y2) = user.board["Wall1"].points
    assert math.dist((x1, y1), (10, 15)) == pytest.approx(0.4 - 0.05)
    assert math.degrees(math.atan2(y1 - y2, x1 - x2)) == pytest.approx(30)


def test_points_snap_to_round_angles_and_the_fine_grid_unless_ctrl_is_held(build):
    user = build()
    user.take("Wall")
    user.drag((2.05, 2.05), (12, 7.8))
    assert shapes(user)[0][1:] == pytest.approx((2, 2, 12, 2 + 10 * math.tan(math.pi / 6)))
    user.drag((2.12, 12.12), (9.12, 12.2), CTRL)
    assert shapes(user)[1][1:] == pytest.approx((2.12, 12.12, 9.12, 12.2), abs=0.04)


def test_a_wall_bends_into_an_arc_and_back_with_its_wires(build):
    user = build("Wall W 4 10 12 10\nLamp L 2 2 0.4 0\nConnect W L")
    user.click(6, 10)
    drag_handle(user, 2, (8, 6))
    assert shapes(user)[0] == ("Arc", 8, 10, 4, 180, 360)
    drag_handle(user, 2, (8, 10))
    assert shapes(user)[0] == ("Wall", 4, 10, 12, 10)
    assert user.board.wires == {("W", "L")}


def test_an_arc_stays_tangent_as_its_end_is_dragged_and_its_bulge_snaps_back_to_that(build):
    user = build("Wall W 3 15 3 8\nArc A 6 8 3 180 360")
    user.click(6, 5)
    user.drag((9, 8), (13, 6.5))
    assert is_smooth(*user.board)
    middle = middle_of(user.board["A"])
    drag_handle(user, 2, (middle[0], middle[1] + 3))
    assert not is_smooth(*user.board)
    drag_handle(user, 2, (middle[0], middle[1] + 0.15))
    assert is_smooth(*user.board)


def test_a_joint_moves_as_one_unless_shift_pulls_it_apart(build):
    user = build("Wall A 2 2 8 2\nWall B 8 2 8 9")
    user.click(4, 2)
    user.drag((8, 2), (11, 2))
    assert shapes(user) == [("Wall", 2, 2, 11, 2), ("Wall", 11, 2, 8, 9)]
    user.drag((11, 2), (6, 2), SHIFT)
    assert shapes(user) == [("Wall", 2, 2, 6, 2), ("Wall", 11, 2, 8, 9)]


def test_a_moved_part_snaps_by_its_end(build):
    user = build("Wall A 2 2 8.13 2.07\nWall B 12 6 12 12")
    user.drag((12, 9), (8, 5))
    assert user.board["B"].points == [(8.13, 2.07), (8.13, 8.07)]


def test_points_are_added_to_a_ramp_and_removed(build):
    user = build("Ramp R 1.5 3 4 16 4 4")
    user.click(4, 13)
    user.drag((4, 10), (10, 10))
    assert user.board["R"].points == [(4, 16), (10, 10), (4, 4)]
    user.drag((10, 10), (4, 4))
    assert user.board["R"].points == [(4, 16), (4, 4)]


def test_a_ramp_that_would_bend_too_sharply_says_so_and_the_path_goes_on(build):
    user = build()
    user.take("Ramp")
    user.clicks((4, 16), (4, 4), (5, 12))
    assert "bends too sharply" in user.state.preview.refusal.reason
    user.clicks((14, 4), (14, 4))
    assert user.board["Ramp1"].points == [(4, 16), (4, 4), (14, 4)]


def test_a_bent_line_has_the_ends_and_the_tangent_that_were_asked_for():
    dice, like = random.Random(1), Part(WALL, "W", WALL.sample)
    for _ in range(300):
        start, end = ((dice.uniform(0, 20), dice.uniform(0, 20)) for _ in "12")
        direction = dice.uniform(0, 360)
        sweep = arcs.tangent_sweep(start, direction, end)
        if 3 < abs(sweep) < arcs.MOST_SWEEP:
            first, last = ends_of(arcs.bent(like, start, end, sweep))[:: 1 if sweep > 0 else -1]
            assert (*first.at, *last.at) == pytest.approx((*start, *end), abs=1e-8)
            assert short_turn(first.onward + 180, direction) == pytest.approx(0, abs=1e-8)
