"""Runs among free parts with no friction, against what mechanics says they must do."""

import math

import numpy as np
import pytest

from tests.gizmoball.physics.boards import IDEAL, SPACE, energy, start
from tests.gizmoball.physics.parts.distances import towards

G = 25
CLEAR = 0.3
"""From a wall's line to the centre of a ball that touches it."""
any_bounce = pytest.mark.parametrize("bounce", [0, 0.3, 0.95, 1])


def words(*places):
    return " ".join(f"{float(place.real)!r} {float(place.imag)!r}" for place in places)


def samples(run, seconds, count):
    """The place and the velocity of the first ball at even times, as two complex arrays."""
    rows = []
    for _ in range(count):
        run.run(seconds / count)
        rows.append(run.balls[0])
    return np.array(rows).view(complex).T


@any_bounce
def test_a_slide_down_30_degrees(bounce):
    down, top = towards(30), 2 + 2j
    ball = top + down - 1j * down * CLEAR
    run = start(
        IDEAL, f"Wall W {words(top, top + 18 * down)}; Bounce W {bounce}; Ball B {words(ball, 0)}"
    )
    places, velocities = samples(run, 1.5, 3)
    times = np.array([0.5, 1, 1.5])
    assert places == pytest.approx(ball + down * G / 4 * times**2, abs=1e-9)
    assert velocities == pytest.approx(down * G / 2 * times, abs=1e-9)


@any_bounce
@pytest.mark.parametrize("length", [1, 5, 9])
def test_the_period_of_a_60_degree_swing_in_a_bowl(bounce, length):
    ball = 10 + 10j + length * towards(30)
    bowl = f"Arc A 10 10 {length + CLEAR} 0 180; Bounce A {bounce}"
    run = start(IDEAL, bowl, f"Ball B {words(ball, 0)}")
    low, high = math.cos(math.radians(30)), 1.0
    for _ in range(6):  # the elliptic integral, by the arithmetic-geometric mean
        low, high = math.sqrt(low * high), (low + high) / 2
    period, before = math.tau * math.sqrt(length / G) / low, energy(run)
    run.run(10.25 * period)  # to the bottom, where a delay shows most
    x, _, vx, _ = run.balls[0]
    assert abs((x - 10) / vx) < 1e-4 * 10.25 * period
    assert vx == pytest.approx(-math.sqrt(G * length), rel=1e-4)
    assert energy(run) == pytest.approx(before, rel=1e-4)
    assert run.hit_count == 1


@any_bounce
@pytest.mark.parametrize(("share", "holds"), [(1.02, True), (0.9, False)])
def test_a_loop_holds_only_above_the_critical_energy(bounce, share, holds):
    speed = math.sqrt(share * 5 * G * 4)
    run = start(IDEAL, f"Arc A 10 10 4.3 0 360; Bounce A {bounce}; Ball B 10 14 {speed} 0")
    places, _ = samples(run, 10 if holds else 2, 2000)
    distances = abs(places - (10 + 10j))
    if holds:
        assert distances.min() > 4 - 1e-3
        assert places.imag.min() == pytest.approx(6, abs=1e-3)
    else:  # it lets go where the wall has no more need to push
        left_at = places[np.argmax(distances < 4 - 1e-4)]
        assert 14 - left_at.imag == pytest.approx((speed**2 / G + 4) / 3, abs=0.1)
        assert distances.min() < 3


@any_bounce
@pytest.mark.parametrize("speed", [0.01, 3, 100, 100_000])
@pytest.mark.parametrize("radius", [0.4, 9])
def test_a_ball_rolls_round_a_ring_for_ever(bounce, speed, radius):
    ring = f"Arc A 10 10 {radius} 0 360; Bounce A {bounce}"
    run = start(SPACE, ring, f"Ball B 10 {10 + radius - CLEAR} {speed} 0")
    run.run(min(3000 / speed, 60))
    assert math.hypot(*run.balls[0, 2:]) == pytest.approx(speed, rel=1e-6)


@any_bounce
def test_a_ball_leaves_a_dome_at_two_thirds_of_its_height(bounce):
    run = start(IDEAL, f"Post P 10 12 5.75; Bounce P {bounce}; Ball B 10 6 0.1 0")
    places, _ = samples(run, 2.8, 2800)
    left_at = places[np.argmax(abs(places - (10 + 12j)) > 6 + 1e-5)]
    assert 12 - left_at.imag == pytest.approx(4, abs=0.1)


@pytest.mark.parametrize(("first", "second"), [(1, 3), (100, 0.01), (0.5, 0.5), (0.01, 7)])
def test_unequal_masses(first, second):
    balls = f"Ball A 8 10 2 0; Ball B 10 10 -1 0; Mass A {first}; Mass B {second}"
    run = start(SPACE, balls)
    run.run(0.6)
    centre = (2 * first - second) / (first + second)
    assert run.balls[:, 2] == pytest.approx([2 * centre - 2, 2 * centre + 1], abs=1e-12)


def test_a_heavy_ball_counts_the_digits_of_pi_with_a_light_one():
    run = start(SPACE, "Size 200 20; Ball A 10 10 0 0; Ball B 12 10 -1 0; Mass A 0.01; Mass B 100")
    run.run(100)
    assert run.hit_count == 314 // 2  # the other half are between the balls


@any_bounce
@pytest.mark.parametrize("speed", [1, 20, 200])
@pytest.mark.parametrize("slope", [0, 17])
def test_a_ball_runs_from_a_wall_onto_a_tangent_arc_with_no_bump(bounce, speed, slope):
    down, joint = towards(slope), 10 + 15j
    centre, ball = joint - 6j * down, joint - (2 + 1j * CLEAR) * down
    run = start(
        IDEAL,
        f"Wall W {words(joint - 8 * down, joint)}; Bounce W {bounce}",
        f"Arc A {words(centre)} 6 -90 {90 + slope}; Bounce A {bounce}",
        f"Ball B {words(ball, speed * down)}",
    )
    before = energy(run)
    places, velocities = samples(run, min(10 / speed, 2.2 if slope == 0 else 1), 500)
    on_arc = ((places - joint) / down).real > 0
    assert on_arc.sum() > 20
    outward = (places - centre)[on_arc]
    assert abs(outward) == pytest.approx(6 - CLEAR, abs=2e-4)
    assert abs((velocities[on_arc] * abs(outward) / outward).real).max() < 0.01 * (speed + 5)
    assert energy(run) == pytest.approx(before, rel=1e-6)


CAGES = {
    "walls": [
        f"Wall W{n} {words(*(10 + 10j + 5 * towards(72 * k + 5) for k in (n, n + 1)))}"
        for n in range(5)
    ],
    "arcs": [f"Arc W{n} 10 10 5 {72 * n} {72 * n + 72}" for n in range(5)],
}


@pytest.mark.parametrize("cage", CAGES)
@pytest.mark.parametrize("radius", [0.1, 1])
@pytest.mark.parametrize("friction", ["0 0", "0.025 0"])
def test_nothing_passes_a_thin_wall_at_top_speed(cage, radius, friction):
    thin = [f"Thickness W{n} 0.02" for n in range(5)]
    one, other = (words(99_999.9 * towards(angle)) for angle in (17, 44))
    balls = f"Ball In 10.3 9 {one}; Ball Out 2 2 {other}"
    run = start(f"Friction {friction}; BallRadius {radius}", *CAGES[cage], *thin, balls)
    for _ in range(200):
        run.run(0.0005)
        inside, outside = np.hypot(*(run.balls[:, :2] - 10).T)
        assert inside < 5 - radius
        assert outside > 4 + radius
    assert run.hit_count > 2000
