"""The tables made of pinball parts: their shots, their rules, and whole games on them."""

from functools import cache
from math import cos, radians
from statistics import median

import pytest

from gizmocade.gizmoball import Simulation, format_board, load, parse
from gizmocade.gizmoball.model.parameters import TIP_RADIUS
from gizmocade.gizmoball.model.pinball.rule_kinds import AWARD, COUNTER, GAME, GROUP, TIMER
from scripts.gallery.tables.players import Aimer, Flailer
from scripts.gallery.tables.shots import direct_shots

SHOTS = {
    "kraken": {
        "LeftFlipper": "RightRamp RightOrbit Lair RightTooth1 RightTooth2",
        "RightFlipper": "LeftRamp LeftOrbit Eye LeftTooth1 LeftTooth2",
    },
    "scarab": {
        "LeftFlipper": "RightOrbit Tomb Oasis",
        "RightFlipper": "LeftOrbit Nile Seal1 Seal2 Seal3",
        "TopFlipper": "SunRamp",
    },
    "caldera": {
        "LeftFlipper": "RightOrbit Climb Idol1 Idol2 Idol3",
        "RightFlipper": "LeftOrbit Cave",
        "SummitLeftFlipper": "Crater RightRock1 RightRock2",
        "SummitRightFlipper": "Crater LeftRock1 LeftRock2",
    },
}
MODES = {
    "kraken": ("Harpoon", "Whirlpool", "Salvage", "Abyss"),
    "scarab": ("Flood", "Locusts", "Mirage", "Eclipse"),
    "caldera": ("Tremor", "Ashfall", "Escape", "Eruption"),
}

pytestmark = pytest.mark.parametrize("name", SHOTS)
table = cache(load)


def said(run):
    return [message.text for message in run.pinball.messages()]


def launched(name, seconds):
    run = Simulation(table(name))
    run.press("Space")
    run.run(seconds)
    run.release("Space")
    run.run(4)
    return run


def start_next_mode(run):
    run.trigger("StartLamp", "blink")
    run.trigger("StartLamp", "test")


def lit_arrows(run):
    lamps = run.pinball.lamps
    return [lamp for lamp in lamps if lamp.endswith("Arrow") and lamps[lamp] != "off"]


def test_every_shot_can_be_made_from_a_flipper(name):
    found = direct_shots(table(name))
    missed = {
        flipper: set(shots.split()) - set(found[flipper]) for flipper, shots in SHOTS[name].items()
    }
    assert not any(missed.values())


def test_the_skill_shot_takes_a_measured_launch(name):
    made = [
        any(text.startswith("SKILL SHOT") for text in said(launched(name, ticks / 60)))
        for ticks in range(30, 62)
    ]
    assert 4 <= sum(made) <= 10
    assert not made[0]
    assert not made[-1]


def test_the_ball_save_starts_when_the_ball_leaves_the_lane(name):
    assert launched(name, 0.1).pinball.ball_save == 0
    assert launched(name, 2).pinball.ball_save > 5


def test_a_press_of_half_a_second_clears_the_lane(name):
    for seconds in 0.35, 0.4, 0.5, 0.6:
        assert ("LaneGate", "hit") in [each[1:] for each in launched(name, seconds).pinball.fired()]


def test_following_the_arrows_wins_each_mode_in_turn(name):
    run = Simulation(table(name))
    for mode in MODES[name]:
        start_next_mode(run)
        assert f"{mode}Timer" in run.pinball.timers
        for _ in range(20):
            for arrow in lit_arrows(run)[:1]:
                run.trigger(arrow, "test")
        assert (f"{mode}Won", "given") in [fired[1:] for fired in run.pinball.fired()]
        assert not lit_arrows(run)
        assert f"{mode}Timer" not in run.pinball.timers
    assert "EXTRA BALL" in said(run)
    start_next_mode(run)
    assert f"{MODES[name][0]}Timer" in run.pinball.timers


def test_a_mode_runs_out_and_the_next_can_be_lit(name):
    run = Simulation(table(name))
    for _ in range(3):
        start_next_mode(run)
        run.run(39)
        assert len(lit_arrows(run)) >= 1
        run.run(2)
        assert not lit_arrows(run)
        assert run.pinball.lamps["RelightLamp"] == "blink"


def test_a_drain_pays_the_bonus_once_more_for_each_lamp(name):
    run = Simulation(parse(f"{format_board(table(name))}Move Ball 10 38.5"))
    for _ in range(4):
        run.trigger("Bonus", "add")
    run.trigger("BonusLamps", "advance")
    run.run(0.3)
    assert (run.score, run.lives) == (2 * 4 * 500, 2)
    assert said(run) == ["BONUS 4,000"]


def test_aiming_beats_flailing_and_no_ball_sticks(name):
    aimed = [Aimer(table(name), seed).play(150) for seed in range(5)]
    flailed = [Flailer(table(name), seed).play(3600) for seed in range(11)]
    assert all(game.over for game in flailed)
    assert all(game.longest_lull < 30 for game in aimed + flailed)
    assert median(game.score for game in aimed) > median(game.score for game in flailed)
    for award in "Locked", *(f"{mode}Start" for mode in MODES[name][:2]):
        assert any(game.events[award, "given"] for game in aimed), award


def test_rule_parts_are_set_out_apart_on_the_apron(name):
    kinds = AWARD, COUNTER, GAME, GROUP, TIMER
    places = [(part.x, part.y) for part in table(name).parts.values() if part.kind in kinds]
    assert len(set(places)) == len(places) > 30
    assert all(40 < y < 44 for _, y in places)


def test_a_queue_of_balls_does_not_jam_in_an_inlane(name):
    corner = next(part for part in table(name).parts.values() if part.name == "LeftInlane").y
    balls = f"Ball Low 2.06 {corner - 0.33} 0 0\nBall High 2.4 {corner - 1.3} 0 0\n"
    run = Simulation(parse(f"{format_board(table(name))}{balls}Ball Top 2.1 {corner - 2.3} 0 0"))
    run.run(4)
    assert all(x > 4 for x in run.balls[:, 0])


def test_holding_both_flippers_leaves_the_drain_open(name):
    board = table(name)
    tips = []
    for flipper in board["LeftFlipper"], board["RightFlipper"]:
        x, _, length, _, raised = flipper.geometry
        tips.append(x + length * cos(radians(raised)))
    room = tips[1] - tips[0] - 2 * flipper.value_of(TIP_RADIUS)
    assert room > 2 * board.settings.ball_radius
