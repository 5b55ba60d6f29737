"""The engine beside pymunk and Box2D v3, in six scenes: python -m benchmarks.physics [SEED]"""

import sys
import time
from collections.abc import Callable

import numpy as np

from benchmarks.physics_peers import Box2D, Engine, Gizmocade, GizmocadeByTicks, Pymunk
from benchmarks.physics_scenes import frictionless
from gizmocade.gizmoball.model.board import Board

SECONDS = {1: 60, 100: 10, 1000: 2}
"""How long each scene is run, by its number of balls."""
REPEATS = 3


def measure(board: Board, make: Callable[[Board], Engine]) -> tuple[float, float]:
    """The best speed of a few runs, in multiples of real time, and the energy's relative drift."""
    seconds, costs = SECONDS[board.ball_count], []
    for _ in range(REPEATS):
        engine = make(board)
        before = energy(board, engine)
        start = time.process_time()
        engine.run(60 * seconds)
        costs.append(time.process_time() - start)
    return seconds / min(costs), energy(board, engine) / before - 1


def energy(board: Board, engine: Engine) -> float:
    _, y, vx, vy = engine.balls().T
    return float(np.sum((vx**2 + vy**2) / 2 + board.settings.gravity * (board.height - y)))


def clean_steps_per_tick(board: Board) -> int:
    """The fewest steps, by doubling, at which pymunk lets no ball's centre into a solid."""
    steps = 1
    while tunnels(board, steps):
        steps *= 2
    return steps


def tunnels(board: Board, steps_per_tick: int) -> bool:
    occupied = np.zeros((board.width, board.height), bool)
    for gizmo in board.gizmos.values():
        occupied[gizmo.x, gizmo.y] = True
    engine = Pymunk(board, steps_per_tick, hashed=board.ball_count > 1)
    for _ in range(60 * SECONDS[board.ball_count] * steps_per_tick):
        engine.space.step(1 / (60 * steps_per_tick))
        places = engine.balls()[:, :2]
        if places.min() < 0 or places.max() >= board.width:
            return True
        for x, y in places[occupied[tuple(places.astype(int).T)]].tolist():
            under = board.gizmo_at(x, y)
            if under and under.shape and under.shape.distance(x, y) <= 0:
                return True
    return False


def compare(balls: int, speed: int, seed: int) -> list[str]:
    board = frictionless(balls, speed, seed)
    steps = clean_steps_per_tick(board)
    ours, our_drift = measure(board, Gizmocade)
    by_ticks, _ = measure(board, GizmocadeByTicks)
    pymunk, pymunk_drift = max(
        measure(board, lambda board: Pymunk(board, steps)),
        measure(board, lambda board: Pymunk(board, steps, hashed=True)),
    )
    box2d, box2d_drift = measure(board, Box2D)
    return [
        f"{balls:,}",
        f"{speed}",
        f"{times(ours)} ({abs(our_drift):.0e})",
        times(by_ticks),
        f"{times(pymunk)} at 1/{60 * steps} s ({pymunk_drift:+.1%})",
        f"{times(box2d)} ({box2d_drift:+.1%})",
        times(ours / pymunk),
        times(ours / box2d),
    ]


def times(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 20 else f"{ratio:.1f}×"


def main(seed: int) -> None:
    print(
        "| Balls | L/s | Gizmocade (drift) | A call a tick | pymunk (drift) | Box2D v3 (drift) "
        "| Against pymunk | Against Box2D |\n" + "|--:" * 8 + "|"
    )
    for balls in SECONDS:
        for speed in (50, 200):
            print("|", " | ".join(compare(balls, speed, seed)), "|", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1)
