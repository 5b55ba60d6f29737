"""The starter table is a game that can be played."""

import pytest

from gizmocade.gizmoball import Simulation, parse
from scripts.gallery.pinball_player import play_pinball, shots_from
from tests.gizmoball.starter import STARTER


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
