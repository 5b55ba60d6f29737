"""How fast boards are checked and edited: python -m benchmarks.reading

`check` is timed as a whole process, by the clock. Edits are timed in the model, with no drawing.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from gizmocade.gizmoball import CIRCLE, Board, Gizmo, edits, format_board, load, parse
from gizmocade.gizmoball.boards import DEFAULT_BOARD
from gizmocade.gizmoball.fileformat.clipboard import copy_text, parse_clip

SIZES = (25_000, 50_000, 100_000)
KEYWORDS = ("Square", "Circle", "Triangle")


def bumpers(count: int, width: int = 500) -> list[str]:
    return [f"{KEYWORDS[i % 3]} G{i} {i % width} {i // width}" for i in range(count)]


def references(count: int, names: int) -> list[str]:
    pick = random.Random(1).randrange
    forms = ("Connect G{} G{}", "Connect G{} G{}", "Rotate G{}", "KeyConnect key 32 down G{}")
    return [forms[i % 4].format(pick(names), pick(names)) for i in range(count)]


def balls(count: int, top: int, width: int = 500) -> list[str]:
    speed = random.Random(2).uniform
    places = ((i % width + 0.5, top + i // width + 0.5) for i in range(count))
    return [f"Ball B{i} {x} {y} {speed(-9, 9)} {speed(-9, 9)}" for i, (x, y) in enumerate(places)]


FILES: dict[str, Callable[[int], list[str]]] = {
    "Bumpers only": bumpers,
    "Half bumpers, then references": lambda n: bumpers(n // 2) + references(n // 2, n // 2),
    "Every reference a forward one": lambda n: references(n // 2, n // 2) + bumpers(n // 2),
    "Half bumpers, half balls": lambda n: bumpers(n // 2) + balls(n // 2, top=100),
}


def time_check(text: str, runs: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.txt")
        path.write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "gizmocade", "gizmoball", "check", str(path)]
        times = []
        for _ in range(runs):
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            times.append(time.perf_counter() - start)
    return statistics.median(times)


def time_edit(board: Board, edit: edits.Edit) -> tuple[float, float]:
    """The median times to apply an edit and to undo it."""
    doing, undoing = [], []
    for _ in range(5):
        start = time.perf_counter()
        change = board.apply(edit)
        middle = time.perf_counter()
        board.undo(change)
        doing.append(middle - start)
        undoing.append(time.perf_counter() - middle)
    return statistics.median(doing), statistics.median(undoing)


def report_checking() -> None:
    small = time_check(format_board(load(DEFAULT_BOARD)), runs=9)
    print(f"`check` on the default board: {small:.2f} s\n")
    print("| `check` on | " + " | ".join(f"{size:,} lines" for size in SIZES) + " |")
    print("|---" * (len(SIZES) + 1) + "|")
    for name, lines in FILES.items():
        times = [time_check("\n".join(["Size 500 500", *lines(size)]), runs=3) for size in SIZES]
        print(f"| {name} | " + " | ".join(f"{seconds:.2f} s" for seconds in times) + " |")


def report_editing() -> None:
    lines = bumpers(20_000, width=190) + references(5_000, 20_000) + balls(500, 110, width=190)
    board = parse("\n".join(["Size 200 200", *lines]))
    everything = [thing.name for thing in board]
    cases: dict[str, edits.Edit] = {
        "Add a gizmo": edits.Add([Gizmo(CIRCLE, "New", 195, 195)]),
        "Move a gizmo": edits.Move(["G0"], 195, 0),
        "Delete a gizmo": edits.Delete(["G7"]),
        "Rename a gizmo": edits.Rename("G7", "Seven"),
        "Enlarge the board": edits.Configure(board.settings._replace(width=300)),
        "Paste 1,000 gizmos": parse_clip(copy_text(board, everything[:1000])).paste(board, 0, 150),
        "Move everything": edits.Move(everything, 1, 1),
        "Delete everything": edits.Delete(everything),
    }
    print("\n| Edit, among 20,000 gizmos and 500 balls | Apply | Undo |\n|---|---|---|")
    for name, edit in cases.items():
        doing, undoing = time_edit(board, edit)
        print(f"| {name} | {doing * 1000:.3f} ms | {undoing * 1000:.3f} ms |")


if __name__ == "__main__":
    report_checking()
    report_editing()
