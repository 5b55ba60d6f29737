import copy
import pickle

import numpy as np
import pytest

from gizmocade import gizmoball
from gizmocade.gizmoball import SQUARE, Ball, Board, BoardError, BoardWarning, Connection, Gizmo


def test_every_public_name_exists():
    assert all(hasattr(gizmoball, name) for name in gizmoball.__all__)
    assert not hasattr(gizmoball, "Simulator")


def test_errors_raise_unless_skipped_and_then_warn():
    text = "Square S 1 1\nRotate X"
    with pytest.raises(BoardError, match="<text>:2: error: nothing is named X"):
        gizmoball.parse(text)
    with pytest.warns(BoardWarning, match="nothing is named X"):
        assert gizmoball.parse(text, skip_errors=True).gizmo_count == 1


def test_a_board_built_from_numpy_numbers_saves_and_loads(tmp_path):
    board = Board()
    board.configure(width=np.int64(30), gravity=np.float64(0.1))
    board.add(
        Connection("S0", "S1"),
        *[Gizmo(SQUARE, f"S{x}", x, 3) for x in np.arange(25)],
        Ball("B", *np.array([1.1, 1.2, 0.3, 0.4])),
    )
    gizmoball.save(board, tmp_path / "board.txt")
    assert gizmoball.load(tmp_path / "board.txt") == board
    assert gizmoball.Simulation(board).balls.tolist() == [[1.1, 1.2, 0.3, 0.4]]


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda board: pickle.loads(pickle.dumps(board))]
)
def test_pythons_own_copies_are_equal_and_independent(duplicate):
    board = gizmoball.parse("Square S 1 1")
    twin = duplicate(board)
    assert twin == board
    assert twin["S"].kind is gizmoball.SQUARE
    twin.add(gizmoball.Ball("B", 5, 5))
    assert "B" not in board


def test_a_lone_name_is_not_taken_letter_by_letter():
    board = gizmoball.parse("Square A 1 1\nSquare B 2 1\nSquare AB 3 1")
    board.apply(gizmoball.edits.Delete("AB"))
    assert list(board.gizmos) == ["A", "B"]


@pytest.mark.parametrize(
    ("part", "remedy"),
    [
        (gizmoball.KeyConnection(32, "up", "S"), "False to release"),
        (gizmoball.Gizmo("Square", "T", 2, 2), "such as SQUARE"),
    ],
)
def test_a_word_where_a_value_belongs_is_refused(part, remedy):
    with pytest.raises(gizmoball.EditError, match=remedy):
        gizmoball.parse("Square S 1 1").add(part)
