import pytest

from tests.gizmoball.physics.boards import IDEAL, SPACE, start
from tests.gizmoball.physics.referee import watch

FLOOR = "Absorber A 0 19 20 20"


def test_a_caught_ball_is_held_in_the_bottom_right_corner():
    run = start("Absorber A 3 10 8 13; Ball B 5 5 0 0")
    run.run(2)
    assert run.balls.tolist() == [[7.75, 12.75, 0, 0]]
    assert run.held_by == ["A"]
    assert [hit.gizmo for hit in run.hits] == ["A"]


@pytest.mark.parametrize("wait", [0, 0.001, 0.016, 0.5])
def test_a_shot_grazes_the_wall_and_meets_the_top_on_time(wait):
    run = start(FLOOR, "Ball B 5 19.5 0 0")
    run.run(wait)
    run.trigger("A")
    run.run(1)
    [hit] = run.hits
    assert (hit.gizmo, hit.x) == ("OuterWalls", 19.75)
    assert hit.time - wait == pytest.approx(0.63, abs=0.005)
    assert hit.speed == pytest.approx(17.3, abs=0.1)


def test_a_shot_grazes_a_column_of_squares():
    column = [f"Square S{y} 10 {y}" for y in range(20)]
    run = start(IDEAL, "Absorber A 5 19 10 20; Ball B 7 19.5 0 0", *column)
    run.trigger("A")
    run.run(0.4)
    assert run.hits == []
    assert run.balls[0] == pytest.approx([9.75, 1.75, 0, -40])


def test_a_shot_blocked_from_above_is_caught_again():
    run = start(FLOOR, "Square S 19 18; Ball B 5 19.5 0 0")
    run.trigger("A")
    run.run(1)
    assert [hit.gizmo for hit in run.hits] == ["S", "A"]
    assert run.held_by == ["A"]


def test_a_blocked_absorber_that_triggers_itself_keeps_trying():
    run = start(SPACE, FLOOR, "Square S 19 18; Connect A A; Ball B 5 19.5 0 0")
    run.trigger("A")
    run.run(0.995)
    assert run.hit_count == 2 * 99


def test_a_shot_too_weak_to_get_out_falls_back():
    run = start(IDEAL, "Gravity 250; Absorber A 0 5 20 20; Ball B 5 19 0 0")
    run.trigger("A")
    run.run(1)
    assert [hit.time for hit in run.hits] == pytest.approx([0.2], abs=1e-4)
    assert run.held_by == ["A"]


@pytest.mark.parametrize(
    "ball", ["5 11 10 0", "15 11 -10 0", "11 15 0 -10", "5 9.8 10 0", "15 15 -9 -9"]
)
def test_a_hit_on_a_side_or_a_corner_is_a_catch(ball):
    run = start(SPACE, f"Absorber A 10 10 12 12; Ball B {ball}")
    run.run(1)
    assert run.held_by == ["A"]


@pytest.mark.parametrize("wait", [0, 0.002, 0.005, 0.008, 0.011, 0.014])
def test_a_shot_that_friction_stops_is_never_seen_loose_and_still(wait):
    run = start("Gravity 0; Friction 75 75", FLOOR, "Ball B 5 19.5 0 0")
    run.run(wait)
    run.trigger("A")
    for tick in range(1, 12):
        run.run(tick / 60 - run.time)
        assert run.held_by[0] or run.balls[0, 3] < 0
    assert run.held_by == ["A"]


def test_shots_leave_in_turn_each_as_soon_as_the_last_is_out():
    run = start(SPACE, FLOOR, *(f"Ball B{i} {5 + i} 19.5 0 0" for i in range(4)))
    for _ in range(3):
        run.trigger("A")
    run.run(0.1)
    assert run.balls[:, 1] == pytest.approx([14.75, 15.75, 16.75, 19.75])
    assert run.held_by == [None, None, None, "A"]


def test_a_trigger_with_no_ball_is_not_saved_up():
    run = start(FLOOR, "Ball B 5 15 0 0")
    run.trigger("A")
    run.run(3)
    assert run.held_by == ["A"]
    assert run.hit_count == 1


def test_a_ball_placed_in_it_is_held_unless_it_is_rising():
    run = start(SPACE, FLOOR, "Ball In 3 19.5 4 0; Ball Across 5 18.9 0 1; Ball Shot 9 19.5 1 -10")
    assert run.held_by == ["A", "A", None]
    run.run(0.5)
    assert run.balls[2] == pytest.approx([9.5, 14.5, 1, -10])
    assert run.hits == []


def test_a_dozen_balls_never_jam_an_absorber_that_triggers_itself():
    balls = [f"Ball B{i} {1 + i} 10 0 0" for i in range(12)]
    run = start(FLOOR, "Connect A A; Triangle T 19 0; Rotate T", *balls)
    watch(run, 2)
    run.run(60)
    run.run(10)
    assert {hit.ball for hit in run.hits if hit.gizmo == "A"} == set(run.ball_names)
    assert len(run.balls) == 12
