"""The promises, on random tables of pinball parts."""

import random

import numpy as np
import pytest

from gizmocade.gizmoball.model.pinball.paths import slopes
from gizmocade.gizmoball.physics.simulation import Simulation
from tests.gizmoball.physics.boards import board, energy, start
from tests.gizmoball.physics.parts.tables import random_table
from tests.gizmoball.physics.referee import Referee, play
from tests.gizmoball.physics.test_moments import act, seen
from tests.gizmoball.starter import STARTER


@pytest.mark.parametrize("seed", range(80))
def test_no_ball_is_lost_or_overlaps_anything(seed):
    assert play(random_table(seed), 300, seed, most_events=300_000).time > 0


def test_the_starter_table_keeps_its_balls():
    table = board(STARTER)
    table.configure(lives=None)
    assert play(table, 6000).hit_count > 50


def height_on(ramp, p):
    """How far a ball at one place has climbed on a ramp that has a slope at each end."""
    width, height = ramp.geometry[:2]
    share = 1.0
    for slope in slopes(ramp.figures):
        mouth, top = complex(*slope[:2]), complex(*slope[2:4])
        seen = (p - mouth) / (top - mouth)
        if -0.01 < seen.real < 1 and abs(seen.imag) * slope.length < width / 2:
            share -= 1 - seen.real
    return height * share


def whole_energy(run, table):
    masses = np.array([ball.mass for ball in table.balls.values()])
    places = zip(run.ramps, run.balls.view(complex)[:, 0], strict=True)
    heights = [height_on(table[ramp], place) if ramp else 0 for ramp, place in places]
    return energy(run, masses) + table.settings.gravity * masses @ heights


@pytest.mark.parametrize("seed", [*range(12), 134, 286, 306, 382])  # the last four use ramps hard
def test_energy_holds_for_ten_minutes(seed):
    table = random_table(seed, passive=True)
    run = Simulation(table)
    before = whole_energy(run, table)
    for _ in range(10):
        run.run(60)
        assert whole_energy(run, table) == pytest.approx(before, rel=1e-6)


@pytest.mark.parametrize("seed", [23, 35, 70, 148])  # whose balls are owed the most
def test_energy_holds_at_every_instant(seed):
    table = random_table(seed, passive=True)
    run = Simulation(table)
    before = whole_energy(run, table)
    for _ in range(150):
        run.run(0.2137)
        assert whole_energy(run, table) == pytest.approx(before, rel=1e-6)


@pytest.mark.parametrize("seed", range(20))
def test_balls_come_to_rest_and_only_where_they_are_held_up(seed):
    table = random_table(seed, passive=True)
    table.configure(gravity=35, mu=1)
    run = Simulation(table)
    run.run(600)
    resting = run.balls
    assert not resting[:, 2:].any()
    run.restore(run.moment(detail=False))  # which wakes them all
    run.run(0.2)
    assert run.balls[:, :2] == pytest.approx(resting[:, :2], abs=0.05)


@pytest.mark.parametrize("heavy", [3, 30, 100])
@pytest.mark.parametrize("light", [0.01, 1])
def test_unequal_balls_come_to_rest_in_a_bowl(heavy, light):
    balls = f"Ball H 9 12 0 0; Mass H {heavy}; Ball L 11 12 0 0; Mass L {light}"
    run = start("BallRadius 0.5; Friction 1 0; Arc A 10 10 4.5 0 180", balls)
    run.run(60)
    assert not run.balls[:, 2:].any()


@pytest.mark.parametrize("seed", range(40))
def test_a_run_carries_on_from_any_moment_to_the_last_bit(seed):
    table, chance = random_table(seed), random.Random(seed)
    run, twin = Simulation(table), Simulation(table)
    for _ in range(6):
        twin.restore(run.moment())
        for turn in [chance.random() for _ in range(8)]:
            assert act(twin, random.Random(turn)) == act(run, random.Random(turn))
            assert seen(twin) == seen(run)
        run.finish_instant()
        twin.restore(run.moment(detail=False))


@pytest.mark.parametrize(
    ("row", "place", "what"),
    [
        (0, (3, 5.2), "a part"),
        (0, (10, 7.75), "a part"),
        (0, (15.5, 5.5), "a part"),
        (0, (3, 8.9), "a gate"),
        (1, (10, 15.3), "a rail"),
        (1, (16.1, 15), "a rail"),
    ],
)
def test_the_referee_sees_a_fault(row, place, what):
    run = start(
        "Wall W 1 5 5 5; Arc A 10 5 3 0 180; Flipper F 14 5 3 0 50; Gate G 1 9 5 9",
        "Ramp R 1 0 4 15 16 15; Ball B 3 8.6 0 10; Ball Up 10 15 0 0; Layer Up ramp",
    )
    referee = Referee(run)
    referee.watch(run)
    run.step()
    referee.watch(run)
    referee.moments[1][1][row, :2] = place
    with pytest.raises(AssertionError, match=what):
        referee.judge()
