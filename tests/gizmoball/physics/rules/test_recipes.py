"""The recipes of docs/pinball-parts.md. Where a shot would do, a key stands for it."""

import pytest

from tests.gizmoball.physics.boards import start
from tests.gizmoball.physics.rules.tables import fired, still, ticks_until

LANE = "Game Game 1 1; Plunger P 10 15 270; Ball B 10 14.6 0 0; Lamp L 1 1 1 0; Award A 1 1"


@pytest.mark.parametrize(("speed", "score"), [(10, 500), (2, 0)])
def test_a_skill_shot(speed, score):
    run = still(
        LANE,
        f"Speed P {speed}; Points A 500; Timer T 1 1; Delay T 2; Sensor S 10 5 0.5",
        "When Game serve L blink; When P launch T start; When T done L off; When S hit L test",
        "When L pass A give",
    )
    run.run(9)
    run.trigger("P")
    assert ticks_until(run, "S hit")
    assert run.score == score


def test_a_ball_save_and_a_fed_ball_that_launches_itself():
    run = still(
        LANE,
        "Lives 1; Speed P 10; BallSave A 1.5; Drain D 0 5 20 5; Timer T 1 1; Delay T 0.1",
        "When Game serve L on; When P launch L test; When L pass A give; When L pass L off",
        "When Game feed T start; When T done P fire",
    )
    run.trigger("P")
    run.run(3)
    assert (fired(run).count("game saved"), fired(run).count("P launch")) == (1, 2)
    assert run.game_over


def test_a_timed_mode():
    run = still(
        "Timer T 1 1; Lamp L 1 1 1 0; Award A 1 1; Points A 1; WhenKey M down T start",
        "WhenKey M down L blink; WhenKey S down L test; Connect L A; When T done L off",
    )
    for key in "SMSSS":
        run.tap(key)
        run.run(2)
    assert run.score == 2


def test_modes_in_turn():
    lamps = (f"Lamp {name} 1 1 1 0; WhenKey N down {name} test" for name in "ABC")
    wires = (f"When {a} pass {a} off; When {a} pass {b} on" for a, b in ("AB", "BC", "CA"))
    run, modes = still(*lamps, *wires, "Start A on"), ""
    for _ in range(4):
        run.tap("N")
        modes += "".join(name for name, light in run.pinball.lamps.items() if light == "on")
    assert modes == "BCAB"


def test_multiball():
    run = still(
        "Saucer S 10 10 0.6 0; Ball B 10 5 0 10; When S hit S lock; Counter N 1 1; Keep N yes",
        "When S locked N add; When N full S release",
    )
    assert ticks_until(run, "game multiball")
    assert (fired(run).count("game feed"), run.pinball.balls_in_play) == (2, 3)


def test_a_jackpot_that_grows():
    run = start(
        "Game Game 1 1; Counter N 1 1; Goal N 1000; Points N 100; Lamp L 1 1 1 0",
        "Post Pop 5 10 1; Kick Pop 5; Ball A 5 8 0 10; Ramp R 2 1 15 15 15 5; Ball B 15 18 0 -50",
        "Connect Pop N; When Game multiball L blink; When R hit L test; When L pass N pay",
    )
    assert ticks_until(run, "R hit")
    assert (run.score, run.pinball.counts) == (100, {"N": 1})


@pytest.mark.parametrize(("lamp", "score"), [("off", 200), ("on", 400)])
def test_a_bonus(lamp, score):
    run = still(
        "Lives 1; Game Game 1 1; Drain D 0 15 20 15; Ball B 5 5 0 10; Counter N 1 1; Goal N 99",
        f"Points N 100; Lamp L 1 1 1 0; Start L {lamp}; Sensor S 5 7 1; Sensor T 5 9 1",
        "Connect S N; Connect T N",
        "When Game drain N pay; When Game drain L test; When L pass N pay",
    )
    run.run(2)
    assert (run.game_over, run.score) == (True, score)


@pytest.mark.parametrize(("lamp", "kicked"), [("off", False), ("on", True)])
def test_a_kickback(lamp, kicked):
    run = start(
        f"Plunger P 1 18 270; Sensor S 1 18 0.5; Lamp L 1 1 1 0; Start L {lamp}; Ball B 1 15 0 0",
        "When S hit L test; When L pass P fire",
    )
    assert ticks_until(run, "S hit")
    assert (run.ball("B").vy < -50) == kicked
