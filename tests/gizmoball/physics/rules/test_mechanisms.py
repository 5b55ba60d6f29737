"""Keys, and the states of flippers, plungers, saucers, gates and targets."""

import pytest

from gizmocade.gizmoball import Input, Session
from tests.gizmoball.physics.boards import SPACE, board, start
from tests.gizmoball.physics.rules.tables import fired, still, ticks_until, told

FLIPPER = "Flipper F 5 15 3 30 -20"
PLUNGER = "Plunger P 10 15 270; KeyConnect key Space down P"
SAUCER = "Saucer S 10 5 0.6 90"


def angle_after(run, seconds=0.2):
    run.run(seconds)
    return run.flippers["F"]


def test_a_flipper_is_up_while_any_of_its_keys_is_down_whichever_way_they_are_wired():
    run = still(FLIPPER, "KeyConnect key A down F; KeyConnect key A up F; KeyConnect key B up F")
    angles = []
    for act, key in (run.press, "B"), (run.press, "A"), (run.release, "B"), (run.release, "A"):
        act(key)
        angles.append(angle_after(run))
    assert angles == [50, 50, 50, 0]


def test_a_key_that_goes_down_twice_acts_twice_and_is_held_once():
    wires = "Counter N 1 1; KeyConnect key A down N; KeyConnect key A down F"
    session = Session(board(FLIPPER, wires))
    session.step([Input("down", 65), Input("down", 65), Input("up", 65), Input("up", 65)])
    assert (session.simulation.pinball.counts, angle_after(session.simulation)) == ({"N": 2}, 0)
    session.obey(Input("down", 65))
    assert angle_after(session.simulation) == 50


def test_a_flip_goes_all_the_way_up_and_comes_back():
    run = still(FLIPPER, "UpSpeed F 1000; DownSpeed F 500")
    run.trigger("F")
    assert [angle_after(run, 0.04) for _ in range(4)] == pytest.approx([40, 35, 15, 0])


def test_a_raise_lasts_until_a_lower_whatever_else_happens():
    run = still(FLIPPER, "WhenKey R down F raise; WhenKey L up F lower; KeyConnect key A down F")
    run.tap("R")
    assert angle_after(run) == 50
    run.tap("A")
    run.trigger("F", "flip")
    run.press("L")
    assert angle_after(run) == 50
    run.release("L")
    assert angle_after(run) == 0


@pytest.mark.parametrize(("held", "pull"), [(0.105, 0.0525), (1, 0.5), (3, 1)])
def test_a_plunger_shoots_with_the_pull_that_it_has(held, pull):
    run = still(PLUNGER, "PullTime P 2; Ball B 10 14.6 0 0")
    run.press("Space")
    run.run(held)
    assert run.pinball.pulls == {"P": pytest.approx(pull)}
    run.release("Space")
    assert run.balls[0, 2:] == pytest.approx([0, -70 * pull])
    assert (fired(run)[2:], run.pinball.pulls) == (["P launch"], {"P": 0})


@pytest.mark.parametrize(
    ("least", "held", "speed"), [(30, 0, 30), (30, 0.5, 50), (30, 2, 70), (90, 0.5, 70)]
)
def test_a_plungers_speed_rises_from_its_least(least, held, speed):
    run = still(PLUNGER, f"LeastSpeed P {least}; Ball B 10 14.6 0 0")
    run.press("Space")
    run.run(held)
    run.release("Space")
    assert run.balls[0, 3] == pytest.approx(-speed)


def test_a_plunger_is_held_until_the_last_of_its_keys_is_let_go():
    run = still(PLUNGER, "KeyConnect key A up P; Ball B 10 14.6 0 0")
    run.press("Space")
    run.run(0.25)
    run.press("A")
    run.release("Space")
    run.run(0.25)
    run.release("A")
    assert run.balls[0, 3] == pytest.approx(-35)


def test_a_shot_takes_the_balls_just_in_front_and_slows_none():
    balls = "Near 9.5 14.46 2 1; Ball Fast 10.5 14.6 0 -90; Ball Far 10 14.2 0 0"
    run = still(PLUNGER, f"Ball {balls}; Ball Behind 10 15.4 0 0")
    assert told(run, "P") == ["P launch"]
    assert run.balls[:, 2:].tolist() == [[2, -70], [0, -90], [0, 0], [0, 0]]
    assert told(still(PLUNGER, "Ball B 10 14.44 0 0"), "P") == []


def test_a_plunger_shoots_in_any_direction_and_leaves_balls_on_a_ramp_alone():
    run = still("Plunger P 10 10 45; Speed P 10; Ball B 10.3 10.3 0 0")
    run.trigger("P")
    assert run.balls[0, 2:] == pytest.approx([50**0.5] * 2)
    assert (
        told(still(PLUNGER, "Ramp R 2 0 10 19 10 2; Ball B 10 14.6 0 0; Layer B ramp"), "P") == []
    )


def test_a_saucer_holds_a_ball_and_then_ejects_it():
    run = still(SAUCER, "Points S 5; Ball B 8.35 5 10 0")
    assert ticks_until(run, "S hit") == 7
    assert (run.held_by, run.balls.tolist()) == (["S"], [[10, 5, 0, 0]])
    assert (run.score, run.pinball.balls_in_play, run.locked.tolist()) == (5, 1, [False])
    assert ticks_until(run, "S ejected") == 59
    assert (run.held_by, run.balls.tolist()) == ([None], [[10, 5, 0, 15]])
    assert ticks_until(run, "S hit") > 100


def test_a_full_saucer_lets_balls_pass_and_waits_until_told_and_until_there_is_room():
    run = still(SAUCER, "Hold S 0; Ball A 9 5 10 0; Ball B 8 5 1 0")
    assert told(run, "S", "eject") + told(run, "S", "lock") == []
    run.run(1.9)
    assert (run.held_by, fired(run)[3:], run.hit_count) == (["S", None], ["S hit"], 1)
    run.trigger("S")
    assert ticks_until(run, "S ejected") in (36, 37)


def test_locked_balls_are_released_in_order_half_a_second_apart():
    balls = "Ball C 7 5 10 0; Ball A 9 5 10 0; Ball B 8 5 10 0; Ball Late 2 5 10 0"
    run = still(SAUCER, "Speed S 3; When S hit S lock", balls)
    run.run(0.4)
    assert (run.pinball.locks, run.pinball.balls_in_play) == ({"S": 3}, 1)
    assert run.locked.tolist() == [True, True, True, False]
    run.trigger("S", "release")
    assert (run.pinball.locks, run.pinball.balls_in_play) == ({"S": 0}, 4)
    for wait, name in (1, "A"), (30, "B"), (30, "C"):
        assert ticks_until(run, "S ejected") == wait
        assert run.ball(name)[1:5] == (10, 5, 0, 3)
    assert run.ball("Late").x > 15


def test_a_saucer_may_catch_a_shot_that_is_still_in_its_absorber():
    lines = "Absorber X 5 10 6 19; Saucer S 5.75 14 0.6 0; Hold S 0"
    run = still(lines, "Ball A 5.5 18 0 0; Ball B 5.5 17 0 0")
    for _ in "AB":
        run.trigger("X")
    run.run(0.3)
    assert run.held_by == ["S", None]


def test_a_gate_is_a_wall_from_the_front_unless_it_is_open():
    for actions, passes in ([], False), (["open"], True), (["open", "close"], False):
        run = still("Gate G 9 10 11 10; Ball B 10 8 0 10")
        run.run(0.1)
        for action in actions:
            run.trigger("G", action)
        run.run(0.3)
        assert (run.ball("B").y > 10, run.pinball.open_gates) == (passes, ["G"] * passes)


def test_a_ball_falls_when_what_it_sleeps_on_goes():
    for part, action in ("Gate", "open"), ("DropTarget", "drop"):
        run = start(
            f"{part} T 9 10 11 10; Ball B 10 9.5 0 0",
            "Kick T 1; Threshold T 99" * (action == "drop"),
        )
        run.run(3)
        run.trigger("T", action)
        run.run(0.5)
        assert run.ball("B").y > 12


@pytest.mark.parametrize("ball", ["8 5 10 0", "12 5 -10 0"])
def test_a_target_bounces_a_ball_from_either_side_and_then_lets_it_by(ball):
    run = still(f"DropTarget T 10 4 10 6; Bounce T 1; Points T 5; Ball B {ball}")
    speed = run.ball("B").vx
    run.run(0.3)
    assert (run.ball("B").vx, run.score, run.pinball.targets_down) == (-speed, 5, ["T"])
    run.run(5)
    assert (run.score, fired(run).count("T hit")) == (5, 1)


def test_a_target_stays_down_for_half_a_second_and_never_rises_into_a_ball():
    for ball, ticks in ("2 2 0 0", 30), ("9.505 5 1 0", 54):
        run = still(f"DropTarget T 10 4 10 6; Ball B {ball}")
        run.trigger("T", "drop")
        run.trigger("T", "reset")
        run.step(ticks - 1)
        assert run.pinball.targets_down == ["T"]
        run.step()
        assert run.pinball.targets_down == []


def test_a_target_counts_as_standing_as_soon_as_it_is_reset():
    run = still("DropTarget T 10 4 10 6; Lamp L 5 5 0.4 0; Group G 1 1; Connect T G; Connect L G")
    run.trigger("T", "drop")
    run.trigger("T", "reset")
    assert told(run, "L") == ["L lit"]


def test_entering_a_sensor_is_a_hit_and_starting_in_it_is_not():
    run = still("Sensor S 10 5 1; Points S 3; Ball B 10 5 10 0")
    run.run(1.5)
    assert run.score == 0
    run.run(1)
    assert (run.score, fired(run)[2:]) == (3, ["S hit"])


@pytest.mark.parametrize(("speed", "turns"), [(0.5, 1), (8, 2), (-8.1, 3), (1000, 100)])
def test_a_spinner_turns_once_for_each_four_of_speed(speed, turns):
    drains = "Drain L 8 0 8 20; Drain R 12 0 12 20; Ball Other 2 2 0 0"
    run = still(f"Spinner S 10 0 10 20; Ball B {10 - speed / 2000} 5 {speed} 0.3", drains)
    run.step()
    assert (fired(run)[2], run.score, run.pinball.spins) == (
        "S hit",
        0,
        {"S": pytest.approx(1 / 3)},
    )
    assert [ticks_until(run, "S turn") for _ in range(turns + 1)] == [2, *[3] * (turns - 1), None]
    assert (run.score, run.pinball.spins) == (10 * turns, {"S": turns})


def test_a_slow_ball_does_not_cut_a_spin_short():
    lines = "Spinner S 10 0 10 20; Drain D 12 0 12 20; Ball A 9 5 40 0; Ball B 9.9 9 1 0"
    run = start(SPACE, lines)
    run.run(1)
    assert (fired(run).count("S hit"), run.pinball.spins) == (2, {"S": 10})


@pytest.mark.parametrize(("speed", "last", "score"), [(5, "back", 0), (30, "hit", 7)])
def test_a_ramp_fires_as_a_ball_gets_on_and_off(speed, last, score):
    run = start(f"Ramp R 2 3 10 15 10 5; Points R 7; Ball B 10 15.1 0 {-speed}")
    assert ticks_until(run, "R enter")
    assert run.ramps == ["R"]
    assert run.ball("B").layer == "ramp"
    assert ticks_until(run, f"R {last}")
    assert (run.ramps, run.score) == ([None], score)


@pytest.mark.parametrize(
    ("table", "held", "launches"),
    [
        ("Gravity 35", 0, False),
        ("Gravity 35", 0.25, False),
        ("Gravity 35", 0.3, True),
        ("Gravity 35; Speed P 500", 0.1, True),
        ("Gravity 35; Speed P 5", 0.6, True),
        ("Gravity 0", 0, False),
    ],
)
def test_a_tap_on_a_plunger_moves_the_ball_but_is_no_launch(table, held, launches):
    run = start(table, PLUNGER, "Ball B 10 14.7 0 0")
    run.press("Space")
    run.run(held)
    run.release("Space")
    assert ("P launch" in fired(run), run.balls[0, 3] < 0) == (launches, held > 0)
