import math

import pytest

from gizmocade.gizmoball.edits import (
    Add,
    Batch,
    Become,
    Configure,
    Connect,
    Delete,
    Disconnect,
    Move,
    Rename,
    Replace,
    Rotate,
)
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import ABSORBER, CIRCLE, KINDS, LEFT_FLIPPER, SINK, SQUARE
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Settings
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection, KeyConnection

TABLE = """
Square S 2 2
Triangle T 3 2
LeftFlipper F 8 8
Absorber A 0 19 20 20
Ball B 5.5 5.5 0 0
Ball Held1 19.75 19.75 0 0
Ball Held2 19.75 19.75 0 0
Connect S F
Connect OuterWalls S
Connect A A
KeyConnect key 32 down F
"""


@pytest.fixture
def board():
    return parse_board(TABLE).board


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (Add([Gizmo(CIRCLE, "C", 9, 9)]), "Circle C at (9, 9) overlaps LeftFlipper F at (8, 8)"),
        (Add([Gizmo(LEFT_FLIPPER, "G", 19, 0)]), "crosses the edge of the 20x20 board"),
        (Add([Gizmo(SQUARE, "C", -1, 0)]), "is outside the 20x20 board"),
        (Add([Gizmo(SQUARE, "C", 1.5, 0)]), "is not on a cell"),
        (Add([Gizmo(SQUARE, "C", 5, 5)]), "Ball B at (5.5, 5.5) overlaps Square C"),
        (Add([Gizmo(SQUARE, "S", 0, 0)]), "Square S already has that name"),
        (Add([Gizmo(SQUARE, "OuterWalls", 0, 0)]), "the name of the walls"),
        (Add([Gizmo(SQUARE, "two words", 0, 0)]), "cannot be a name"),
        (Add([Gizmo(SQUARE, "C", 0, 0), Ball("C", 9, 1)]), "two things are named C"),
        (Add([Gizmo(SQUARE, "C", 0, 0), Gizmo(SQUARE, "D", 0, 0)]), "D at (0, 0) overlaps"),
        (Add([Gizmo(SQUARE, "C", 0, 0, stretch=(2, 1))]), "cannot be resized"),
        (Add([Gizmo(ABSORBER, "C", 0, 0, stretch=(0, 1))]), "the width of Absorber C cannot be 0"),
        (Add([Gizmo(SINK, "C", 0, 0, bounce=1.0)]), "balls do not bounce off Sink C"),
        (Add([Gizmo(SQUARE, "C", 0, 0, color="rde")]), "is not a colour"),
        (Add([Ball("C", 5.9, 5.5)]), "overlaps Ball B"),
        (Add([Ball("C", 0.2, 5)]), "crosses the edge"),
        (Add([Ball("C", math.nan, 5)]), "is at (nan, 5)"),
        (Add([Ball("C", 1, 1, 80_000, 80_000)]), "moves at 113,137"),
        (Add([], [Connection("S", "Nobody")]), "nothing is named Nobody"),
        (Replace([Ball("S", 1, 1)]), "Square S cannot become Ball S"),
        (Move(["S"], 1, 0), "overlaps Triangle T"),
        (Move(["S", "T", "F"], 11, 0), "LeftFlipper F at (19, 8) crosses the edge"),
        (Move(["B", "S"], 0.5, 0), "Square S would not be on a cell"),
        (Rotate(["T", "A"]), "Absorber A cannot be rotated"),
        (Rotate(["B"]), "Ball B cannot be rotated"),
        (Delete(["A"]), "overlaps Ball Held"),
        (Rename("S", "T"), "Triangle T already has that name"),
        (Rename("S", "é"), "cannot be a name"),
        (Connect([Connection("S", "B")]), "Ball B has no trigger or action"),
        (Connect([Connection("S", "OuterWalls")]), "the outer walls have no action"),
        (Configure(Settings(19, 20)), "the board's width cannot be 19"),
        (Configure(Settings(gravity=math.nan)), "gravity cannot be nan"),
        (Batch([Delete(["S"]), Move(["T"], -1, 0), Rotate(["A"])]), "cannot be rotated"),
    ],
)
def test_a_refused_edit_says_why_and_changes_nothing(board, edit, reason):
    before = board.copy()
    assert reason in board.refusal(edit).reason
    with pytest.raises(EditError):
        board.apply(edit)
    assert board == before
    assert board.gizmos_in((0, 0, 20, 20)) == before.gizmos_in((0, 0, 20, 20))


def test_asking_about_a_good_edit_changes_nothing(board):
    before = board.copy()
    assert board.refusal(Delete(["S", "B"])) is None
    assert board == before


def test_a_group_moves_through_its_own_cells(board):
    change = board.apply(Move(["S", "T", "B"], 1, 0))
    assert [board.gizmo_at(x, 2) for x in (2, 3, 4)] == [None, board["S"], board["T"]]
    assert board.balls_in((6.6, 5.4, 6.6, 5.4)) == [Ball("B", 6.5, 5.5)]
    assert change.before.keys() == change.after.keys() == {"S", "T", "B"}


def test_a_triangle_turns_clockwise(board):
    assert set(board["T"].shape.points) == {(3, 2), (4, 2), (3, 3)}
    board.apply(Rotate(["T"]))
    assert set(board["T"].shape.points) == {(3, 2), (4, 2), (4, 3)}


def test_a_ball_may_be_in_the_empty_part_of_a_box(board):
    board.apply(Add([Ball("InTriangle", 3.75, 2.75), Ball("InFlipper", 9.5, 8.5)]))
    assert "overlaps Triangle T" in board.refusal(Rotate(["T"])).reason
    assert "overlaps LeftFlipper F" in board.refusal(Rotate(["F"])).reason


@pytest.mark.parametrize(
    ("y", "vy", "held"), [(19.5, 0, True), (18.9, 3, True), (18.75, 0, False), (19.5, -50, False)]
)
def test_a_ball_in_or_across_an_absorber_is_held_unless_it_rises(board, y, vy, held):
    board.apply(Add([Ball("C", 5, y, 0, vy)]))
    assert board.holder(board["C"]) == (board["A"] if held else None)


def test_undoing_a_delete_brings_back_connections_and_order(board):
    text = format_board(board)
    change = board.apply(Delete(["S", "F"]))
    assert board.wires == {Connection("A", "A")}
    board.undo(change)
    assert format_board(board) == text


def test_a_rename_keeps_connections_and_order(board):
    text = format_board(board)
    board.apply(Rename("S", "Bumper"))
    assert format_board(board) == text.replace(" S ", " Bumper ").replace(" S\n", " Bumper\n")


def test_a_repeated_connection_is_no_change(board):
    assert not board.apply(Connect([Connection("S", "F")]))
    assert board.apply(Disconnect([KeyConnection(32, True, "F")]))
    assert board.key_connections == []


def test_shrinking_names_all_that_it_would_cut_off(board):
    board.apply(Configure(Settings(30, 30)))
    board.apply(Add([Gizmo(ABSORBER, "Far", 19, 0, stretch=(2, 1)), Ball("Low", 5, 19.9, 0, -1)]))
    board.apply(Add([Ball("InFar", 19.5, 0.5)]))
    shrink = Configure(Settings(20, 20))
    cut = [thing.name for thing in board.refusal(shrink).culprits]
    assert cut == ["Far", "InFar", "Low"]
    board.apply(Batch([Delete(cut), shrink]))
    assert board == parse_board(TABLE).board


def test_becoming_another_board_is_one_step(board):
    before, other = board.copy(), parse_board("Size 25 20\nBall S 22 1 0 0\nCircle B 2 2").board
    change = board.apply(Become(other))
    assert board == other
    board.undo(change)
    assert board == before


def test_fresh_names_skip_those_in_use():
    board = Board()
    board.apply(Add([Gizmo(SQUARE, "S1", 0, 0), Gizmo(SQUARE, "S3", 1, 0)]))
    names = board.fresh_names("S")
    assert [next(names), next(names)] == ["S2", "S4"]


@pytest.mark.parametrize("field", ["keyword", "shortcut", "prefix"])
def test_kinds_do_not_clash(field):
    assert len({getattr(kind, field) for kind in KINDS}) == len(KINDS)
