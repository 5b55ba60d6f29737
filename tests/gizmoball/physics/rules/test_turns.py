"""Turns, feeding, multiball, nudges and tilt."""

import pytest

from gizmocade import gizmoball
from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball import Game, Simulation
from tests.gizmoball.physics.boards import SPACE, board, start
from tests.gizmoball.physics.rules.tables import fired, still, ticks_until, told
from tests.gizmoball.starter import STARTER

DRAINING = "Game Game 1 1; Drain D 0 15 20 15; Ball B 5 4.75 0 10"
"""Its ball is lost in the 60th tick of each turn."""


def game_events(run):
    return [event[5:] for event in fired(run) if event.startswith("game ")]


def tilt(run):
    while not run.pinball.tilted:
        run.nudge("up")


def test_a_game_runs_through_its_lives_and_then_nothing_scores_or_acts():
    lines = "Lives 2; Award A 1 1; Points A 1; Timer T 1 1; Repeat T yes; Delay T 0.1"
    run = still(DRAINING, lines, "Connect Game T; Lamp L 1 1 1 0")
    assert (ticks_until(run, "game serve"), run.lives, run.pinball.turn) == (60, 1, 2)
    run.step(60)
    assert game_events(run) == ["start", "serve", "drain", "serve", "drain"]
    assert (run.game_over, run.lives, len(run.balls)) == (True, 0, 0)
    assert told(run, "A") + told(run, "L") == []
    assert (ticks_until(run, "T done"), run.score) == (None, 0)


@pytest.mark.parametrize(
    ("lines", "balls"),
    [("Drain D 0 15 20 15", 1), ("Sink S 5 15; Game G 1 1", 1), ("Sink S 5 15; Timer T 1 1", 0)],
)
def test_without_lives_only_a_game_part_or_a_drain_brings_another_turn(lines, balls):
    run = still(lines, "Ball B 5.5 4.75 0 10")
    run.run(10.5)
    assert (len(run.balls), run.game_over) == (balls, False)


def test_an_absorber_never_loses_a_ball():
    run = still("Lives 1; Game G 1 1; Absorber X 0 15 20 16; Ball B 5 5 0 10")
    run.run(3)
    assert (run.game_over, run.pinball.balls_in_play) == (False, 1)


def test_a_new_turn_puts_back_all_but_what_is_kept_and_fires_nothing():
    parts = (f"Lamp L{n} 9 9 1 0; Counter N{n} 1 1; DropTarget T{n} 12 {n} 13 {n}" for n in (1, 2))
    run = still(
        DRAINING,
        *parts,
        "Keep L2 yes; Keep N2 yes; Keep T2 yes; Start L1 blink; Timer W 1 1; Gate G 15 5 16 5",
        "Flipper F 15 10 2 0 50; Award A 1 1; Multiplier A 4; Spinner S 4 14.6 6 14.6",
    )
    for name in "L1", "L2", "N1", "N2", "W", "A":
        run.trigger(name)
    for name, action in ("T1", "drop"), ("T2", "drop"), ("G", "open"), ("F", "raise"):
        run.trigger(name, action)
    run.step(59)
    before = run.pinball.fired_count
    run.step(20)
    assert fired(run, before)[-2:] == ["game drain", "game serve"]
    now = run.pinball
    assert (now.lamps, now.counts) == ({"L1": "blink", "L2": "on"}, {"N1": 0, "N2": 1})
    assert (now.targets_down, now.timers, now.open_gates, now.multiplier) == (["T2"], {}, [], 1)
    assert (run.flippers, now.spins) == ({"F": 0}, {"S": 0})


def test_start_comes_before_the_first_turn_puts_lamps_back():
    lamps = "Lamp A 5 5 1 0; Lamp K 5 5 1 0; Keep K yes"
    run = still(lamps, "Game G 1 1; When G start A on; When G start K on")
    assert run.pinball.lamps == {"A": "off", "K": "on"}


def test_a_timer_that_start_has_started_fires():
    run = still("Game G 1 1; Timer T 1 1; Delay T 0.5; When G start T start")
    assert ticks_until(run, "T done") == 30


def test_all_that_start_has_set_going_lasts_until_the_first_turn_ends():
    run = still(
        DRAINING,
        "Timer T 1 1; Gate G 15 5 16 5; Flipper F 15 10 2 0 50; Award A 1 1; Multiplier A 4",
        "BallSave A 0.25; When Game start T start; When Game start A give",
        "When Game start G open; When Game start F raise",
    )
    run.step(12)
    now = run.pinball
    assert ([*now.timers], now.open_gates, now.multiplier) == (["T"], ["G"], 4)
    assert (run.flippers, now.turn, now.ball_save) == ({"F": 50}, 1, pytest.approx(0.05))
    run.step(70)
    now = run.pinball
    assert (now.turn, now.timers, now.open_gates, now.multiplier) == (2, {}, [], 1)


def test_fed_balls_copy_the_first_and_come_in_as_there_is_room():
    run = still("Award A 1 1; AddBalls A 2; Ball B 5 5 2.9 0; Mass B 3; Color B red")
    run.trigger("A")
    assert (run.pinball.balls_in_play, len(run.balls)) == (3, 1)
    assert [ticks_until(run, "game feed") for _ in range(3)] == [11, 11, None]
    assert game_events(run)[2:] == ["multiball", "feed", "feed"]
    assert (run.ball_names, run.ball_origins.tolist()) == (["B", "New1", "New2"], [0, 0, 0])
    assert (run.ball("New2").mass, run.ball("New2").color) == (3, run.ball("B").color)


def test_hundreds_can_be_fed_at_once_into_an_absorber():
    run = still("Award A 1 1; AddBalls A 10; Absorber X 0 19 20 20; Ball B 5 19.5 0 0")
    for _ in range(50):
        run.trigger("A")
    run.step()
    assert run.held_by == ["X"] * 501


def test_a_board_with_no_ball_feeds_none():
    run = still("Award A 1 1; AddBalls A 2")
    run.trigger("A")
    run.step(5)
    assert (run.pinball.balls_in_play, game_events(run)) == (0, ["start", "serve"])


@pytest.mark.parametrize(("ticks", "then"), [(60, ["saved", "feed"]), (59, ["drain", "serve"])])
def test_a_ball_save_lasts_to_its_last_tick(ticks, then):
    run = still(DRAINING, f"Award A 1 1; BallSave A {ticks / 60}")
    run.trigger("A")
    run.step(60)
    assert game_events(run)[2:] == then


def test_multiball_begins_afresh_in_each_turn_and_ends_with_the_last_but_one():
    run = still(DRAINING, "Ball C 8 9 0 10")
    run.step(61)
    assert game_events(run)[1:] == [
        "serve",
        "multiball",
        "multiball-end",
        "drain",
        "serve",
        "multiball",
    ]


def test_a_turn_goes_on_if_the_chain_of_drain_puts_a_ball_in_play():
    run = still(DRAINING, "Lives 1; Award A 1 1; AddBalls A 1; When Game drain A give")
    run.step(60)
    assert (game_events(run)[2:], run.lives) == (["drain", "feed"], 1)


def test_a_locked_ball_is_replaced_and_stays_through_the_turns():
    lock = "Saucer S 5 10 0.6 0; Lamp L 1 1 1 0; Start L on; Keep L yes; Lives 3; Color B red"
    run = still(DRAINING, lock, "When S hit L test; When L pass S lock; When L pass L off")
    assert ticks_until(run, "S locked") == 28
    assert (game_events(run)[2:], run.ball_names, run.lives) == (["feed"], ["B", "New1"], 3)
    run.trigger("S", "eject")
    run.restore(run.moment()._replace(balls=(run.ball("B"), run.ball("New1").moved(3, 0))))
    assert ticks_until(run, "game serve") == 60
    assert (run.ball_names, run.locked.tolist()) == (["New2", "B"], [True, False])
    assert run.ball("New2").color == run.ball("B").color


@pytest.mark.parametrize(
    ("direction", "gravity", "push"),
    [("left", 9, [-3, -1]), ("right", 0, [3, -1]), ("up", 9, [0, -6]), ("up", -9, [0, 6])],
)
def test_a_nudge_pushes_each_free_ball_its_way(direction, gravity, push):
    run = start(f"Gravity {gravity}; Absorber X 0 19 2 20; Ball B 5 5 0 0; Ball H 1 19.5 0 0")
    run.nudge(direction)
    assert run.balls[:, 2:].tolist() == [push, [0, 0]]
    with pytest.raises(GizmocadeError, match="left, right or up, not 'down'"):
        run.nudge("down")


@pytest.mark.parametrize("direction", [None, "left", "right"])
def test_a_nudge_brings_a_ball_that_falls_down_the_middle_to_a_flipper(direction):
    run = Simulation(gizmoball.parse(STARTER + "Move Ball 9.3 22\n"))
    run.run(0.45)
    if direction:
        run.nudge(direction)
    assert run.run(1)
    assert run.hits[0].gizmo == (f"{direction.title()}Flipper" if direction else "Drain")


def test_nudges_are_logged_with_their_directions_and_share_one_wait(tmp_path):
    game = Game(board(SPACE, "Ball B 10 10 0 0"))
    for direction in "left", "right":
        game.nudge(direction)
        game.tick()
    assert (game.session.nudge_direction, game.simulation.ball("B").vx) == ("left", -3)
    gizmoball.save_replay(game.replay(), tmp_path / "game.json")
    replay = gizmoball.load_replay(tmp_path / "game.json")
    assert replay.input_lines == ("1 nudge-left 0", "2 nudge-right 0")
    assert replay.session_at().checksum() == game.session.checksum()


@pytest.mark.parametrize(
    ("most", "gaps", "events"),
    [
        (2, [0, 0, 0, 0], ["warning", "tilt"]),
        (1, [0, 3, 3], ["warning"] * 3),
        (1, [0, 2.99], ["warning", "tilt"]),
        (3, [0, 0.75, 0.75, 0.75], ["warning", "tilt"]),
        (3, [0, 2, 2, 2, 9, 0], []),
    ],
)
def test_the_meter_rises_with_each_nudge_and_falls_with_time(most, gaps, events):
    run = still(f"Tilt {most}")
    for gap in gaps:
        run.run(gap)
        run.nudge()
    assert game_events(run)[2:] == events


def test_without_tilt_there_is_no_meter():
    run = still("Game G 1 1")
    for _ in range(200):
        run.nudge("left")
    assert (game_events(run)[2:], run.pinball.tilt_meter) == ([], 0)


def test_the_chain_of_tilt_still_scores_and_then_only_game_parts_reach_rule_parts():
    run = still(
        DRAINING,
        "Tilt 1; Award A 1 1; Points A 5; BallSave A 9; When Game tilt A give; Timer T 1 1",
        "Counter N 1 1; Keep N yes; When Game drain N add; When Game drain A give; Connect D N",
        "Points D 100; When Game tilt T start",
    )
    tilt(run)
    assert (run.score, run.pinball.ball_save, run.pinball.timers) == (5, 0, {})
    assert told(run, "N") + told(run, "A") == []
    assert ticks_until(run, "game serve")
    now = run.pinball
    assert (run.score, now.counts, now.tilted, now.tilt_meter) == (5, {"N": 1}, False, 0)
    assert fired(run).count("A given") == 1


def test_flippers_fall_in_a_tilt_and_follow_their_keys_after_it():
    keys = (f"KeyConnect key {k} {way} {k}" for k in "EFGH" for way in ("down", "up"))
    flippers = (
        "LeftFlipper E 10 2; LeftFlipper F 13 2; Flipper G 10 8 2 0 50; Flipper H 14 8 2 0 50"
    )
    run = still(DRAINING.replace("0 10", "0 15"), "Tilt 1", flippers, *keys)
    run.press("E")
    run.press("G")
    run.step(10)
    tilt(run)
    run.press("F")
    run.press("H")
    run.trigger("G", "flip")
    run.step(10)
    assert run.flippers == dict.fromkeys("EFGH", 0)
    run.release("E")
    run.release("G")
    assert ticks_until(run, "game serve")
    run.step(10)
    assert run.flippers == {"E": 0, "F": 90, "G": 0, "H": 50}


def test_nothing_kicks_in_a_tilt():
    run = still("Tilt 1; Post P 5 5 1; Kick P 20; Ball B 5 10 0 0")
    tilt(run)
    run.run(0.5)
    assert run.ball("B").vy == 12


def test_no_ball_is_stranded_by_a_tilt():
    run = still(
        "Tilt 1; Saucer S 5 5 0.6 90; Hold S 0; When S hit S lock; Ball A 5 10 0 0",
        "Saucer T 9 5 0.6 90; Hold T 0; Ball B 9 5.7 0 -10; Plunger P 15 15 0; Ball C 15.4 15 0 0",
        "Absorber X 0 19 2 20; Ball H 1 19.5 0 0; Spawner N 12 12",
    )
    run.step(2)
    tilt(run)
    assert told(run, "P") + told(run, "X") + told(run, "N") == ["P launch"]
    assert (run.held_by, ticks_until(run, "T ejected")) == ([None, "T", None, None, None], 1)
    assert ticks_until(run, "S hit")
    assert fired(run)[-1] == "S ejected"
