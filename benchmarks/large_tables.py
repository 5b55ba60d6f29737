"""Tables of long paths and of many parts: python -m benchmarks.large_tables

Each time is the main thread's processor time, in the API or in the real editor until it is painted.
"""

import gc
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.editor import wait
from gizmocade import jit
from gizmocade.core.storage import Store
from gizmocade.desktop import display
from gizmocade.desktop.gizmoball import KERNELS
from gizmocade.desktop.gizmoball.editor.editing.board_warnings import DELAY_MS
from gizmocade.desktop.gizmoball.editor.screen import EditorScreen
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.start import start_qt
from gizmocade.gizmoball import Simulation, load, parse
from gizmocade.gizmoball.edits import Move
from gizmocade.gizmoball.model.limits import MAX_PATH_POINTS

Result = TypeVar("Result")

HEADINGS = "Read", "Set up a run", "Save it", "Open the editor", "Zoom", "Move a part, and settle"


def winding(ramps: int) -> str:
    """Ramps of as many points as a path may have, each over a stripe."""
    lines = ["Size 220 220", "Ball B 3 2 5 0"]
    for n in range(ramps):
        points = " ".join(f"{5 + at} {5 + 2 * n + at % 2 * 0.3}" for at in range(MAX_PATH_POINTS))
        lines += f"Ramp R{n} 0.8 1 {points}", f"Stripe S{n} 0.2 {points}"
    return "\n".join(lines)


def strewn(parts: int) -> str:
    """Posts, arcs, drop targets and lamps, in which each post and each target works a lamp."""
    chance, lines = random.Random(parts), ["Size 120 120", "Ball B 3 1 5 0"]
    for n in range(parts // 4):
        xs, ys = ([chance.uniform(4, 116) for _ in range(4)] for _ in "xy")
        lines += (
            f"Post P{n} {xs[0]} {ys[0]} 0.2",
            f"Arc A{n} {xs[1]} {ys[1]} 0.6 190 350",
            f"DropTarget T{n} {xs[2]} {ys[2]} {xs[2] + 0.8} {ys[2]}",
            f"Lamp L{n} {xs[3]} {ys[3]} 0.4 270",
            f"When P{n} hit L{n} on",
            f"When T{n} hit L{n} off",
        )
    return "\n".join(lines)


def measure(window: Window, text: str) -> list[float]:
    """Milliseconds, under `HEADINGS`."""
    times: list[float] = []

    def timed(job: Callable[[], Result]) -> Result:
        start = time.thread_time()
        result = job()
        QApplication.processEvents()
        times.append(1000 * (time.thread_time() - start))
        return result

    def open_editor() -> EditorScreen:
        window.push(editor := EditorScreen(window, Opened(board, "Large")))
        return editor

    def settle() -> None:
        """Until the ball's path and the warnings have caught up."""
        wait(2 * DELAY_MS)
        while not editor.forecast.strokes or editor.forecast.findChild(QTimer).isActive():
            wait(50)

    def move_a_part() -> None:
        editor.document.do("Move", Move([next(iter(board.parts))], 0.5, 0))
        settle()

    board = timed(lambda: parse(text))
    timed(timed(lambda: Simulation(board)).to_board)
    editor = timed(open_editor)
    settle()
    timed(lambda: editor.canvas.zoom(1.2))
    timed(move_a_part)
    editor.document.undo()
    editor.dismiss()
    return times


def main() -> None:
    gc.set_threshold(50_000)  # as the gizmocade command does
    start_qt(offscreen=display.has_no_display())
    jit.load(KERNELS)
    Simulation(load("kraken")).to_board()
    tables = {f"{ramps} ramps and stripes": winding(ramps) for ramps in (10, 40)}
    tables |= {f"{parts:,} small parts": strewn(parts) for parts in (2_000, 8_000)}
    print(f"| Table, in ms | {' | '.join(HEADINGS)} |\n|---|{'--:|' * len(HEADINGS)}")
    with tempfile.TemporaryDirectory() as home:
        window = Window(Store(Path(home)))
        window.push(Screen(window, "Gizmocade"))
        window.setFixedSize(1920, 1080)
        window.show()
        for name, text in tables.items():
            cells = (f"{each:,.0f}" for each in measure(window, text))
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
        window.close()
        window.store.close()


if __name__ == "__main__":
    main()
