"""The interface: time, keys, hits, saving and tracing."""

import copy
import math
import random

import numpy as np
import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball.edits import Delete
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.physics.simulation import Simulation
from gizmocade.gizmoball.physics.trace import trace
from tests.gizmoball.physics.boards import IDEAL, SPACE, board, random_board, start

FLIPPER = "LeftFlipper F 10 10; KeyConnect key 32 down F; KeyConnect key 32 up F"


def saved(run):
    """The run written to a file, read back and started again."""
    reading = parse_board(format_board(run.to_board()))
    assert reading.problems == []
    return Simulation(reading.board)


@pytest.mark.parametrize("seed", range(12))
def test_how_time_is_cut_up_never_changes_a_run(seed):
    whole, cut = Simulation(random_board(seed)), Simulation(random_board(seed))
    chance = random.Random(seed)
    for second, key in enumerate([32, 65, 66], 1):
        whole.step(60)
        while cut.time < second:
            cut.run(min(chance.random() / 20, second - cut.time), effort=chance.randint(1, 2_000))
            cut.balls  # noqa: B018 (looking must not change it either)
        whole.press(key)
        cut.press(key)
    assert cut.balls.tolist() == whole.balls.tolist()
    assert (cut.time, cut.hit_count, cut.flippers) == (3, whole.hit_count, whole.flippers)


def test_running_until_a_time_that_has_passed_does_nothing():
    run = start(SPACE, "Ball B 5 5 1 0")
    assert run.run_until(2)
    assert run.run_until(1)
    assert (run.time, run.ball("B").x) == (2, pytest.approx(7))


def test_tenths_of_a_second_add_up_exactly():
    run = start("")
    for _ in range(30):
        run.run(0.1)
    assert run.time == 3


def test_a_run_gives_up_when_its_effort_is_spent():
    run = start(SPACE, "Ball B 5 5 90000 7")
    assert not run.step(effort=100)
    assert 0 < run.time < 1 / 60
    assert run.events == 100


@pytest.mark.parametrize("setting", [SPACE, "Friction 75 75"])
@pytest.mark.parametrize("effort", [1, 7, 30])
def test_an_overloaded_tick_leaves_later_ticks_on_the_grid(setting, effort):
    whole, overloaded = (start(setting, "Ball B 5 5 90000 7") for _ in range(2))
    whole.step(5)
    assert not overloaded.step(3, effort=effort)
    while overloaded.ticks < 5:
        assert overloaded.run(0)
        before = overloaded.ticks
        finished = overloaded.step(effort=effort)
        assert overloaded.ticks == before + finished
    assert (overloaded.time, overloaded.checksum()) == (whole.time, whole.checksum())


@pytest.mark.parametrize("time", [-1, math.nan, math.inf])
def test_impossible_times_are_refused(time):
    with pytest.raises(GizmocadeError, match="cannot run"):
        start("").run(time)


def test_unknown_names_are_refused():
    run = start("")
    for mistake in (run.press, run.trigger, run.ball):
        with pytest.raises(GizmocadeError, match="Nope"):
            mistake("Nope")


def test_a_held_key_fires_once_and_a_loose_one_cannot_be_released():
    run = start(FLIPPER)
    run.release("Space")
    run.press("Space")
    run.press(32)
    run.run(1)
    assert (run.flippers, run.held_keys) == ({"F": 90}, {32})
    run.release_all()
    run.run(1)
    assert (run.flippers, run.held_keys) == ({"F": 0}, set())


def test_a_trigger_acts_at_the_instant_of_the_hit_and_does_not_chain():
    flippers = "LeftFlipper F 10 10; LeftFlipper G 14 10; Connect OuterWalls F; Connect F G"
    run = start(SPACE, flippers, "Ball B 1 5 -10 0")
    run.run(0.1)
    assert run.flippers == pytest.approx({"F": 1080 * 0.025, "G": 0})
    assert run.lit == pytest.approx([0.075, -math.inf])


def test_every_wall_fires_the_outer_walls():
    run = start(SPACE, "Spawner N 0 0; Connect OuterWalls N; Ball B 10 10 30 20")
    assert {hit.gizmo for hit in run.stream(1.5)} == {"OuterWalls"}
    assert run.lit[0] > 1.4


def test_a_ball_that_rolls_back_onto_a_gizmo_fires_it_again():
    run = start(IDEAL, "Square A 1 10; Square B 0 10; Ball Ball 1.5 9.75 -1 0")
    assert [hit.gizmo for hit in run.stream(2.2)] == ["A", "B", "OuterWalls", "A"]


def test_a_rolling_ball_that_is_knocked_back_to_a_bumper_hits_it_again():
    run = start(IDEAL, "Square S 0 19; Ball A 2 19.75 -10 0; Ball B 10 19.75 -10 0")
    assert [hit.ball for hit in run.stream(1) if hit.gizmo == "S"] == ["A", "A"]


def test_the_hardest_knock_is_that_of_the_latest_run():
    run = start(SPACE, "Ball A 5 5 3 0; Ball B 7 5 -4 0; Ball C 5 9 2 0; Ball D 7 9 0 0")
    run.run(1)
    assert run.hardest_knock == pytest.approx(7)
    run.step()
    assert run.hardest_knock == 0


def test_a_stream_drops_no_hit_and_a_run_keeps_the_latest():
    streamed, run = (start(SPACE, "Ball B 10 10 97500 0") for _ in range(2))
    hits = list(streamed.stream(14))
    run.run(14)
    assert len(hits) == run.hit_count == 70_000
    assert run.hits == hits[-65_536:]


def test_a_run_and_its_board_leave_each_other_alone():
    design = board(FLIPPER, "Ball B 5 5 0 0")
    before, run = design.copy(), Simulation(design)
    run.run(1)
    assert design == before
    design.apply(Delete(["F", "B"]))
    assert [thing.name for thing in run.to_board()] == ["F", "B"]


def test_a_deep_copy_runs_on_by_itself():
    run = start(SPACE, "Ball B 5 5 1 0")
    twin = copy.deepcopy(run)
    twin.run(1)
    assert (run.ball("B").x, twin.ball("B").x) == (5, 6)


def test_a_saved_game_carries_on_from_the_same_moment():
    balls = "Ball A 3 17 0 0; Ball B 5 18 0 0; Ball C 7 18.5 0 0; Ball D 9 2 3 0; Color D #ff0000"
    run = start("Absorber X 0 19 20 20; Circle O 10 9", balls)
    run.run(0.5)
    run.trigger("X")
    run.step()  # C is on its way out, and B is next
    twin = saved(run)
    for each in (run, twin):
        each.run(0.1)
        each.trigger("X")
        each.run(1)
    for name in "ABCD":
        assert twin.ball(name) == pytest.approx(run.ball(name))


@pytest.mark.parametrize("kind", ["LeftFlipper", "RightFlipper"])
@pytest.mark.parametrize("turns", range(4))
def test_a_raised_flipper_is_saved_with_its_pose_and_its_next_swing(kind, turns):
    run = start(f"{kind} F 10 10", *["Rotate F"] * turns)
    run.trigger("F")
    run.step()
    shown = Board()
    shown.add(*run.to_board())  # as a program that knows only the standard lines reads it
    (pivot, tip), (shown_pivot, shown_tip) = run.gizmos[0].shape.points, shown["F"].shape.points
    assert (shown_pivot, shown_tip != tip) == (pivot, True)
    twin = Simulation(shown)
    twin.trigger("F")
    assert twin.to_board()["F"] == run.gizmos[0]


def test_a_saved_game_keeps_back_the_shot_until_its_key_comes_up():
    run = start(IDEAL, "Absorber A 0 19 20 20; KeyConnect key 32 up A; Ball B 5 19.5 0 0")
    run.press(32)
    twin = saved(run)
    assert twin.held_by == ["A"]
    twin.release(32)
    assert twin.balls.tolist() == [[19.75, 19.75, 0, -50]]


@pytest.mark.parametrize("seconds", [0.505, 0.6])
def test_a_game_saved_between_lives_keeps_the_ball_to_come(seconds):
    run = start(SPACE, FLIPPER, "Lives 3; Sink S 12 8; Ball B 11 10.25 2.4 -1.99")
    run.run(0.4)
    run.trigger("F")  # it now lies where the ball is served
    run.run_until(seconds)
    assert (run.ball_names, run.hit_count) == ([], 1)
    resumed = saved(run)
    resumed.trigger("F")
    resumed.run(0.1)
    assert (resumed.ball_names, resumed.lives) == (["B"], 2)


def test_a_saved_board_shows_its_flippers_as_if_the_keys_were_let_go():
    run = start(FLIPPER)
    run.press(32)
    run.run(1)
    assert run.to_board()["F"] == run.gizmos[0]
    assert run.held_keys == {32}


def test_a_trace_goes_through_each_bounce():
    path = trace(board(SPACE, "Ball B 5 5 -10 0"), "B", 1)
    assert len(path) == 62
    assert path[[0, 29, -1]] == pytest.approx(np.array([[5, 5], [0.25, 5], [5.5, 5]]))


def test_a_trace_breaks_at_a_portal_and_ends_in_a_sink():
    things = (
        "Portal P 10 5; Portal Q 3 9; Connect P Q; Sink S 9 9; Ball A 1 1 0 0; Ball B 5 5.5 10 0"
    )
    path = trace(board(SPACE, things), "B")
    [gap] = np.flatnonzero(np.isnan(path[:, 0]))
    assert path[[gap - 1, -1]] == pytest.approx(np.array([[9.75, 5.5], [8.75, 9.5]]))


def test_a_trace_shows_where_a_held_ball_would_be_shot():
    path = trace(
        board(SPACE, "Absorber X 0 19 5 20; Ball A 1 19.5 0 0; Ball B 2 19.5 0 0"), "B", 0.1
    )
    assert path[[0, -1]] == pytest.approx(np.array([[4.75, 19.75], [4.75, 15.75]]))


def test_a_trace_of_a_busy_board_is_cut_short():
    assert len(trace(board(SPACE, "Ball A 5 5 1 0; Ball B 9 9 90000 0"), "A")) < 100
