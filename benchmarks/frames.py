"""What a frame of Gizmoball costs in a 1920×1080 window: python -m benchmarks.frames [BOARD]...

It uses the display if there is one, as under `xvfb-run -s "-screen 0 1920x1080x24"`.
"""

import itertools
import statistics
import sys
import time
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QEventLoop

from benchmarks.gizmoball_window import HEIGHT, WIDTH, fresh_window
from benchmarks.physics_peers import Pymunk
from benchmarks.physics_scenes import scattered
from gizmocade.desktop import sdl
from gizmocade.desktop.gizmoball import modes
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball import boards, parse
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import Settings

SETTLING_FRAMES = 30
FRAMES = 300
PEER_FRAMES = 30
PEER_STEPS = 4  # for each frame; with fewer, balls pass through bumpers
MULTIBALL_FRAMES = 1800
CROWDS = (20, 35, 1), (50, 200, 200), (60, 300, 2000), (200, 4000, 10_000)
ENDLESS_MULTIBALL = """
Award Endless 1 2
AddBalls Endless 3
BallSave Endless 600
Connect Game Endless
Connect Game Launcher
Repeat Launcher yes
Timer Fanfares 1 3
Repeat Fanfares yes
Connect Game Fanfares
Connect Fanfares Jackpot
"""


def in_multiball(table: str) -> Board:
    """Four balls that are saved when they drain, and a big fanfare every five seconds."""
    return parse((files(boards) / f"{table}.txt").read_text("utf-8") + ENDLESS_MULTIBALL)


def between(marks: list[float]) -> list[float]:
    """Milliseconds of processor time for each frame, from the clock's reading at each."""
    return [1000 * (end - start) for start, end in itertools.pairwise(marks[SETTLING_FRAMES:])]


def ours(
    window: Window, board: Board, frames: int = FRAMES, instruments: Iterable[str] = ()
) -> list[float]:
    """The real screen on its own timer, while the board's keys go down and up."""
    screen = modes.play_screen(window, Opened(board, "Benchmark"))
    runner = screen.runner
    keys = sorted({wire.code for wire in board.key_connections})
    loop = QEventLoop()
    marks: list[float] = []

    def frame() -> None:
        assert runner.game
        marks.append(time.thread_time())
        for code in keys:
            (runner.game.press if len(marks) % 40 < 20 else runner.game.release)(code)
        if len(marks) > SETTLING_FRAMES + frames or runner.paused:
            loop.quit()

    window.push(screen)
    for kind in instruments:
        screen.instruments.toggle(kind)
    runner.ticker.frame.connect(frame)
    loop.exec()
    runner.ticker.frame.disconnect(frame)
    screen.dismiss()
    return between(marks)


def pymunk_and_pygame(board: Board) -> list[float]:
    """pymunk's own drawing, to a surface that is never shown."""
    pygame = sdl.load()
    import pymunk.pygame_util

    engine = Pymunk(board, PEER_STEPS, hashed=board.ball_count > 1)
    surface = pygame.Surface((WIDTH, HEIGHT))
    options = pymunk.pygame_util.DrawOptions(surface)
    options.flags = options.DRAW_SHAPES
    options.transform = pymunk.Transform.scaling(HEIGHT / board.height)

    marks = []
    for _ in range(SETTLING_FRAMES + PEER_FRAMES):
        marks.append(time.thread_time())
        engine.run(1)
        surface.fill("black")
        engine.space.debug_draw(options)
    return between(marks)


def main() -> None:
    print("| Board | Mean, ms | 99th percentile, ms | pymunk and pygame, ms | Ratio |")
    print("|---|--:|--:|--:|--:|")
    with fresh_window() as window:
        for name, table in ("default", boards.DEFAULT_BOARD), ("starter", "templates/starter"):
            frames = ours(window, in_multiball(table), MULTIBALL_FRAMES)
            report(f"The {name} table in multiball", frames)
        for side, bumpers, balls in CROWDS:
            board = scattered(Settings(side, side, mu=0, mu2=0), bumpers, balls, 30, seed=1)
            name = f"{side}×{side}, {bumpers:,} bumpers, {balls:,} moving"
            report(name, ours(window, board), statistics.fmean(pymunk_and_pygame(board)))
        for name in sys.argv[1:] or boards.bundled_names():
            report(f"`{Path(name).name}`", ours(window, boards.open_board(name).board))


def report(name: str, frames: list[float], peer: float | None = None) -> None:
    mean, slow = statistics.fmean(frames), statistics.quantiles(frames, n=100)[-1]
    beside = f"{peer:.1f} | {peer / mean:.1f}×" if peer else "|"
    print(f"| {name} | {mean:.1f} | {slow:.1f} | {beside} |", flush=True)


if __name__ == "__main__":
    main()
