"""Sinks, spawners, portals, points and lives."""

import pytest

from tests.gizmoball.physics.boards import IDEAL, SPACE, energy, start
from tests.gizmoball.physics.referee import watch

PORTALS = "Portal P 10 10; Portal Q 3 3; Connect P Q"
DRAIN = "Sink S 5 15; Ball B 5.5 5 0 0"


def test_a_sink_removes_the_ball_and_fires():
    run = start(DRAIN, "Ball C 9 5 0 0; LeftFlipper F 1 1; Connect S F")
    run.run(2)
    assert run.ball_names == ["C"]
    assert run.flippers == {"F": 90}
    assert (run.lives, run.game_over) == (None, False)


def test_a_spawner_makes_a_ball_at_its_centre_and_is_not_solid():
    run = start(SPACE, "Spawner N 5 5; Ball B 3 5.5 10 0")
    run.run(0.5)
    assert run.hits == []
    run.trigger("N")
    assert run.ball_names == ["B", "New1"]
    assert run.balls[1] == pytest.approx([5.5, 5.5, 0, 0], abs=0.01)


def test_spawned_balls_wait_for_room_and_do_not_balance():
    run = start("Spawner N 10 15; Bounce OuterWalls 0")
    for _ in range(6):
        run.trigger("N")
    assert len(run.balls) == 1
    watch(run, 2)
    run.run(30)
    assert run.balls[:, 1] == pytest.approx([19.75] * 6)


def test_spawned_names_avoid_those_of_the_board():
    run = start("Spawner New1 5 5; Ball New_1 9 9 0 0")
    run.trigger("New1")
    assert run.ball_names == ["New_1", "New__1"]


def test_spawners_stop_at_the_limit(monkeypatch):
    monkeypatch.setattr("gizmocade.gizmoball.physics.scene.MAX_BALLS", 7)
    run = start("Spawner N 5 5; Connect OuterWalls N; Ball B 9 19 0 0")
    run.run(20)
    assert len(run.balls) == 7


def test_a_ball_comes_out_of_the_other_portal_with_its_velocity():
    run = start(SPACE, PORTALS, "Ball B 5 10.5 10 0")
    run.run(0.575)
    assert run.balls[0] == pytest.approx([3.5 + 0.75 + 1, 3.5, 10, 0])
    assert [hit.gizmo for hit in run.hits] == ["P"]


@pytest.mark.parametrize(
    "portals", ["Portal P 10 10", f"{PORTALS}; Square S 4 3", f"{PORTALS}; Ball C 4.4 3.5 0 0"]
)
def test_a_portal_with_no_free_exit_is_a_circle(portals):
    run = start(SPACE, "Ball B 5 10.5 10 0", portals)
    run.run(0.575)
    assert run.balls[0] == pytest.approx([8.75, 10.5, -10, 0])


def test_a_blocked_portal_adds_no_energy_to_a_ball_beyond_the_speed_limit():
    # Two balls at the limit meet at a right angle, and one leaves with the speed of both.
    run = start(SPACE, "Portal P 10 10; Ball A 4 5 100000 0; Ball B 5.35355 3.64645 0 100000")
    before = energy(run)
    run.run(0.1)
    assert "P" in {hit.gizmo for hit in run.hits}
    assert energy(run) == pytest.approx(before)


def test_a_portal_takes_the_first_exit_that_is_free():
    run = start(SPACE, PORTALS, "Square S 4 3; Portal R 3 7; Connect P R; Ball B 5 10.5 10 0")
    run.run(0.5)
    assert run.balls[0, 1] == pytest.approx(7.5)


def test_a_ball_between_two_portals_falls_for_ever():
    run = start(IDEAL, "Portal P 5 10; Portal Q 5 8; Connect P Q; Ball B 5.5 9.5 0 0")
    run.run(10)
    assert run.balls[0, 3] == pytest.approx(250)


def test_points_are_scored_for_each_hit():
    run = start(SPACE, "Square S 10 5; Points S 25; Ball B 5 5.5 19 0")
    run.run(3)
    assert run.score == 75


def test_the_balls_are_served_again_until_the_lives_are_gone():
    run = start(DRAIN, "Ball C 5.5 3 0 0; Points S 10; Lives 3")
    seen = []
    while not run.game_over:
        run.step()
        seen.append((run.lives, len(run.balls)))
    assert list(dict.fromkeys(seen)) == [(3, 2), (3, 1), (2, 2), (2, 1), (1, 2), (1, 1), (0, 0)]
    assert run.score == 60


def test_a_held_ball_is_not_gone():
    run = start(DRAIN, "Absorber A 10 19 12 20; Ball C 11 19.5 0 0; Lives 1")
    run.run(5)
    assert (run.lives, run.game_over) == (1, False)


def test_a_serve_waits_for_a_raised_flipper_to_get_out_of_its_way():
    run = start("LeftFlipper F 4 4; Sink S 5 15; Ball B 5.5 4.25 0 0; Lives 2")
    run.run(0.6)
    run.trigger("F")
    run.run(2)
    assert (run.lives, len(run.balls)) == (1, 0)
    run.trigger("F")
    watch(run, 0.1)
    assert run.ball_names == ["B"]


def test_nothing_is_spawned_once_the_game_is_over():
    run = start(DRAIN, "Spawner N 9 9; Lives 1")
    run.run(2)
    run.trigger("N")
    assert run.game_over
    assert len(run.balls) == 0
