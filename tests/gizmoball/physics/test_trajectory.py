import numpy as np
import pytest

from gizmocade.gizmoball import GizmocadeError, Simulation, load, parse
from tests.gizmoball.starter import STARTER

FOUNTAIN = "Spawner S 10 2\nConnect OuterWalls S\nSink Out 3 19\nBall B 5 15 30 9"


def test_a_throw_follows_its_parabola_and_keeps_its_energy():
    run = Simulation(parse("Friction 0 0\nGravity 10\nBall B 2 15 3 -8\nMass B 2"))
    rows, time = run.trajectory(1, every=0.125), np.arange(9) / 8
    assert rows["time"].tolist() == time.tolist()
    assert rows["y"] == pytest.approx(15 - 8 * time + 5 * time**2)
    assert rows["kinetic"] == pytest.approx(9 + (10 * time - 8) ** 2)
    assert rows["kinetic"] + rows["potential"] == pytest.approx(73 + 2 * 10 * 5)


@pytest.mark.parametrize("every", [1 / 60, 0.07])
@pytest.mark.parametrize(
    "board", [load("cradle"), parse(FOUNTAIN), parse(STARTER)], ids=["cradle", "spawns", "parts"]
)
def test_it_is_the_run_that_stopping_at_each_time_gives(board, every):
    fast, slow, expected = Simulation(board), Simulation(board), []
    rows = fast.trajectory(5, every)
    for number in range(int(5.000001 / every) + 1):
        slow.run_until(number * every)
        expected.append(slow.samples)
    slow.run_until(5)
    assert rows.tolist() == np.concatenate(expected).tolist()
    assert (fast.checksum(), fast.hit_count) == (slow.checksum(), slow.hit_count)


def test_it_goes_on_from_where_the_run_stands():
    run = Simulation(parse("Ball B 5 5 90000 0"))  # with more hits than there is room for at first
    run.run(0.25)
    assert (run.trajectory(1, 0.5)["time"].tolist(), run.time) == ([0.25, 0.75, 1.25], 1.25)
    assert len(Simulation(parse("Square S 1 1")).trajectory(1)) == 0


@pytest.mark.parametrize(("seconds", "every"), [(1, 0), (1, float("nan")), (-1, 1), (1e9, 1e-6)])
def test_an_impossible_one_is_refused_before_any_time_passes(seconds, every):
    run = Simulation(load("cradle"))
    with pytest.raises(GizmocadeError):
        run.trajectory(seconds, every)
    assert run.time == 0
