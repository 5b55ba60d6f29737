"""What each part does to a ball: kicks, gates, crossings, ramps and flippers."""

import math

import pytest

from gizmocade.gizmoball.model.value_checks import EditError
from tests.gizmoball.physics.boards import IDEAL, SPACE, board, start
from tests.gizmoball.physics.referee import watch

RAMP = "Ramp R 1 2 4 10 16 10"
"""It lies across gravity, with a floor beneath that leads to it."""


def hits(run, seconds):
    run.run(seconds)
    return [hit.gizmo for hit in run.hits]


def events(run):
    return [each.event for each in run.pinball.fired() if each.part]


@pytest.mark.parametrize(
    "solid",
    [
        "Wall K 10 0 10 9",
        "Arc K 12 5.5 2 90 270",
        "Post K 11 5.5 1",
        "Square K 10 5",
        "Circle K 10 5",
    ],
)
@pytest.mark.parametrize(("speed", "after", "count"), [(4, -12, 1), (2.9, -1.45, 0)])
def test_a_kick_comes_at_its_threshold(solid, speed, after, count):
    run = start(SPACE, solid, f"Bounce K 0.5; Kick K 10; Threshold K 3; Ball B 9 5.5 {speed} 0")
    run.run(0.4)
    assert (run.balls[0, 2], run.hit_count) == (pytest.approx(after), count)


def test_an_arc_is_solid_at_its_ends_and_open_beyond_them():
    run = start(SPACE, "Arc A 10 10 3 0 180; Ball E 13 5 0 5; Ball O 5 8 8 0")
    run.run(1.5)
    assert run.balls[:, 2:].ravel() == pytest.approx([0, -5, 8, 0], abs=1e-9)


def test_a_gate_lets_a_ball_up_and_then_carries_it():
    run = start("Gate G 8 10 12 10; Ball B 10 12 0 -15")
    assert hits(run, 5) == ["G"]
    assert run.balls[0].tolist() == [10, pytest.approx(9.7), 0, 0]
    run.trigger("G", "open")
    run.run(0.5)
    assert run.balls[0, 1] > 12


def test_a_ball_that_does_not_clear_a_gate_falls_back():
    run = start(IDEAL, f"Gate G 8 10 12 10; Ball B 10 12 0 {-math.sqrt(50 * 2.29)}")
    assert hits(run, 1) == ["G"]
    assert run.balls[0, 1] > 12


@pytest.mark.parametrize("speed", [0.5, 30, 90_000])
@pytest.mark.parametrize("friction", ["0 0", "1e-9 0"])
def test_each_crossing_is_one_hit_though_several_fall_together(speed, friction):
    parts = "Sensor A 12 10 2; Sensor B 12 10 2; Spinner C 10 5 10 15; Spinner Beside 10 1 10 9"
    run = start(f"Gravity 0; Friction {friction}", parts, f"Ball X 5 10 {speed} 0")
    there, back = hits(run, 12 / speed), hits(run, 18 / speed)
    assert (sorted(there), back) == (["A", "B", "C"], ["OuterWalls", "A", "B", "C"])


def test_starting_in_a_sensor_or_rolling_along_a_spinner_is_no_hit():
    run = start("Sensor S 5 19 2; Spinner N 0 19.75 20 19.75; Ball B 5 19.75 3 0")
    assert hits(run, 3) == ["OuterWalls"]


@pytest.mark.parametrize(("exit_", "squared"), [("slope", 400), ("drop", 300)])
def test_a_ramp_carries_a_ball_over_what_is_below(exit_, squared):
    floors = "Wall In 0 10.55 4 10.55; Wall Out 16 10.55 20 10.55"
    run = start(IDEAL, RAMP, floors, f"Exit R {exit_}; Post P 10 10 2; Ball B 2 10.25 20 0")
    run.run(0.42)
    assert (run.ramps, run.balls[0, 2] ** 2) == (["R"], pytest.approx(400 - 2 * 25 * 2))
    run.run(0.4)
    assert (run.ramps, run.balls[0, 2] ** 2) == ([None], pytest.approx(squared))
    assert [each for each in run.pinball.fired() if each.part == "R"][-1].event == "hit"


def test_a_slow_ball_rolls_back_out_of_a_ramp():
    run = start(IDEAL, "Ramp R 1 2 10 15 10 3; Ball B 10 15.5 0 -12")
    run.run(0.8)
    assert events(run) == ["enter", "back"]
    assert (run.ramps, run.hit_count) == ([None], 0)


@pytest.mark.parametrize("ball", ["10.3 17 0 -10", "8 10 10 0"])
def test_a_ball_that_misses_the_mouth_passes_beneath(ball):
    run = start(SPACE, f"Ramp R 1 2 10 15 10 3; Ball B {ball}")
    assert (hits(run, 0.9), events(run)) == ([], [])


def test_a_ball_bounces_off_a_mouth_that_is_blocked():
    run = start(SPACE, RAMP, "Bounce R 0.5; Post P 16 10 0.3; Ball B 15 10 4 0; Layer B ramp")
    run.run(1)
    assert (run.ramps, run.balls[0, [0, 2]]) == (["R"], pytest.approx([14.5, -2]))


def test_a_ball_that_waits_at_a_mouth_goes_on_when_the_ball_below_has_gone():
    run = start(
        "Ramp R 1 0 10 5 10 19.6; Ball Up 10 19.3 0 0; Layer Up ramp",
        "Bounce R 0; Ball Slow 9.7 19.75 0.2 0",
    )
    run.run(3)
    assert run.ramps == ["R", None]
    run.run(3)
    assert run.ramps == [None, None]


def test_balls_meet_only_on_one_layer():
    up = "Ball A 8 10 2 0; Layer A ramp; Ball B 12 10 0 0; Layer B ramp"
    run = start(SPACE, RAMP, up, "Ball Below 10 10 0 0")
    run.run(2.5)
    assert run.balls[:, 2] == pytest.approx([0, 2, 0])


def test_a_flipper_keeps_to_its_speeds_and_its_swing():
    run = start("Flipper F 5 5 3 170 -150; UpSpeed F 200; DownSpeed F 50; KeyConnect key A down F")
    angles = []
    for act in (run.press, run.press, run.press, run.release):
        act("A")
        run.run(0.1)
        angles.append(run.flippers["F"])
    assert angles == pytest.approx([20, 40, 40, 35])


@pytest.mark.parametrize("radius", [0.1, 0.5, 1])
@pytest.mark.parametrize("lean", [0, 0.3, 1.5])
@pytest.mark.parametrize("friction", ["0.025 0.002", "0 0"])
def test_a_ball_in_a_wedge_stalls_the_flipper_and_then_rolls_free(radius, lean, friction):
    run = start(
        f"BallRadius {radius}; Friction {friction}; Bounce OuterWalls 0",
        f"Flipper F 10 12 5 20 -100; KeyConnect key A down F; Wall W 10 12 {10 - lean} 4",
        f"Bounce W 0.3; Ball B {10.6 + radius} 9 0 0; Wall Roof 8 5 16 5; Bounce Roof 0",
    )
    run.run(0.3)
    run.press("A")
    watch(run, 1.5)
    run.release("A")
    watch(run, 3)
    assert run.flippers["F"] == 0
    assert run.balls[0, 1] > 14


def test_a_board_has_at_most_100_ramps():
    table = board(*(f"Ramp R{n} 1 2 4 10 16 10" for n in range(100)))
    with pytest.raises(EditError, match="too many ramps"):
        table.add(table["R0"]._replace(name="More"))
