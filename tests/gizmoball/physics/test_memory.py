"""A run's memory: its size, copies, restarts and growth."""

import pickle
import random
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest

from gizmocade import gizmoball
from gizmocade.gizmoball.physics.kernels import loop, starting
from gizmocade.gizmoball.physics.simulation import Simulation
from tests.gizmoball.physics.boards import SPACE, board, random_board, start

SPAWNERS = [f"Spawner N{x} {x} 2; KeyConnect key 32 down N{x}" for x in range(1, 19, 3)]
FOUNTAIN = *SPAWNERS, "LeftFlipper F 8 12; Connect OuterWalls F; Connect F N1; Ball B 3 9 4 0"


def play(run, seed, turns=20):
    """Press keys at random, and return all that could be seen."""
    chance, seen = random.Random(seed), []
    for _ in range(turns):
        chance.choice([run.tap, run.press, run.release])(chance.choice([32, 32, 65, 66]))
        if chance.random() < 0.1:
            run.nudge()
        run.run(chance.random() / 4)
        seen.append((run.checksum(), run.balls.tolist(), run.hits, run.lit.tolist()))
    return seen


@pytest.mark.parametrize("table", [gizmoball.load("supernova"), board(*FOUNTAIN)])
def test_a_small_board_takes_little_memory(table):
    Simulation(table).step()
    tracemalloc.start()
    Simulation(table).run(5)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 500_000


@pytest.mark.parametrize("seed", range(12))
def test_a_copy_runs_as_its_original_and_leaves_it_alone(seed):
    run = Simulation(random_board(seed))
    play(run, seed, 5)
    twins = run.copy(), pickle.loads(pickle.dumps(run))
    assert all((each.checksum(), each.hits) == (run.checksum(), run.hits) for each in twins)
    assert play(twins[0], 1, 8) == play(run, 1, 8) == play(twins[1], 1, 8)


@pytest.mark.parametrize("table", [*map(random_board, range(6)), board(*FOUNTAIN)])
def test_a_restarted_run_is_a_new_one(table):
    run = Simulation(table)
    first = play(run, 1, 8)
    run.restart()
    assert (run.time, run.hits, run.held_keys) == (0, [], set())
    assert play(run, 1, 8) == first


@pytest.mark.parametrize("setting", ["", "Friction 0 0"])
def test_growing_for_spawned_balls_never_changes_a_run(monkeypatch, setting):
    growing = start(setting, *FOUNTAIN)
    seen = play(growing, 1, 120)
    assert len(growing.balls) > 100
    monkeypatch.setattr("gizmocade.gizmoball.physics.memory._SPARE_BALLS", 50_000)
    assert play(start(setting, *FOUNTAIN), 1, 120) == seen


def test_a_copy_keeps_a_full_ring_of_hits():
    run = start(SPACE, "Ball B 10 10 97500 0")
    run.run(14)
    assert np.array_equal(run.copy().hit_array, run.hit_array)


@pytest.mark.parametrize(
    "change", [lambda run: run.step(), lambda run: run.press(1), lambda run: run.trigger("F")]
)
def test_a_checksum_tells_positions_apart(change):
    run = start("LeftFlipper F 10 10")
    twin = run.copy()
    change(twin)
    assert twin.checksum() != run.checksum()


def test_one_compile_serves_every_board_and_argument():
    for seed in range(4):
        run = Simulation(random_board(seed))
        play(run, seed, 3)
        run.restore(run.moment())
        run.step(np.int32(2), effort=1e3)
        run.run(1, effort=np.int32(50))
    entries = starting.set_up, starting.start, starting.resume, loop.advance, loop.observe
    for entry in (*entries, loop.read):
        assert len(entry.signatures) == 1


def test_the_engine_gives_the_same_run_as_plain_python(monkeypatch):
    program = (
        "from tests.gizmoball.physics.test_memory import *\n"
        "run = start(*FOUNTAIN); play(run, 1, 25); print(len(run.balls), run.copy().checksum())"
    )
    run = start(*FOUNTAIN)
    play(run, 1, 25)
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == [str(len(run.balls)), run.checksum()]
