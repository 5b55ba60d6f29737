"""What the referee adds to each turn, and whether `lightbike bot` keeps to its time and memory.

python -m benchmarks.referee
"""

import os
import statistics
import sys
import tempfile
import time
from contextlib import suppress

import psutil

from benchmarks.short_games import play_until
from gizmocade import jit
from gizmocade.lightbike import mapgen
from gizmocade.lightbike.bot import KERNELS
from gizmocade.lightbike.compass import Cell
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.fallback_bot import sensible_move
from gizmocade.lightbike.players.player import Player, ProgramPlayer
from gizmocade.lightbike.rules import Round

# Sweeps its half of an empty map, a row at a time, without looking at the positions.
SWEEPER = """
import itertools, os, sys
side = int(sys.argv[1])
size = len(f"{side} {side}") + 1 + side * (side + 1)
moves = [b"2\\n"] * (side - 1) + [b"3\\n"] + [b"4\\n"] * (side - 1) + [b"3\\n"]
for move in itertools.cycle(moves):
    if not sys.stdin.buffer.read(size):
        break
    os.write(1, move)
"""
MOST_TURNS = 2000


class Fallback(Player):
    def route(self, position: Map, due: float = 0) -> list[Cell]:
        return [sensible_move(position).step(position.starts[0])]


def overhead(side: int) -> None:
    arena = Map(side, side, bytes(side * side), ((0, 0), (0, side // 2)))
    sweeper = [sys.executable, "-S", "-c", SWEEPER, str(side)]
    clock: list[float] = []
    turns, games = [], []

    def stop(game: Round) -> bool:
        clock.append(time.perf_counter())
        return game.ticks == MOST_TURNS

    for _ in range(9):
        clock.clear()
        started = time.perf_counter()
        play_until(arena, [ProgramPlayer(sweeper, 1), ProgramPlayer(sweeper, 1)], stop=stop)
        turns.append((clock[-1] - clock[1]) / (len(clock) - 2))
        games.append(time.perf_counter() - started - (clock[-1] - clock[1]))
    turn, game = statistics.median(turns) * 1e6, statistics.median(games) * 1e3
    print(f"| {side}×{side} | {turn:.0f} µs | {game:.0f} ms |", flush=True)


def punctuality(label: str, side: int, milliseconds: int, seconds: float) -> None:
    """Plays `lightbike bot` for so many seconds, unless the game ends first."""
    words = [sys.executable, "-m", "gizmocade", "lightbike", "bot", "--time", str(milliseconds)]
    started, memory = time.perf_counter(), [0]

    def stop(game: Round) -> bool:
        with suppress(psutil.Error):
            tree = psutil.Process().children(recursive=True)
            memory.append(sum(each.memory_info().rss for each in tree))
        return time.perf_counter() - started > seconds

    players = ProgramPlayer(words, 1), Fallback()
    first, *others = play_until(mapgen.generate(1, side), players, stop=stop).seconds[0]
    late = sum(each > milliseconds / 1000 for each in others)
    print(
        f"| {label} | {side}×{side} | {milliseconds} ms | {first:.2f} s | {late} of {len(others)} "
        f"| {max(others) * 1000:.1f} ms | {max(memory) / 1e6:.0f} MB |",
        flush=True,
    )


def main() -> None:
    print("| Map | A turn, both bots | Starting and ending both bots |\n|---|--:|--:|")
    for side in (15, 50, 125, 250):
        overhead(side)
    jit.load(KERNELS)
    print("\n| Engine | Map | `--time` | First move | Late moves | Slowest | Memory |")
    print("|---|---|--:|--:|--:|--:|--:|")
    punctuality("compiled", 50, 20, 8)
    punctuality("compiled", 250, 20, 8)
    punctuality("compiled", 50, 100, 8)
    with tempfile.TemporaryDirectory() as empty:
        os.environ["XDG_CACHE_HOME"] = empty  # on Linux, this makes it the first run ever
        punctuality("first run ever", 250, 20, 25)


if __name__ == "__main__":
    main()
