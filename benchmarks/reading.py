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
from gizmocade.gizmoball.model.board import Edit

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


def foreign(count: int) -> list[tuple[str, dict[str, object]]]:
    """Half turned bumpers and half connections, as Pingball's words and attributes."""
    half, pick = count // 2, random.Random(1).randrange
    words = [f"{keyword.lower()}Bumper" for keyword in KEYWORDS]
    found: list[tuple[str, dict[str, object]]] = [
        (words[i % 3], {"name": f"G{i}", "x": i % 500, "y": i // 500}) for i in range(half)
    ]
    for i in range(2, half, 3):
        found[i][1]["orientation"] = i % 4 * 90
    ends = ({"trigger": f"G{pick(half)}", "action": f"G{pick(half)}"} for _ in range(half))
    return found + [("fire", each) for each in ends]


def pingball(count: int) -> list[str]:
    lines = (
        " ".join([word, *(f"{name}={value}" for name, value in values.items())])
        for word, values in foreign(count)
    )
    return ["board name=Large xSize=500 ySize=500", *lines]


def xml(count: int) -> list[str]:
    spelt = {"fire": "connect", "trigger": "sourceGizmo", "action": "targetGizmo"}
    lines = []
    for word, values in foreign(count):
        attributes = " ".join(f'{spelt.get(name, name)}="{each}"' for name, each in values.items())
        lines.append(f"<{spelt.get(word, word)} {attributes}/>")
    gizmos, connections = lines[: count // 2], lines[count // 2 :]
    opening, middle = '<board xSize="500" ySize="500"><gizmos>', "</gizmos><connections>"
    return [opening, *gizmos, middle, *connections, "</connections></board>"]


OTHER_FILES = {
    "Pingball: half bumpers, then connections": pingball,
    "XML: half bumpers, then connections": xml,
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


def time_edit(board: Board, edit: Edit) -> tuple[float, float]:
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
    for name, lines in (FILES | OTHER_FILES).items():
        head = ["Size 500 500"] if name in FILES else []
        times = [time_check("\n".join([*head, *lines(size)]), runs=3) for size in SIZES]
        print(f"| {name} | " + " | ".join(f"{seconds:.2f} s" for seconds in times) + " |")


def report_editing() -> None:
    lines = bumpers(20_000, width=190) + references(5_000, 20_000) + balls(500, 110, width=190)
    board = parse("\n".join(["Size 200 200", *lines]))
    everything = [thing.name for thing in board]
    cases: dict[str, Edit] = {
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
