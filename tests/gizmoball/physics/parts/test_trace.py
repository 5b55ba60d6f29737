"""The editor's line for a ball, among pinball parts."""

import numpy as np
import pytest

from gizmocade.gizmoball.physics.trace import trace
from tests.gizmoball.physics.boards import SPACE, board


def test_a_ball_at_a_plunger_is_shot_round_the_bend_and_ends_at_the_drain():
    lane = "Plunger P 18 19 270; Speed P 20; Ball B 18 18.6 0 0; Arc A 10 10 8.3 180 0"
    path = trace(board(SPACE, lane, "Drain D 0 15 5 15"), "B")
    bend = path[path[:, 1] < 10] - 10
    assert np.hypot(*bend.T) == pytest.approx(8, abs=1e-3)
    assert path[-1] == pytest.approx([2, 14.7], abs=0.05)


def test_a_trace_waits_in_a_saucer_and_goes_on():
    path = trace(board(SPACE, "Saucer S 10 10 0.5 90; Speed S 2; Ball B 5 10 10 0"), "B", 2)
    assert path[60].tolist() == [10, 10]
    assert path[-1] == pytest.approx([10, 11.1], abs=0.05)
