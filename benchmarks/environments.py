"""Steps a second through `make_vec(...).step`, beside PufferLib's Snake and ALE's VideoPinball.

Run it with `python -m benchmarks.environments`. A peer that is not installed is left out.
"""

import contextlib
import importlib.util
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial

import gymnasium
import numpy as np

ROUNDS = 5
SECONDS = 0.1  # of each round, for each environment
CHOICES = 251  # rows of random actions, used over and over
PULL = 16  # of those rows hold every key, or a ball would seldom leave its plunger

Step = Callable[[int], int]
"""Plays a row of actions, and returns how many agent steps that was."""

OURS = [
    ("Light Bike, `view`, `self`", "LightBike", 1024, {"opponent": "self"}),
    ("Light Bike, `view`, `random`", "LightBike", 1024, {}),
    (
        "Light Bike, `view`, `self`, classic",
        "LightBike",
        1024,
        {"opponent": "self", "map": "classic"},
    ),
    ("Light Bike, `grid`, `random`", "LightBike", 1024, {"observation": "grid"}),
    ("Light Bike, `view`, `easy`", "LightBike", 16, {"opponent": "easy"}),
    ("Light Bike, `view`, `champion`", "LightBike", 2, {"opponent": "champion"}),
    ("Gizmoball, Supernova", "Gizmoball", 64, {}),
    ("Gizmoball, Undertow", "Gizmoball", 64, {"board": "undertow"}),
    ("Gizmoball, Kraken", "Gizmoball", 64, {"board": "kraken"}),
    ("Dancing Arrows, 5×5", "DancingArrows", 1024, {}),
    ("Dancing Arrows, 9×7, random turns", "DancingArrows", 1024, {"size": "9x7", "spin": "random"}),
    ("Dancing Arrows, 8×8", "DancingArrows", 1024, {"size": 8}),
    ("Dancing Arrows, 30×30", "DancingArrows", 256, {"size": 30}),
]
THREADED = [
    ("Light Bike, `view`, `self`", "LightBike", 16384, {"opponent": "self"}),
    ("Gizmoball, Supernova", "Gizmoball", 1024, {}),
    ("Dancing Arrows, 5×5", "DancingArrows", 16384, {}),
]


def random_rows(choices: int, rows: int) -> np.ndarray:
    return np.random.default_rng(0).integers(choices, size=(CHOICES, rows))


def ours(game: str, rows: int, options: dict[str, object]) -> Step:
    env = gymnasium.make_vec(f"gizmocade.envs:{game}-v0", rows, **options)
    env.reset(seed=0)
    actions = random_rows(env.single_action_space.n, rows)
    if game == "Gizmoball":
        actions[:PULL] = env.single_action_space.n - 1

    def step(number: int) -> int:
        _, _, terminated, truncated, _ = env.step(actions[number])
        # The step that follows an end only resets. It takes its time, but is not counted.
        return rows - np.count_nonzero(terminated) - np.count_nonzero(truncated)

    return step


def snake(games: int) -> Step:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # it leaves a link
        from pufferlib.ocean.snake.snake import Snake

    env = Snake(num_envs=games)
    env.reset()
    actions = random_rows(4, env.num_agents)
    return lambda number: len(env.step(actions[number])[1])


def video_pinball() -> Step:
    env = gymnasium.make("ale_py:ALE/VideoPinball-v5", obs_type="ram", frameskip=4)
    env.reset(seed=0)
    actions = random_rows(env.action_space.n, 1).ravel()

    def step(number: int) -> int:
        if any(env.step(actions[number])[2:4]):
            env.reset()
        return 1

    return step


def one_core() -> Iterator[tuple[str, int, Step]]:
    for name, game, rows, options in OURS:
        yield name, rows, ours(game, rows, options)
    if importlib.util.find_spec("pufferlib"):
        for games in (1, 4, 16):
            yield "PufferLib's Snake", 256 * games, snake(games)
    if importlib.util.find_spec("ale_py"):
        yield "ALE's VideoPinball", 1, video_pinball()


def every_core() -> Iterator[tuple[str, int, Step]]:
    for name, game, rows, options in THREADED:
        for threads in (1, os.cpu_count() or 1):
            yield (
                f"{name}, threads={threads}",
                rows,
                ours(game, rows, options | {"threads": threads}),
            )


def rate(step: Step, clock: Callable[[], float]) -> float:
    began, calls, steps = clock(), 0, 0
    while (took := clock() - began) < SECONDS:
        for _ in range(5):
            steps += step(calls % CHOICES)
            calls += 1
    return steps / took


def report(entries: list[tuple[str, int, Step]], clock: Callable[[], float]) -> None:
    """The environments take turns, so that a busy spell falls on them all."""
    measure = partial(rate, clock=clock)
    for _, _, step in entries:
        step(0)  # which may compile
    rates = np.median([[measure(step) for *_, step in entries] for _ in range(ROUNDS)], axis=0)
    print("\n| Environment | Rows | Agent steps a second |\n|---|--:|--:|")
    for (name, rows, _), each in zip(entries, rates, strict=True):
        print(f"| {name} | {rows:,} | {float(f'{each:.3g}'):,.0f} |")


def report_new_maps(rows: int = 256) -> None:
    """A map is generated when it is first drawn, so a first reset makes about one for each row."""
    print(f"\n| Light Bike's `map` | First reset of {rows} rows, ms |\n|---|--:|")
    for name in ("generated", "generated-120"):
        env = gymnasium.make_vec("gizmocade.envs:LightBike-v0", rows, map=name)
        began = time.process_time()
        env.reset(seed=0)
        print(f"| `{name}` | {1000 * (time.process_time() - began):,.0f} |")


if __name__ == "__main__":
    report(list(one_core()), time.process_time)
    report(list(every_core()), time.perf_counter)
    report_new_maps()
