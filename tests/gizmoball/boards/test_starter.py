"""The starter table is a game that can be played."""

import pytest

from gizmocade.gizmoball import Simulation, parse
from gizmocade.gizmoball.boards.templates import ASSEMBLIES
from scripts.gallery.pinball_player import play_pinball, shots_from
from tests.gizmoball.starter import STARTER

PAIR = next(each.text for each in ASSEMBLIES if each.label == "Flipper pair")
TABLES = {
    "starter": STARTER,
    "assembly": f"{PAIR}Gravity 35\nFriction 0.025 0.002\nBallRadius 0.5\nBall Ball 9 9 0 0\n",
}


def holding_both(text):
    run = Simulation(parse(text))
    run.press("Left")
    run.press("Right")
    return run


def is_cradled(run):
    return any(33 < y < 35.5 and 5 < x < 14 and abs(vx) + abs(vy) < 1 for x, y, vx, vy in run.balls)


@pytest.mark.parametrize("table", TABLES)
def test_holding_both_flippers_leaves_the_drain_open(table):
    run = holding_both(f"{TABLES[table]}Move Ball 9.28 28")
    run.run(1.5)
    assert "Drain" in [hit.gizmo for hit in run.hits]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("x", [2.25, 16.3])
@pytest.mark.parametrize("y", [27.5, 28.5, 30, 31.5])
def test_a_slow_ball_in_an_inlane_can_be_cradled(table, x, y):
    run = holding_both(f"{TABLES[table]}Move Ball {x} {y}")
    run.run(6)
    assert is_cradled(run)


def test_most_plunges_come_back_to_a_cradle():
    pulls, cradled = range(34, 50), 0
    for ticks in pulls:
        run = holding_both(STARTER)
        run.run(0.2)
        run.press("Space")
        run.step(ticks)
        run.release("Space")
        run.run(20)
        cradled += is_cradled(run) and "Drain" not in [hit.gizmo for hit in run.hits]
    assert cradled > 0.6 * len(pulls)


@pytest.mark.parametrize(
    ("key", "x", "shots"),
    [
        ("Left", 6.3, {"Lock", "Ramp", "Orbit"}),
        ("Right", 12.3, {"Lock", "Target1", "Target2", "Target3", "Spinner"}),
    ],
)
def test_every_shot_can_be_made_from_a_cradle(key, x, shots):
    run = Simulation(parse(f"{STARTER}Move Ball {x} 34.3"))
    run.press(key)
    run.run(6)
    run.release(key)
    flips = (
        [hit for hit in hits if hit != f"{key}Flipper"] for hits in shots_from(run, key, 90, 2)
    )
    assert {hit for hits in flips for hit in hits[:2]} >= shots


def test_games_end_with_no_ball_stuck_and_some_reach_multiball():
    games = [play_pinball(parse(STARTER), seed, 900) for seed in range(8)]
    assert all(game.over for game in games)
    assert max(game.longest_still for game in games) < 2
    assert any(game.events[None, "multiball"] for game in games)
