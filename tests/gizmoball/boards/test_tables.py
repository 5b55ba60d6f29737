"""The pinball tables reward skill, keep their rules, and never trap a ball."""

import random
from functools import cache
from statistics import median
from string import digits

import pytest

from gizmocade.gizmoball import Ball, Simulation, load
from gizmocade.gizmoball.edits import Add, Delete
from scripts.gallery.players import Idler, Masher, Timer, play

each_table = pytest.mark.parametrize("name", ["supernova", "undertow"])


@cache
def games(name, player):
    board = load(name)
    return [play(board, player, seed, limit=120) for seed in range(1 if player is Idler else 16)]


def with_ball(name, x, y, vx=0, vy=0):
    """A run of a table's last life, with the ball somewhere else."""
    board = load(name)
    board.configure(lives=1)
    board.apply(Delete(["Ball"]))
    board.add(Ball("Ball", x, y, vx, vy))
    return Simulation(board)


def loose_balls(run):
    return [ball for ball, by in zip(run.balls.tolist(), run.held_by, strict=True) if not by]


@each_table
def test_timing_beats_mashing_and_mashing_beats_idling(name):
    idler, masher, timer = (
        median(game.score for game in games(name, player)) for player in (Idler, Masher, Timer)
    )
    assert idler < masher < timer


@each_table
def test_a_game_without_flipping_is_short_and_earns_no_multiball(name):
    [game] = games(name, Idler)
    assert game.over
    assert not game.hits["Jackpot1"]


@each_table
def test_play_reaches_multiball_and_every_kind_of_target(name):
    hit = {gizmo.rstrip(digits) for game in games(name, Timer) for gizmo in game.hits}
    targets = {gizmo.name.rstrip(digits) for gizmo in load(name).gizmos.values() if gizmo.points}
    assert "Jackpot" in targets
    assert targets <= hit


@each_table
def test_a_launch_brings_the_ball_to_a_flipper(name):
    run = Simulation(load(name))
    run.tap("Space")
    first = next(hit for hit in run.stream(10) if hit.gizmo.startswith(("Main", "Drain")))
    assert first.gizmo.startswith("Main")


@each_table
def test_a_later_flip_sends_the_ball_further_across(name):
    flipper = load(name)["MainLeft"]
    slants = []
    for along in (0.3, 0.6, 0.9, 1.4, 1.8):
        run = with_ball(name, flipper.x + along, flipper.y + 1.25, vx=6)
        run.press("Left")
        run.run(0.1)
        ball = run.ball("Ball")
        assert ball.vy < -15
        slants.append(ball.vx / -ball.vy)
    assert slants == sorted(slants)
    assert slants[0] < -0.5 < 0.15 < slants[-1]


@each_table
@pytest.mark.parametrize("along", [0.25, 0.3, 1, 1.75])
def test_a_ball_that_has_stopped_on_a_flipper_can_be_played(name, along):
    flipper = load(name)["MainLeft"]
    run = with_ball(name, flipper.x + along, flipper.y + 1.25)
    run.run(1)
    run.press("Left")
    heights = [run.step() and run.ball("Ball").y for _ in range(30)]
    assert min(heights) < flipper.y


@each_table
def test_a_ball_left_anywhere_drains_or_stops_where_it_can_be_played(name):
    board, chance = load(name), random.Random(1)
    board.configure(lives=None)
    flippers = [board[wire.consumer] for wire in board.key_connections]
    tried = 0
    for cell in range(board.width * board.height):
        y, x = divmod(cell, board.width)
        drop = Add([Ball("Dropped", x + chance.random(), y + chance.random())])
        if x < 2 or board.refusal(drop):  # the first columns are a sealed shaft
            continue
        change = board.apply(drop)
        run = Simulation(board)
        board.undo(change)
        tried += 1
        while loose_balls(run) and run.time < 120:
            run.run(10)
        for x, y, *_ in loose_balls(run):
            assert board.gizmo_at(x, y) in flippers, drop
    assert tried > 200


def test_every_fifth_hit_on_the_core_starts_multiball():
    board = load("supernova")
    run = Simulation(board)
    assert all((f"Core{n}", "Fuse1") in board.connections for n in (1, 2, 3))
    jackpots = []
    for _ in range(5):
        run.trigger("Fuse1")
        jackpots.append(sum(hit.gizmo == "Jackpot1" for hit in run.stream(2.5)))
    assert jackpots == [0, 0, 0, 0, 1]
    assert len(loose_balls(run)) == 2
    assert [run.flippers[f"Door{number}"] for number in range(1, 5)] == [0] * 4


def test_a_clam_locks_the_ball_and_the_pearl_frees_it():
    board = load("undertow")
    clam, pearl = board["Clam1"], board["Pearl1"]
    run = with_ball("undertow", clam.x + 1.5, clam.y + 0.5, vx=-5)
    run.run(2)
    assert sorted(run.held_by) == ["Launcher", "Lock"]

    board = run.to_board()
    board.add(Ball("Shot", pearl.x + 0.5, pearl.y + 1.5, vy=-5))
    run = Simulation(board)
    run.run(1)
    assert len(loose_balls(run)) == 2
    assert "Lock" not in run.held_by


def test_a_locked_ball_comes_back_when_the_other_drains():
    clam = load("undertow")["Clam1"]
    run = with_ball("undertow", clam.x + 1.5, clam.y + 0.5, vx=-5)
    for _ in range(100):
        run.run(2)
        run.tap("Space")
    assert run.game_over


def test_an_early_upper_flip_reaches_a_clam():
    flipper = load("undertow")["UpperLeft"]
    first_hits = set()
    for tenths in range(3, 10):
        run = with_ball("undertow", flipper.x + tenths / 10, flipper.y + 1.25, vx=4)
        run.press("Left")
        first_hits.add(next(hit.gizmo for hit in run.stream(2) if hit.gizmo != flipper.name))
    assert "Clam1" in first_hits
