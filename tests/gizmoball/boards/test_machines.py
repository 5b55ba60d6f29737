"""Each machine does what its description says."""

import math
from itertools import groupby
from statistics import NormalDist

import numpy as np
import pytest

from gizmocade.gizmoball import Simulation, load

WEIGHTS = (1, 2, 4, 8, 16)


def test_the_counter_counts_through_all_its_values_and_starts_again():
    run = Simulation(load("binary-counter"))
    shown = []
    while len(shown) < 100 and run.time < 300:
        run.step(6)
        if any(hit.gizmo == "Floor" for hit in run.hits):
            angles = run.flippers
            for weight in WEIGHTS:
                assert angles[f"Bit{weight}"] == angles[f"Top{weight}"] == angles[f"Foot{weight}"]
            shown.append(sum(weight * angles[f"Bit{weight}"] / 90 for weight in WEIGHTS))
    assert shown == [count % 32 for count in range(1, 101)]


@pytest.mark.parametrize(("shelf", "count"), [("Top", 1), ("Middle", 2), ("Bottom", 3)])
def test_as_many_balls_leave_the_cradle_as_come_in_even_after_an_hour(shelf, count):
    run = Simulation(load("cradle"))
    rows = [run.ball_names.index(f"{shelf}Ball{number}") for number in range(1, 8)]
    run.run(3600)
    moving = set()
    for _ in range(200):
        run.step(3)
        moving.add(tuple(np.flatnonzero(abs(run.balls[rows, 2:]).max(axis=1) > 1e-6)))
    assert moving == {tuple(range(count)), tuple(range(7 - count, 7))}


def test_the_galton_board_fills_a_bell_curve_and_stops():
    board = load("galton-board")
    run = Simulation(board)
    run.run(150)
    x, y, vx, vy = run.balls.T
    rails = [gizmo for name, gizmo in board.gizmos.items() if name.startswith("Rail")]
    assert len(x) == 360
    assert not any(run.held_by)
    assert y.min() > min(rail.y for rail in rails)
    assert np.hypot(vx, vy).max() < 0.1

    # Seven bins and two tails, against the curve that ten fair turns of 1 L would give.
    middle = board.width // 2 + 0.25
    edges = [-math.inf, *(middle + step for step in range(-7, 8, 2)), math.inf]
    curve = NormalDist(middle, math.sqrt(10))
    expected = len(x) * np.diff([curve.cdf(edge) for edge in edges])
    counts, _ = np.histogram(x, edges)
    assert ((counts - expected) ** 2 / expected).sum() < 32  # χ² with 8 degrees, p = 0.0001


@pytest.mark.parametrize("change", [0.95, 1, 1.05])
def test_the_chain_reaction_repeats_every_step_even_under_other_gravity(change):
    board = load("chain-reaction")
    board.configure(gravity=board.settings.gravity * change)
    run = Simulation(board)
    names = [hit.gizmo for hit in run.stream(1800)]
    steps = [step for step, _ in groupby(name.rstrip("0123456789") for name in names)]
    lap = "Cannon Barrel Key Chute Portal Chute Trapdoor Ramp Spring Chute Bat Bell Catch"
    assert steps[:1300] == lap.split() * 100
    assert names.count("Catch1") >= 100
    assert len(run.balls) == 1


def test_the_rainbow_falls_apart_and_comes_back():
    run = Simulation(load("rainbow"))
    start = run.balls
    assert len(start) == 2000
    run.run(30)
    assert np.median(abs(run.balls[:, 1] - start[:, 1])) > 2
    run.run(90)
    assert abs(run.balls - start).max() < 0.01


def test_one_stray_ball_spoils_the_rainbow():
    run = Simulation(load("rainbow"))
    run.tap("Space")
    run.run(10)
    assert np.count_nonzero(run.balls[:, 2]) > 1000
