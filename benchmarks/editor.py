"""How long edits take to show in build mode, among 20,000 gizmos and among 1,000 parts.

    python -m benchmarks.editor

Each time runs from when a mouse or key event is due at the real window until all is repainted.
Edits follow each other at a person's pace, so autosave and the ball's path are at work meanwhile.
With no display the window is offscreen, which leaves out only the copy to the screen.
"""

import gc
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gizmocade.core.storage import Store
from gizmocade.desktop import display
from gizmocade.desktop.gizmoball.editor.screen import EditorScreen
from gizmocade.desktop.gizmoball.files import drafts
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.start import start_qt
from gizmocade.gizmoball.boards.templates import starter_table
from gizmocade.gizmoball.edits import Add, Configure, Connect, Rename
from gizmocade.gizmoball.model import kinds
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Settings
from gizmocade.gizmoball.model.pinball import free_kinds, rule_kinds
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.wires import Connection, KeyConnection

SIDE, GIZMOS, CONNECTIONS, KEYS = 200, 20_000, 300, 40
CLEARING = range(93, 106)  # of rows and of columns, where the edits are made
PARTS = 1_000
ROUNDS = 12
PAUSE_MS = (40, 160)

Key, Modifier, LEFT = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton.LeftButton


class Timing(NamedTuple):
    wall: float
    cpu: float
    """Of the window's thread. Far below `wall`, it means that the machine is busy."""


def crowded_board(chance: random.Random) -> Board:
    """Every kind of gizmo at random, clear of the walls so that all of them can be moved."""
    board = Board()
    board.apply(Configure(Settings(SIDE, SIDE)))
    board.apply(Add([Ball(f"B{n}", 95.5 + n, 94.5, 3, 0) for n in range(10)]))
    bumpers = (kinds.SQUARE, kinds.CIRCLE, kinds.TRIANGLE)
    while board.gizmo_count < GIZMOS:
        kind = chance.choice(bumpers if chance.random() < 0.95 else kinds.KINDS)
        x, y = chance.randrange(1, SIDE - 2), chance.randrange(1, SIDE - 2)
        turns = chance.randrange(4) if kind.rotates else 0
        gizmo = Gizmo(kind, board.fresh_name(kind.prefix), x, y, turns)
        if not ((x in CLEARING and y in CLEARING) or board.gizmos_in(gizmo.box)):
            board.apply(Add([gizmo]))
    movers = (kinds.LEFT_FLIPPER, kinds.RIGHT_FLIPPER, kinds.ABSORBER, kinds.SPAWNER)
    acting = [gizmo for gizmo in board.gizmos.values() if gizmo.kind in movers]
    for gizmo in chance.sample(acting, CONNECTIONS):
        near = board.gizmos_in((gizmo.x - 10, gizmo.y - 10, gizmo.x + 10, gizmo.y + 10))
        board.apply(Connect([Connection(chance.choice(near).name, gizmo.name)]))
    board.apply(Connect([KeyConnection(65, True, g.name) for g in chance.sample(acting, KEYS)]))
    return board


def crowded_table(chance: random.Random) -> Board:
    """The starter table, with small parts strewn over all but the place where edits are made."""
    board = starter_table()
    strewn = free_kinds.WALL, free_kinds.POST, free_kinds.DISC, free_kinds.SENSOR, rule_kinds.LAMP
    while board.part_count < PARTS:
        kind, x, y = chance.choice(strewn), chance.uniform(1, 17.5), chance.uniform(1, 38)
        numbers = (-0.4, 0, 0.4, 0) if kind is free_kinds.WALL else (0, 0, 0.2, *kind.sample[3:])
        part = Part(kind, board.fresh_name(kind.prefix), numbers)
        if not (5 < x < 14 and 23 < y < 31):
            board.add(part.turned(chance.uniform(0, 360), 0, 0).moved(x, y))
    return board


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(milliseconds)
    loop.exec()


class Builder:
    """Works the editor through its window, with a stopwatch."""

    def __init__(self, editor: EditorScreen, chance: random.Random) -> None:
        self.editor = editor
        self.times: dict[str, list[Timing]] = defaultdict(list)
        self._chance = chance
        self._changes: list[object] = []
        editor.document.changed.connect(lambda change: self._changes.append(change))
        self._window = editor.arcade.windowHandle()

    def timed(self, what: str, *actions: Callable[[], object], edits: bool = True) -> None:
        pause = self._chance.randint(*PAUSE_MS)
        due = time.perf_counter() + pause / 1000  # so that waiting for other work counts too
        wait(pause)
        self._changes.clear()
        began = Timing(due, time.thread_time())
        for action in actions:
            action()
        for _ in range(3):  # the inspector's refresh, its layout, and the repaint
            QApplication.processEvents()
        self.times[what].append(
            Timing(time.perf_counter() - began.wall, time.thread_time() - began.cpu)
        )
        assert bool(self._changes) == edits, f"{what} did not work"

    def key(self, key: Qt.Key, modifier: Qt.KeyboardModifier = Modifier.NoModifier) -> None:
        QTest.keyClick(self._window, key, modifier)

    def chord(self, key: Qt.Key) -> Callable[[], None]:
        return partial(self.key, key, Modifier.ControlModifier)

    def move(self, x: float, y: float) -> None:
        QTest.mouseMove(self._window, self._at(x, y))

    def press(self, x: float, y: float) -> None:
        QTest.mousePress(self._window, LEFT, pos=self._at(x, y))

    def release(self, x: float, y: float) -> None:
        QTest.mouseRelease(self._window, LEFT, pos=self._at(x, y))

    def click(self, x: float, y: float) -> None:
        self.press(x, y)
        self.release(x, y)

    def await_path(self) -> None:
        while self.editor.forecast.findChild(QTimer).isActive():
            wait(1)

    def await_draft(self, name: str) -> None:
        store = self.editor.arcade.store
        while not any(f" {name} " in save.value["board"] for save in store.saves(drafts.PREFIX)):
            wait(25)

    def _at(self, x: float, y: float) -> QPoint:
        canvas = self.editor.canvas
        return canvas.mapTo(self.editor.arcade, canvas.camera.to_screen(x, y).toPoint())

    def edit_a_little(self) -> None:
        """One of each edit. The board ends as it began."""
        self.key(Key.Key_T)
        self.timed("Move a ghost", partial(self.move, 96.5, 98.5), edits=False)
        self.timed("Place", partial(self.click, 96.5, 98.5))
        self.timed("Rotate", partial(self.key, Key.Key_R))
        self.key(Key.Key_V)
        self.timed("Move by a key", partial(self.key, Key.Key_Down))
        self.press(96.5, 99.5)
        self.timed("Drag, each cell", partial(self.move, 98.5, 99.5))
        self.timed("Drag, each cell", partial(self.move, 99.5, 99.5))
        self.release(99.5, 99.5)
        self.timed(
            "Move, until the ball’s path follows", partial(self.key, Key.Key_Up), self.await_path
        )
        self.key(Key.Key_Down)
        self.timed("Duplicate", self.chord(Key.Key_D))
        points = self.editor.inspector.entry("Points")
        self.timed("Change a value", partial(points.stepBy, 1))
        self.key(Key.Key_S)
        self.press(95.5, 103.5)
        self.timed("Paint a row, each cell", partial(self.move, 102.5, 103.5))
        self.timed("Paint a row, each cell", partial(self.move, 103.5, 103.5))
        self.release(103.5, 103.5)
        self.key(Key.Key_W)
        self.press(99.5, 99.5)
        self.move(97.5, 103.5)
        self.timed("Connect", partial(self.release, 97.5, 103.5))
        self.key(Key.Key_V)
        self.click(99.5, 99.5)
        self.timed("Delete", partial(self.key, Key.Key_Delete))
        self.timed("Undo", self.chord(Key.Key_Z))
        self.timed("Redo", self.chord(Key.Key_Y))
        while self.editor.document.undo_label:
            self.timed("Undo", self.chord(Key.Key_Z))

    def edit_parts(self) -> None:
        """One of each edit of a table. It ends as it began."""
        self.key(Key.Key_D)
        self.click(7, 29)
        self.timed("Move the end of a path", partial(self.move, 7, 25), edits=False)
        self.timed("Draw a wall", partial(self.click, 7, 25))
        self.key(Key.Key_Escape)
        self.key(Key.Key_V)
        self.timed("Point at a part", partial(self.move, 7, 26), edits=False)
        self.timed("Select it", partial(self.click, 7, 26), edits=False)
        self.press(7, 25)
        self.timed("Drag a handle, each step", partial(self.move, 8, 24.5))
        self.timed("Drag a handle, each step", partial(self.move, 9, 25))
        self.release(9, 25)
        self.timed("Move by a key", partial(self.key, Key.Key_Right))
        self.timed("Rotate", partial(self.key, Key.Key_BracketRight))
        self.timed("Change a value", partial(self.editor.inspector.entry("Points").stepBy, 1))
        self.timed("Delete", partial(self.key, Key.Key_Delete))
        self.key(Key.Key_Y)
        self.key(Key.Key_O)
        self.timed("Place, in symmetry mode", partial(self.click, 7, 26))
        self.key(Key.Key_Y)
        while self.editor.document.undo_label:
            self.timed("Undo", self.chord(Key.Key_Z))

    def edit_until_drafted(self, name: str) -> None:
        rename = partial(self.editor.document.do, "Rename", Rename("B0", name))
        self.timed("Edit, until its draft is on disk", rename, partial(self.await_draft, name))
        self.key(Key.Key_Z, Modifier.ControlModifier)
        self.editor.state.select()

    def edit_everything(self) -> None:
        right = partial(self.key, Key.Key_Right)
        self.timed("Select all and move", self.chord(Key.Key_A), right)
        self.timed("Undo that", self.chord(Key.Key_Z))
        self.editor.state.select()


def measure(editor: EditorScreen, chance: random.Random) -> dict[str, list[Timing]]:
    builder = Builder(editor, chance)
    wait(500)
    for _ in range(ROUNDS):
        builder.edit_a_little()
    for number in range(ROUNDS // 2):
        builder.edit_until_drafted(f"Drafted{number}")
    for _ in range(ROUNDS // 2):
        builder.edit_everything()
    return builder.times


def main() -> None:
    gc.set_threshold(50_000)  # as the gizmocade command does
    start_qt(offscreen=display.has_no_display())
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        window = Window(Store(Path(folder)))
        window.push(Screen(window, "Gizmocade"))
        editor = EditorScreen(window, Opened(crowded_board(chance), "Crowded"))
        window.push(editor)
        window.resize(1920, 1080)
        window.show()
        window.activateWindow()
        while not editor.forecast.strokes:
            wait(100)
        whole = measure(editor, chance)
        editor.canvas.zoom(24 / editor.canvas.camera.scale, QPointF(editor.canvas.rect().center()))
        close = measure(editor, chance)
        window.push(editor := EditorScreen(window, Opened(crowded_table(chance), "Table")))
        table = Builder(editor, chance)
        wait(500)
        for _ in range(ROUNDS):
            table.edit_parts()
        print(f"{window.width()}×{window.height()}, {QApplication.platformName()}\n")
        window.close()

    print("| Edit, in ms | Whole board: median | worst | Zoomed in: median | worst | Worst CPU |")
    print("|---|--:|--:|--:|--:|--:|")
    for what in whole:
        walls = ([timing.wall for timing in times[what]] for times in (whole, close))
        figures = [summary(wall) for wall in walls for summary in (statistics.median, max)]
        figures.append(max(timing.cpu for timing in whole[what] + close[what]))
        print(f"| {what} | {' | '.join(f'{figure * 1000:.1f}' for figure in figures)} |")
    print("\n| Edit among 1,000 parts, in ms | Median | Worst | Median CPU |\n|---|--:|--:|--:|")
    for what, times in table.times.items():
        taken, cpu = zip(*times, strict=True)
        figures = [statistics.median(taken), max(taken), statistics.median(cpu)]
        print(f"| {what} | {' | '.join(f'{figure * 1000:.1f}' for figure in figures)} |")


if __name__ == "__main__":
    main()
