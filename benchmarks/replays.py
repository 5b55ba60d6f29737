"""Seeking in ten minutes of Gizmoball: python -m benchmarks.replays [BOARD]...

A seek is timed in the real screen at 1920×1080 until it has been drawn. On a heavy board it goes on
over further frames, so the time until it has reached its tick is given too.
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from gizmocade import jit
from gizmocade.core.storage import Store
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop import display
from gizmocade.desktop.gizmoball import KERNELS
from gizmocade.desktop.gizmoball.watch.screen import WatchScreen
from gizmocade.desktop.launcher import Launcher
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.start import start_qt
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
    application = start_qt(offscreen=display.has_no_display())
    jit.load(KERNELS)
    print("| Board | MB | Opening, ms | First seek | Slowest seek | Reached, mean | At most |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as home:
        window = Window(Store(Path(home)))
        window.push(Launcher(window))
        window.setFixedSize(1920, 1080)
        window.show()
        for name in sys.argv[1:] or BOARDS:
            save_replay(recorded(load(name)), path := Path(home, "replay.json"))
            start = time.thread_time()
            window.push(screen := WatchScreen(window, load_replay(path)))
            screen.suspend()
            application.processEvents()
            screen.repaint()
            opening, chance = 1000 * (time.thread_time() - start), random.Random(1)
            ticks = [chance.randrange(screen.timeline.length) for _ in range(SEEKS)]
            drawn, reached = zip(*(timed_seek(screen, tick) for tick in ticks), strict=True)
            times = opening, drawn[0], max(drawn), statistics.fmean(reached), max(reached)
            cells = f"`{name}`", f"{path.stat().st_size / 1e6:.2f}", *(f"{t:.0f}" for t in times)
            print(f"| {' | '.join(cells)} |", flush=True)
            window.back()
        window.close()
        window.store.close()


if __name__ == "__main__":
    main()
