"""The engine on large boards, and its start-up: python -m benchmarks.physics_scale"""

import os
import resource
import subprocess
import sys
import tempfile
import time
import timeit
import tracemalloc

from benchmarks.physics_scenes import scattered, stacked
from gizmocade import jit
from gizmocade.gizmoball import load
from gizmocade.gizmoball.model.parts import Settings
from gizmocade.gizmoball.physics import kernels
from gizmocade.gizmoball.physics.simulation import Simulation
from gizmocade.gizmoball.physics.trace import trace

KERNELS = kernels.__name__


def speed(simulation: Simulation, seconds: float) -> float:
    """Run on, and return the multiple of real time."""
    start = time.process_time()
    simulation.run(seconds)
    return seconds / (time.process_time() - start)


def moving(balls: int, side: int) -> str:
    """Balls at 20 L/s among bumpers, as crowded at any size, with friction and no gravity."""
    board = scattered(Settings(side, side, gravity=0), side * side // 10, balls, 20, seed=1)
    ratio = max(speed(Simulation(board), 2) for _ in range(3))
    return f"{ratio:.1f}× real time, {1e9 / (60 * ratio * balls):.0f} ns a ball and tick"


def falling() -> str:
    simulation = Simulation(scattered(Settings(200, 200), 4_000, 10_000, 20, seed=1))
    slowest = min(speed(simulation, 1) for _ in range(20))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"{slowest:.1f}× real time in the slowest of 20 seconds; {megabytes:.0f} MB in all"


def pile(seed: int) -> str:
    simulation = Simulation(scattered(Settings(50, 50), 0, 2_000, 0, seed))
    slowest = speed(simulation, 0.25)
    while simulation.balls[:, 2:].any() and simulation.time < 300:
        slowest = min(slowest, speed(simulation, 0.25))
    return f"{slowest:.1f}× in the slowest quarter second; at rest after {simulation.time:.0f} s"


def collapsing(balls: int) -> str:
    """The cost of a stack's first three seconds, and how much of it is the number of events."""
    simulation, seconds, effort, events = Simulation(stacked(balls, seed=1)), 3, 10_000, 0
    start = time.process_time()
    while not simulation.run_until(seconds, effort=effort):
        events += effort
    cost = time.process_time() - start
    rate, price = events / (60 * seconds * balls), 1e9 * cost / events
    return f"{cost:.2f} s for {seconds} s: {rate:.1f} events a ball and tick, at {price:.0f} ns"


def tracing() -> str:
    board = scattered(Settings(400, 400), 20_000, 1, 20, seed=1)
    seconds = min(timeit.repeat(lambda: trace(board, "B0"), timer=time.process_time, number=1))
    return f"{seconds * 1000:.0f} ms"


def copying() -> str:
    """Supernova, five seconds into a game."""
    board = load("supernova")
    tracemalloc.start()
    simulation = Simulation(board)
    simulation.tap("Space")
    simulation.run(5)
    kilobytes = tracemalloc.get_traced_memory()[0] / 1000
    tracemalloc.stop()
    copy, restart = (
        min(timeit.repeat(call, timer=time.process_time, number=1000)) * 1000
        for call in (simulation.copy, simulation.restart)
    )
    return f"{kilobytes:.0f} kB; copied in {copy:.0f} µs, and restarted in {restart:.0f} µs"


def loading(cache: str) -> str:
    """The processor time of a new Python that imports numba and gets the engine ready."""
    before = os.times()
    command = [sys.executable, "-c", f"from gizmocade import jit; jit.load({KERNELS!r})"]
    subprocess.run(command, env={**os.environ, "XDG_CACHE_HOME": cache}, check=True)
    after = os.times()
    return f"{sum(after[2:4]) - sum(before[2:4]):.1f} s"


def row(scene: str, result: str) -> None:
    print(f"| {scene} | {result} |", flush=True)


def main() -> None:
    jit.load(KERNELS)
    print("| Scene | Result |\n|---|---|")
    row("10,000 balls falling through 4,000 bumpers on 200×200", falling())
    for balls, side in ((1_000, 63), (10_000, 200), (50_000, 447)):
        row(f"{balls:,} moving balls on {side}×{side}", moving(balls, side))
    for seed in (1, 2):
        row(f"2,000 balls dropped in a 50×50 box, seed {seed}", pile(seed))
    for balls, depth in ((5_000, 7), (50_000, 63)):
        row(f"{balls:,} balls stacked {depth} deep", collapsing(balls))
    row("Setting up 20,000 gizmos and tracing a ball for 3 s", tracing())
    row("A run of Supernova", copying())
    with tempfile.TemporaryDirectory() as cache:
        row("First compile", loading(cache))
        row("Loading it again", loading(cache))


if __name__ == "__main__":
    main()
