"""How the usual flipper plays, on a table to scale."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest

from tests.gizmoball.physics.boards import start
from tests.gizmoball.physics.parts.distances import to_segment, towards

TABLE = (
    "Size 20 40; Gravity 35; Friction 0.025 0.002; BallRadius 0.5; Bounce OuterWalls 0.3",
    "Flipper F 6 35.5 2.8 30 -20; KeyConnect key Left down F",
    "Wall Side 1.5 28 1.5 31.6317532; Arc Bend 3 31.6317532 1.5 120 180",
    "Wall Inlane 2.25 32.9307913 6.175 35.19689111",
    "Bounce Side 0.3; Bounce Bend 0.3; Bounce Inlane 0.3",
)
DELAY = 0.002  # seconds from one shot to the next
STRONG = math.sqrt(2 * 35 * 25)
"""The speed that takes a ball from the flipper to the top quarter of the table."""


class Shot(NamedTuple):
    angle: float
    """Degrees from straight up, towards the far side."""
    speed: float


def cradled(*more):
    run = start(*TABLE, *more, "Ball B 7 33 0 0")
    run.press("Left")
    run.run(5)
    return run


def flips(run):
    """A copy of the run just after a flip, for each delay until the ball is past the tip."""
    while run.balls[0, 0] < 9.05:
        twin = run.copy()
        twin.press("Left")
        twin.run(0.05)
        yield twin
        run.run(DELAY)


def shot_of(run):
    _, _, vx, vy = run.balls[0]
    return Shot(math.degrees(math.atan2(vx, -vy)), math.hypot(vx, vy))


@cache
def shots(source):
    """Those with the strength to leave the flippers' end of the table."""
    if source == "cradle":
        run = cradled()
        run.release("Left")
    else:
        run = start(*TABLE, "Ball B 2.06 28 0 0")
    while run.balls[0, 0] < 6.3:
        run.run(DELAY)
    return [shot for shot in map(shot_of, flips(run)) if shot.speed > 25]


@pytest.mark.parametrize("ball", ["7 33 0 0", "7.5 25 0 0", "9 28 -3 5", "5 33.85 0 0"])
def test_a_raised_flipper_cradles_a_ball(ball):
    run = start(*TABLE, f"Ball B {ball}")
    run.press("Left")
    run.run(5)
    assert run.balls[0].tolist() == [
        pytest.approx(6.12, abs=0.01),
        pytest.approx(34.53, abs=0.01),
        0,
        0,
    ]
    run.release("Left")
    run.run(1)
    assert run.balls[0, 0] > 9


@pytest.mark.parametrize("source", ["cradle", "inlane"])
def test_the_delay_sweeps_the_shot_smoothly_over_60_degrees(source):
    angles = np.array([shot.angle for shot in shots(source)])
    assert angles[-1] - angles[0] > 60
    assert (np.maximum.accumulate(angles) - angles).max() < 3  # it never turns back
    steps, on_face = np.diff(angles), angles[1:] < 45
    assert steps[on_face].max() < 2.5
    assert steps.max() < 8  # the round tip spreads the last ones out


@pytest.mark.parametrize("source", ["cradle", "inlane"])
def test_the_shot_across_the_table_is_the_easy_one(source):
    strong = np.array([shot.angle for shot in shots(source) if shot.speed > STRONG])
    across = DELAY * ((strong > 10) & (strong < 50)).sum()
    assert across > 0.1
    assert across > 1.5 * DELAY * (strong <= 10).sum()


@pytest.mark.parametrize("speed", [0, 10, 40])
def test_a_ball_rolls_down_the_inlane_onto_the_flipper_without_hopping(speed):
    run = start(*TABLE, f"Ball B 2.05 28 0 {speed}")
    rows = []
    while run.balls[0, 0] < 8.7:
        run.run(0.0005)
        rows += [run.balls[0]] * bool(run.balls[0, 0] > 3)
    places, velocities = np.array(rows).view(complex).T
    # It only ever falls away from the inlane's line, as the flipper tapers.
    height = to_segment(places, 2.25 + 32.9307913j, 2.25 + 32.9307913j + 9 * towards(30))
    assert height.max() < 0.55 + 0.01
    assert (velocities * towards(-30)).imag.min() > -0.02 * abs(velocities).max()


@pytest.mark.parametrize(
    ("parts", "goal"),
    [
        ("Arc Dome 10 10 10.05 180 360; Bounce Dome 0.3; Sensor Goal 0.6 12 0.3", "Goal"),
        ("Ramp Ramp 2.4 3 13.8 21 16.2 13 2.25 13 2.25 26; Exit Ramp drop", "Ramp"),
    ],
)
def test_a_shot_is_strong_enough_for_an_orbit_and_a_ramp(parts, goal):
    run = cradled(parts)
    run.release("Left")
    made = 0
    for twin in flips(run):
        twin.run(1.8)
        made += goal in [hit.gizmo for hit in twin.hits]
    assert made >= 3
