"""What sampling a run costs, and a frame with instruments on: python -m benchmarks.instruments"""

import statistics
import time
from collections.abc import Callable

from benchmarks import frames
from benchmarks.gizmoball_window import fresh_window
from benchmarks.physics_scenes import scattered
from gizmocade import jit
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.gizmoball import KERNELS
from gizmocade.desktop.gizmoball.instruments.instrument_set import KINDS
from gizmocade.gizmoball import Board, Simulation, load
from gizmocade.gizmoball.model.parts import Settings

ROUNDS = 5


def in_python(run: Simulation, seconds: int) -> object:
    return [(run.step(), run.balls) for _ in range(seconds * TICKS_PER_SECOND)]


WAYS: list[Callable[[Simulation, int], object]] = [Simulation.run, Simulation.trajectory, in_python]


def least_milliseconds(board: Board, seconds: int) -> list[float]:
    """For each way, taken in turns."""
    times: list[list[float]] = [[] for _ in WAYS]
    for _ in range(ROUNDS):
        for way, taken in zip(WAYS, times, strict=True):
            run, start = Simulation(board), time.process_time()
            way(run, seconds)
            taken.append(1000 * (time.process_time() - start))
    return [min(taken) for taken in times]


def main() -> None:
    jit.load(KERNELS)
    print("| Board | `run`, ms | `trajectory`, ms | Ratio | `step` and `balls` in a loop, ms |")
    print("|---|--:|--:|--:|--:|")
    for name, board, seconds in (
        ("`pendulum`", load("pendulum"), 120),
        ("One ball, 35 bumpers", scattered(Settings(mu=0, mu2=0), 35, 1, 30, seed=1), 600),
        ("200 balls, 200 bumpers", scattered(Settings(50, 50, mu=0, mu2=0), 200, 200, 30, 1), 20),
        ("`rainbow`", load("rainbow"), 5),
    ):
        plain, sampled, looped = least_milliseconds(board, seconds)
        figures = f"{plain:.1f} | {sampled:.1f} | {sampled / plain:.2f} | {looped:.1f}"
        print(f"| {name}, {seconds} s | {figures} |", flush=True)
    print("\n| Board | Frame with none, ms | With all five, ms |\n|---|--:|--:|")
    with fresh_window() as window:
        multiball = frames.in_multiball("templates/starter")
        for name, board in ("`pendulum`", load("pendulum")), ("Multiball", multiball):
            means = []
            for kinds in (), KINDS:
                # A kept game would wait to be continued.
                for save in window.store.saves("gizmoball/"):
                    window.store.discard(save.slot)
                means.append(statistics.fmean(frames.ours(window, board, 600, kinds)))
            print(f"| {name} | {means[0]:.1f} | {means[1]:.1f} |", flush=True)


if __name__ == "__main__":
    main()
