from dataclasses import replace

import pytest

from gizmocade.gizmoball import SINK, SQUARE, TRIANGLE, Ball, Board, Gizmo, Simulation
from gizmocade.gizmoball.model.kinds import Action
from gizmocade.gizmoball.model.shapes import Shape


def drop_on(kind):
    board = Board()
    board.add(Gizmo(kind, "G", 5, 5), Ball("B", 5.5, 3))
    return Simulation(board)


def test_a_new_kind_behaves_as_it_declares():
    run = drop_on(replace(SINK, keyword="Drain"))
    run.run(1)
    assert run.ball_names == []


@pytest.mark.parametrize(
    "kind",
    [
        replace(SQUARE, shape=Shape(((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)))),
        replace(SQUARE, shape=Shape(((0, 0), (1, 0), (1, 0.5), (0.5, 1), (0, 1)))),
        replace(TRIANGLE, shape=Shape(((0.5, 0), (1, 1), (0, 1)))),
        replace(TRIANGLE, shape=Shape(((1, 0), (0, 1), (0, 0)))),
        replace(SQUARE, collider=None),
        replace(SQUARE, action=Action.SPAWN),
    ],
)
def test_what_the_engine_cannot_do_is_refused(kind):
    with pytest.raises(NotImplementedError, match=f"{kind}: the engine cannot"):
        drop_on(kind)
