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
