"""Resting, piles and jams."""

import numpy as np
import pytest

from tests.gizmoball.physics.boards import IDEAL, SPACE, energy, start
from tests.gizmoball.physics.referee import watch


def row(y, vx):
    """Forty balls that fill the board's width, the first of them moving."""
    return [f"Ball B{i} {0.25 + i / 2} {y} {0 if i else vx} 0" for i in range(40)]


def pile(seed=0):
    """Balls at rest in a bin, whose floor is a raised flipper."""
    sides = [f"Square S{x}_{y} {x} {y}" for x in (9, 12) for y in range(12)]
    balls = [
        f"Ball B{i} {10.3 + i % 3 * 0.65 + i % 7 / (70 + seed)} {9 - i // 3 * 0.6} 0 0"
        for i in range(30)
    ]
    run = start("LeftFlipper F 10 10", *sides, *balls)
    run.trigger("F")
    run.run(60)
    assert not run.balls[:, 2:].any()
    return run


@pytest.mark.parametrize("setting", ["", IDEAL])
@pytest.mark.parametrize(
    "things",
    [
        "Ball B 5 19.75 0 0",
        "Square S 5 10; Square T 6 10; Ball B 6 9.75 0 0",
        "Circle C 5 10; Ball B 5.5 9.75 0 0",
        "Ball A 5 18.75 0 0; Ball B 5 19.75 0 0; Ball C 5 19.25 0 0",
        "Gravity -25; Ball B 5 0.25 0 0",
    ],
)
def test_a_ball_at_rest_stays_still(setting, things):
    run = start(setting, things)
    before = run.balls
    for seconds in (0.01, 0.1, 100):
        run.run(seconds)
        assert run.balls == pytest.approx(before, abs=1e-7)
        assert not run.balls[:, 2:].any()
    assert run.hit_count == 1


def test_a_dropped_ball_comes_to_rest_and_then_costs_nothing():
    run = start("Ball B 5 15 0 0")
    run.run(200)
    assert run.balls[0] == pytest.approx([5, 19.75, 0, 0], abs=1e-9)
    run.run(10)
    assert run.hits == []
    assert run.ball("B").speed == 0


@pytest.mark.parametrize("setting", ["", "Friction 0 0; Bounce T 0.5; Bounce U 0.5"])
def test_a_ball_comes_to_rest_in_a_groove(setting):
    groove = "Triangle T 5 10; Rotate T; Rotate T; Rotate T; Triangle U 6 10; Rotate U; Rotate U"
    run = start(groove, setting, "Ball B 5.8 10 0 0")
    run.run(100)
    assert run.balls[0, :2] == pytest.approx([6, 11 - np.sqrt(2) / 4], abs=0.002)
    assert run.ball("B").speed == 0


@pytest.mark.parametrize("seed", range(8))
def test_a_pile_falls_when_its_floor_goes(seed):
    run = pile(seed)
    run.trigger("F")
    watch(run, 0.1)
    assert run.flippers["F"] == 0  # the weight on its pivot is no reason to stall
    run.run(30)
    assert (run.balls[:, 1] > 12).sum() > 20  # a column may stay on the pivot


def test_a_pile_stirs_at_a_nudge_and_settles_again():
    run = pile()
    top = run.balls[:, 1].min()
    run.nudge()
    run.run(0.1)
    assert run.balls[:, 1].min() < top - 0.1
    run.run(60)
    assert not run.balls[:, 2:].any()


def test_one_nudge_frees_a_ball_from_a_pocket_between_circles():
    run = start("Circle A 10 9; Circle B 11 10; Circle C 12 9; Ball Stuck 11.8 9.8 0 0")
    run.run(10)
    run.nudge()
    run.run(2)
    assert run.balls[0, 1] > 11


def test_a_stack_falls_when_its_lowest_ball_is_knocked_out():
    run = start(*(f"Ball B{i} 10 {19.75 - i / 2} 0 0" for i in range(5)), "Ball C 1 19.75 5 0")
    run.run(1)
    assert not run.balls[:5, 2:].any()
    run.run(30)
    assert run.balls[:, 1].min() > 19


def test_a_pile_placed_at_rest_without_friction_keeps_its_energy_and_falls_asleep():
    rows = [(row, 19.75 - row * 0.75**0.5 / 2) for row in range(3)]
    places = [(0.25 + i / 2 + row % 2 / 4, y) for row, y in rows for i in range(40 - row % 2)]
    run = start(IDEAL, *(f"Ball B{i} {x} {y} 0 0" for i, (x, y) in enumerate(places)))
    before = energy(run)
    for seconds in (0.1, 0.2, 60):
        run.run(seconds)
        assert energy(run) == pytest.approx(before, rel=1e-6)
    assert not run.balls[:, 2:].any()
    assert run.run(1, effort=1000)


@pytest.mark.parametrize("ball", ["19.75 0 -0.01", "19.75 0 -0.3", "19.7499 0 0", "19.749 0 0"])
def test_the_smallest_hop_keeps_its_energy_without_friction(ball):
    run = start(IDEAL, f"Ball B 5 {ball}")
    before = energy(run)
    run.run(600)
    assert energy(run) == pytest.approx(before, rel=1e-6)


def test_a_pyramid_spreads_because_nothing_grips():
    run = start(
        f"Ball A 9.75 19.75 0 0; Ball B 10.25 19.75 0 0; Ball C 10 {19.75 - 0.75**0.5 / 2} 0 0"
    )
    run.run(1)
    assert run.balls[1, 0] - run.balls[0, 0] > 1


@pytest.mark.parametrize("setting", ["", IDEAL, SPACE])
@pytest.mark.parametrize("y", [5, 19.75])
@pytest.mark.parametrize("vx", [0, 0.3, 20, 95_000])
def test_a_row_that_fills_the_board_takes_bounded_time(setting, y, vx):
    run = start(setting, *row(y, vx))
    before = energy(run)
    watch(run, 0.1)
    assert run.events < 6 * 40_000 * (1 + vx / 2_000)
    assert (
        energy(run) == pytest.approx(before, rel=1e-6) if setting else energy(run) < before + 1e-9
    )


@pytest.mark.parametrize("vx", [0, 0.3, 2_000])
def test_a_row_that_fills_the_board_falls_as_one(vx):
    run = start(IDEAL, *row(5, vx))
    run.run(0.5)
    assert run.balls[:, 1] == pytest.approx(5 + 12.5 / 4)


@pytest.mark.parametrize("setting", ["", IDEAL, SPACE])
@pytest.mark.parametrize("vx", [0.2, 3])
def test_balls_in_a_gap_of_their_own_width_keep_going(setting, vx):
    channel = [f"Square S{y} 1 {y}" for y in range(20)]
    run = start(setting, *channel, f"Ball A 0.25 2 {vx} 4; Ball B 0.75 2 0 4")
    watch(run, 0.5)
    assert run.balls[:, 1].min() > 3.9
