"""Flight, bounces and sliding, against closed-form answers."""

import math

import numpy as np
import pytest

from tests.gizmoball.physics.boards import IDEAL, SPACE, energy, start

ROOT_HALF = math.sqrt(0.5)


def exact_flight(vx, vy, gravity, mu, mu2, seconds):
    """The displacement and velocity by Runge-Kutta, in steps that are short for the drag."""

    def drag(v):
        return 1j * gravity - (mu + mu2 * abs(v)) * v

    place, v, left = 0j, complex(vx, vy), seconds
    while left > 0:
        h = min(left, 0.002, 0.05 / (mu + mu2 * abs(v)))
        v2 = v + h / 2 * drag(v)
        v3 = v + h / 2 * drag(v2)
        v4 = v + h * drag(v3)
        place += h / 6 * (v + 2 * v2 + 2 * v3 + v4)
        v += h / 6 * (drag(v) + 2 * drag(v2) + 2 * drag(v3) + drag(v4))
        left -= h
    return place.real, place.imag, v.real, v.imag


@pytest.mark.parametrize("seconds", [0.5, 0.123456, 1 / 60])
def test_flight_without_friction_is_a_parabola(seconds):
    run = start(IDEAL, "Ball B 2 10 7 -9")
    run.run(seconds)
    y = 10 - 9 * seconds + 12.5 * seconds**2
    assert run.balls[0] == pytest.approx([2 + 7 * seconds, y, 7, -9 + 25 * seconds], abs=1e-12)


@pytest.mark.parametrize("speed", [0, 0.01, 1, 20, 50, 200, 2_000, 95_000])
@pytest.mark.parametrize("degrees", [-90, -30, 0, 45])
def test_flight_under_default_friction_is_close_to_exact(speed, degrees):
    vx, vy = speed * math.cos(math.radians(degrees)), speed * math.sin(math.radians(degrees))
    run = start(f"Size 500 500; Ball B 50 {450 if vy < 0 else 50} {vx} {vy}")
    before = run.balls[0] * [1, 1, 0, 0]
    run.run(1)
    assert run.balls[0] - before == pytest.approx(
        exact_flight(vx, vy, 25, 0.025, 0.025, 1), abs=0.02
    )


@pytest.mark.parametrize(("mu", "mu2"), [(75, 75), (1000, 1000), (0, 1000), (5, 0)])
def test_strong_friction_gives_the_terminal_speed(mu, mu2):
    run = start(f"Friction {mu} {mu2}; Ball B 10 2 20 0")
    run.run(1)
    dx, dy, _, vy = exact_flight(20, 0, 25, mu, mu2, 1)
    assert run.balls[0, [0, 1, 3]] - [10, 2, 0] == pytest.approx([dx, dy, vy], rel=0.02)


@pytest.mark.parametrize(
    ("gizmo", "ball", "time", "velocity"),
    [
        ("Square G 10 10", "5 10.5 10 1", 0.475, (-10, 1)),
        ("Square G 10 10", "10.3 15 1 -10", 0.375, (1, 10)),
        ("Square G 10 10", "5 9.85 10 0", 0.48, (-2.8, -9.6)),  # a corner, at a 3-4-5 normal
        ("Square G 10 10", "16 16 -10 -10", 0.5 - ROOT_HALF / 40, (10, 10)),
        ("Circle G 10 10", "5 10.5 10 0", 0.475, (-10, 0)),
        ("Circle G 10 10", "5 10.95 10 0", 0.49, (-2.8, 9.6)),
        ("Triangle G 10 10", "15 10.5 -10 0", 0.45 - ROOT_HALF / 20, (0, 10)),
        ("Triangle G 10 10", "10.5 5 0 10", 0.475, (0, -10)),
        ("Triangle G 10 10", "16 9.85 -10 0", 0.48, (2.8, -9.6)),
        ("Triangle G 10 10", "9.85 16 0 -10", 0.48, (-9.6, 2.8)),
        ("Triangle G 10 10; Rotate G", "5 10.5 10 0", 0.55 - ROOT_HALF / 20, (0, 10)),
        ("Triangle G 10 10; Rotate G; Rotate G", "5 10.5 10 0", 0.55 - ROOT_HALF / 20, (0, -10)),
        ("LeftFlipper G 10 10", "5 11 10 1", 0.475, (-9.5, 1)),
        ("LeftFlipper G 10 10", "10.25 15 0 -10", 0.275, (0, 9.5)),
        ("RightFlipper G 10 10", "5 11 10 0", 0.625, (-9.5, 0)),
        ("RightFlipper G 10 10", "11.75 5 0 10", 0.475, (0, -9.5)),
        ("Square G 10 10; Bounce G 0.25", "5 10.5 10 1", 0.475, (-2.5, 1)),
        ("Square G 10 10; Bounce G 0", "5 10.5 10 1", 0.475, (0, 1)),
        ("Circle G 10 10; Bounce G 2", "5 10.5 10 0", 0.475, (-20, 0)),
        ("Bounce OuterWalls 0.5", "5 10 -10 3", 0.475, (5, 3)),
    ],
)
def test_a_bounce_turns_back_the_normal_part(gizmo, ball, time, velocity):
    run = start(SPACE, gizmo, f"Ball B {ball}")
    run.run(time + 0.01)
    assert [hit.time for hit in run.hits] == pytest.approx([time], abs=1e-8)
    assert run.balls[0, 2:] == pytest.approx(velocity, abs=1e-6)


def test_a_falling_ball_meets_a_circle_where_the_quartic_says():
    run = start(IDEAL, "Circle C 10 10; Ball B 6 4 6 0")
    run.run(0.8)
    x, y = np.poly1d([6, 6 - 10.5]), np.poly1d([12.5, 0, 4 - 10.5])
    roots = (x * x + y * y - 0.75**2).roots
    assert run.hits[0].time == pytest.approx(min(r.real for r in roots if not r.imag), abs=1e-8)


def test_balls_swap_the_parts_of_their_velocities_along_the_line_between_them():
    run = start(SPACE, "Ball A 5 10 10 0; Ball B 10 10.3 0 0")
    run.run(0.5)
    assert run.balls[:, 2:] == pytest.approx(np.array([[3.6, -4.8], [6.4, 4.8]]))


@pytest.mark.parametrize("setting", [SPACE, IDEAL])
@pytest.mark.parametrize("speed", [0.01, 0.5, 40])
@pytest.mark.parametrize("swung", [1, 2, 7])
def test_newtons_cradle(setting, speed, swung):
    movers = [f"Ball M{i} {4.99 - i / 2} 19.75 {speed} 0" for i in range(swung)]
    run = start(
        setting, *reversed(movers), *(f"Ball R{i} {5.5 + i / 2} 19.75 0 0" for i in range(9))
    )
    run.run(0.02 / speed)
    assert run.balls[:, 2] == pytest.approx([0] * 9 + [speed] * swung, abs=1e-7)
    assert run.balls[:, 1] == pytest.approx(19.75, abs=1e-12)


def test_the_slowest_ball_still_knocks_a_sleeping_one_along():
    run = start("Ball A 5 19.75 0.011 0; Ball B 5.51 19.75 0 0")
    run.run(3)
    assert run.balls[:, 2] == pytest.approx([0, 0.011 * math.exp(-0.025 * 3)], abs=1e-4)


@pytest.mark.parametrize("speed", [0.01, 3, 300])
def test_a_ball_slides_along_squares_without_catching(speed):
    row = [f"Square S{x} {x} 10" for x in range(20)]
    run = start(IDEAL, *row, f"Ball B 0.5 9.75 {speed} 0")
    run.run(18 / speed)
    assert run.balls[0] == pytest.approx([18.5, 9.75, speed, 0], abs=1e-8)
    assert [hit.gizmo for hit in run.hits] == [f"S{x}" for x in range(19)]


def test_a_ball_slides_down_triangles_at_g_sin_theta():
    slope = [f"Triangle T{i} {i} {i}; Rotate T{i}; Rotate T{i}; Rotate T{i}" for i in range(1, 19)]
    x, y = 1.5 + ROOT_HALF / 4, 1.5 - ROOT_HALF / 4
    run = start(IDEAL, *slope, f"Ball B {x} {y} 0 0")
    run.run(1.5)
    slid = 12.5 / 2 * 1.5**2
    assert run.balls[0] == pytest.approx([x + slid, y + slid, 18.75, 18.75], abs=1e-7)
    assert [hit.gizmo for hit in run.hits] == [f"T{i}" for i in range(1, 16)]


def test_a_ball_rolls_off_a_circle_at_two_thirds_of_its_height():
    run = start(IDEAL, "Circle C 10 10; Ball B 10.5 9.75 0.1 0")
    hits = list(run.stream(1.2))
    # It leaves where cos θ = 2/3, at a speed of √(2gR/3), and keeps the level part of that.
    assert run.balls[0, 2] == pytest.approx(2 / 3 * math.sqrt(2 / 3 * 25 * 0.75), rel=0.005)
    assert [hit.gizmo for hit in hits] == ["C"]
    assert energy(run) == pytest.approx(25 * 10.25 + 0.005, rel=1e-9)


@pytest.mark.parametrize(
    "gizmo", ["Square G 10 10", "Circle G 10 10", "Triangle G 10 10", "LeftFlipper G 10 10"]
)
def test_a_graze_is_no_hit(gizmo):
    run = start(SPACE, gizmo, "Ball B 5 9.75 10 0; Ball C 12 9.25 0 0")
    run.run(1)
    assert run.hits == []
    assert run.balls[:, 2:].tolist() == [[10, 0], [0, 0]]


@pytest.mark.parametrize("setting", [SPACE, "Gravity 0"])
def test_a_very_slow_ball_bounces_at_its_own_speed(setting):
    run = start(setting, "Ball B 0.26 10 -0.01 0")
    run.run(2)
    assert run.balls[0] == pytest.approx([0.26, 10, 0.01, 0], abs=6e-4)


def test_upward_gravity_mirrors_downward():
    down = start("Circle C 4 14; Ball B 4.3 5 0 0")
    up = start("Gravity -25; Circle C 4 5; Ball B 4.3 15 0 0")
    down.run(3)
    up.run(3)
    assert up.balls[0] == pytest.approx(down.balls[0] * [1, -1, 1, -1] + [0, 20, 0, 0])


def test_a_ball_at_95000_stays_in_its_box_and_makes_every_bounce():
    box = [f"Square S{x}_{y} {x} {y}" for x in range(4, 9) for y in range(4, 9) if {x, y} & {4, 8}]
    run = start(SPACE, *box, "Ball B 6.5 6.5 76000 57000")
    run.run(1)
    assert run.hit_count == (76_000 + 57_000) / 2.5
    assert run.balls[0] == pytest.approx([6.5, 6.5, 76_000, 57_000], abs=1e-4)


def test_kickers_stop_at_the_speed_limit():
    run = start(SPACE, "Bounce OuterWalls 2; Ball B 5 5 50 20")
    run.run(2)
    assert run.ball("B").speed == pytest.approx(100_000)
