"""What a frame of Gizmoball costs in a 1920×1080 window: python benchmarks/frames.py

It uses the display if there is one, as under `xvfb-run -s "-screen 0 1920x1080x24"`.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from physics_peers import Pymunk
from physics_scenes import scattered
from PySide6.QtWidgets import QApplication

from gizmocade import jit
from gizmocade.desktop import display, sdl
from gizmocade.desktop.gizmoball import KERNELS
from gizmocade.desktop.gizmoball.editor.opening import Opened
from gizmocade.desktop.gizmoball.run.screen import RunScreen
from gizmocade.desktop.launcher import Launcher
from gizmocade.desktop.start import start_qt
from gizmocade.desktop.window import Window
from gizmocade.gizmoball import bundled
from gizmocade.gizmoball.board import Board
from gizmocade.gizmoball.parts import Settings
from gizmocade.storage import Store

WIDTH, HEIGHT = 1920, 1080
SETTLING_FRAMES = 30
FRAMES = 600
PEER_FRAMES = 30
PEER_STEPS = 4  # for each frame; with fewer, balls pass through bumpers


def costs(frame: Callable[[], None], count: int) -> list[float]:
    """Milliseconds of processor time for each frame."""
    result = []
    for _ in range(SETTLING_FRAMES + count):
        start = time.thread_time()
        frame()
        result.append(1000 * (time.thread_time() - start))
    return result[SETTLING_FRAMES:]


def ours(window: Window, board: Board) -> list[float]:
    screen = RunScreen(window, Opened(board, "Benchmark"))
    window.push(screen)
    while screen.game is None:
        QApplication.processEvents()
    game = screen.game
    screen.pause()  # the frames come from here, as fast as they can
    screen.view.banner = None
    keys = sorted({wire.code for wire in board.key_connections})

    def frame() -> None:
        ticks = round(game.simulation.time * 60)
        for code in keys:
            (game.simulation.press if ticks % 40 < 20 else game.simulation.release)(code)
        screen.ticker.step()
        QApplication.processEvents()

    result = costs(frame, FRAMES)
    window.back()
    return result


def pymunk_and_pygame(board: Board) -> list[float]:
    """pymunk's own drawing, to a surface that is never shown."""
    pygame = sdl.load()
    import pymunk.pygame_util

    engine = Pymunk(board, PEER_STEPS, hashed=board.ball_count > 1)
    surface = pygame.Surface((WIDTH, HEIGHT))
    options = pymunk.pygame_util.DrawOptions(surface)
    options.flags = options.DRAW_SHAPES
    options.transform = pymunk.Transform.scaling(HEIGHT / board.height)

    def frame() -> None:
        engine.run(1)
        surface.fill("black")
        engine.space.debug_draw(options)

    return costs(frame, PEER_FRAMES)


def main() -> None:
    start_qt(offscreen=display.has_no_display())
    jit.load(KERNELS)
    print("| Board | Mean, ms | 99th percentile, ms | pymunk and pygame, ms | Ratio |")
    print("|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as home:
        window = Window(Store(Path(home)))
        window.push(Launcher(window))
        window.setFixedSize(WIDTH, HEIGHT)
        window.show()
        for side, bumpers, balls in ((20, 35, 1), (50, 200, 200), (60, 300, 2000), (200, 4000, 10_000)):
            board = scattered(Settings(side, side, mu=0, mu2=0), bumpers, balls, 30, seed=1)
            name = f"{side}×{side}, {bumpers:,} bumpers, {balls:,} moving"
            report(name, ours(window, board), statistics.fmean(pymunk_and_pygame(board)))
        for name in bundled.bundled_names():
            report(f"`{name}`", ours(window, bundled.read_bundled(name).board))
        window.close()
        window.store.close()


def report(name: str, frames: list[float], peer: float | None = None) -> None:
    mean, slow = statistics.fmean(frames), statistics.quantiles(frames, n=100)[-1]
    beside = f"{peer:.1f} | {peer / mean:.1f}×" if peer else "|"
    print(f"| {name} | {mean:.1f} | {slow:.1f} | {beside} |", flush=True)


if __name__ == "__main__":
    main()
