import math

import pytest

from tests.gizmoball.physics.boards import IDEAL, SPACE, start
from tests.gizmoball.physics.referee import watch

LEFT = "LeftFlipper F 10 10; KeyConnect key 32 down F; KeyConnect key 32 up F"
LYING = f"{LEFT}; Rotate F; Rotate F; Rotate F"
"""Along the bottom of its box, with the pivot at (10.25, 11.75). It swings up to the left edge."""
TURNING = math.radians(1080)


def test_a_swing_takes_five_ticks_and_stops():
    run = start(LEFT)
    run.press(32)
    angles = []
    for _ in range(7):
        run.step()
        angles.append(run.flippers["F"])
    assert angles == pytest.approx([18, 36, 54, 72, 90, 90, 90])


def test_a_trigger_in_mid_swing_turns_it_back_at_once():
    run = start(LEFT)
    run.press(32)
    run.run(0.05)
    run.release(32)
    run.run(0.02)
    assert run.flippers["F"] == pytest.approx(1080 * 0.03)
    run.run(1)
    assert run.flippers["F"] == 0


@pytest.mark.parametrize(("kind", "sign"), [("LeftFlipper", 1), ("RightFlipper", -1)])
@pytest.mark.parametrize("degrees", [0, 30, 80])
def test_a_strike_adds_the_speed_of_the_surface(kind, sign, degrees):
    along = complex(math.sin(math.radians(degrees)), math.cos(math.radians(degrees)))
    normal = along * -1j
    place = 1.2 * along + 0.5 * normal
    x, y = 11 + sign * (place.real - 0.75), 10.25 + place.imag
    run = start(SPACE, f"{kind} F 10 10; Ball B {x} {y} 0 0")
    run.trigger("F")
    run.run(0.1)
    velocity = 1.95 * TURNING * 1.2 * normal
    assert [(hit.time, hit.speed) for hit in run.hits] == [
        pytest.approx((degrees / 1080, TURNING * 1.2))
    ]
    assert run.balls[0, 2:] == pytest.approx([sign * velocity.real, velocity.imag], abs=1e-6)


@pytest.mark.parametrize(
    ("speed", "delay"), [(30, 0.06), (200, 0.01), (200, 0.08), (3_000, 0.04), (95_000, 0.002)]
)
def test_a_fast_ball_never_passes_through_a_swinging_flipper(speed, delay):
    # Aimed at the arm where it will be after the delay, from the side that it is swinging to.
    arm = complex(math.sin(TURNING * delay), math.cos(TURNING * delay))
    velocity = speed * 1j * arm
    place = 250.25 + 250.25j + arm - velocity * delay
    ball = f"Ball B {place.real} {place.imag} {velocity.real} {velocity.imag}"
    run = start(SPACE, "Size 500 500; LeftFlipper F 250 250", ball)
    run.trigger("F")
    run.run(delay)
    assert [hit.gizmo for hit in run.hits] == ["F"]
    assert (complex(*run.balls[0, 2:]) / velocity).real < -0.5


CRUSHES = {
    "against the wall": ("LeftFlipper F 10 0", "Ball B 11.75 0.25 0 0; Square S 12 0"),
    "against a bumper": (
        "LeftFlipper F 10 10",
        "Ball B 11.75 10.25 0 0; Square S 11 9; Square T 12 10",
    ),
    "against another ball": (
        "LeftFlipper F 10 0",
        "Ball B 11.75 0.25 0 0; Ball C 11.25 0.25 0 0; Ball D 11.75 0.75 0 0; Square S 12 0",
    ),
}


@pytest.mark.parametrize("setting", [SPACE, "Gravity -25"])
@pytest.mark.parametrize("case", CRUSHES)
def test_a_flipper_stalls_rather_than_crush_a_ball(setting, case):
    run = start(setting, *CRUSHES[case])
    run.trigger("F")
    watch(run, 0.5)
    assert 20 < run.flippers["F"] < 80
    assert abs(run.balls[:, 2:]).max() < 60
    run.trigger("F")
    watch(run, 0.2)
    assert run.flippers["F"] == 0


def test_a_stalled_flipper_goes_on_once_the_ball_is_gone():
    # The ball is caught under G, which is then swung out of the way.
    gate = "LeftFlipper G 10 8; Rotate G; Rotate G; Rotate G"
    run = start(SPACE, "LeftFlipper F 10 10; Square S 12 10; Ball B 11.75 10.25 0 0", gate)
    run.trigger("F")
    run.run(0.5)
    assert run.flippers["F"] < 80
    run.trigger("G")
    watch(run, 0.3)
    assert run.flippers["F"] == 90


def test_a_ball_on_the_pivot_is_not_thrown():
    run = start(LEFT, "Ball B 10.25 9.75 0 0")
    run.press(32)
    watch(run, 0.07)
    assert run.ball("B").speed < 0.2
    assert run.balls[0, :2] == pytest.approx([10.25, 9.75], abs=0.01)


def test_a_ball_rolls_onto_a_flipper_and_off_its_tip():
    run = start(IDEAL, LEFT, "Square S 9 10; Ball B 9.1 9.75 4 0")
    run.press(32)
    watch(run, 1.2)
    assert (run.lit > -math.inf).all()
    assert run.balls[0, 0] > 12
    assert run.balls[0, 1] > 10.5


def test_a_cradled_ball_rests_and_falls_when_the_flipper_drops():
    run = start(LEFT, "Square S 9 9; Ball B 11 9 0 0")
    run.press(32)
    run.run(15)
    assert run.balls[0] == pytest.approx([11, 9.75, 0, 0], abs=1e-9)
    assert run.ball("B").speed == 0
    run.release(32)
    watch(run, 0.5)
    assert run.balls[0, 1] > 12


def test_a_flipper_lifts_a_stack():
    stack = [f"Ball B{i} 11.5 {11.25 - i / 2} 0 0" for i in range(12)]
    run = start(LYING, *stack)
    run.run(1)
    run.press(32)
    watch(run, 0.25)
    assert run.flippers["F"] == 90


def test_a_resting_ball_is_struck():
    run = start(LYING, "Ball B 11.5 11.25 0 0")
    run.run(2)
    run.press(32)
    run.step()
    assert run.balls[0, 3] == pytest.approx(-1.95 * TURNING * 1.25, rel=0.05)


@pytest.mark.parametrize("bounce", [0, 0.95, 2])
@pytest.mark.parametrize("ball", ["11.5 5 0 0", "11.5 11.25 0 0", "10.3 11.25 0 0"])
def test_a_flipper_triggered_by_its_own_hits(bounce, ball):
    run = start(LYING, f"Connect F F; Bounce F {bounce}; Ball B {ball}")
    watch(run, 1)
    run.run(0.2)
    assert run.lit[0] > -math.inf
    assert run.events < 5_000
