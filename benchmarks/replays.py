"""Seeking in ten minutes of Gizmoball: python -m benchmarks.replays [BOARD]...

A seek is timed in the real screen at 1920×1080 until it has been drawn. On a heavy board it goes on
over further frames, so the time until it has reached its tick is given too.
"""

import random
import statistics
import sys
import time

from PySide6.QtWidgets import QApplication

from benchmarks.gizmoball_window import fresh_window
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.gizmoball.watch.screen import WatchScreen
from gizmocade.gizmoball import Board, Game, Replay, load, load_replay, save_replay
from scripts.gallery.players import Timer, work_flippers

SECONDS = 600
SEEKS = 60
BOARDS = "supernova", "undertow", "galton-board", "rainbow"


def recorded(board: Board) -> Replay:
    """A table gets lives enough, and an automatic player."""
    if not board.settings.lives:
        return Replay.of_script(board, SECONDS)
    board.configure(lives=1000)
    game, player = Game(board), Timer(board, random.Random(1))
    for tick in range(SECONDS * TICKS_PER_SECOND):
        if tick % 30 == 0:
            game.press("Space")
            game.release("Space")
        work_flippers(game, player)
        game.tick()
    return game.replay()


def timed_seek(screen: WatchScreen, tick: int) -> tuple[float, float]:
    """Milliseconds of processor time until the first picture, and until the last."""
    start, pictures = time.thread_time(), []
    while not pictures or screen.timeline.goal is not None:
        screen.seek(tick)
        screen.repaint()
        pictures.append(1000 * (time.thread_time() - start))
    return pictures[0], pictures[-1]


def main() -> None:
    print("| Board | MB | Opening, ms | First seek | Slowest seek | Reached, mean | At most |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with fresh_window() as window:
        for name in sys.argv[1:] or BOARDS:
            save_replay(recorded(load(name)), path := window.store.folder / "replay.json")
            start = time.thread_time()
            window.push(screen := WatchScreen(window, load_replay(path)))
            screen.suspend()
            QApplication.processEvents()
            screen.repaint()
            opening, chance = 1000 * (time.thread_time() - start), random.Random(1)
            ticks = [chance.randrange(screen.timeline.length) for _ in range(SEEKS)]
            drawn, reached = zip(*(timed_seek(screen, tick) for tick in ticks), strict=True)
            times = opening, drawn[0], max(drawn), statistics.fmean(reached), max(reached)
            cells = f"`{name}`", f"{path.stat().st_size / 1e6:.2f}", *(f"{t:.0f}" for t in times)
            print(f"| {' | '.join(cells)} |", flush=True)
            window.back()


if __name__ == "__main__":
    main()
