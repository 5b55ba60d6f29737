"""Whatever is done in build mode undoes to the start, redoes, and survives saving and loading."""

import random
from contextlib import suppress

import pytest
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from gizmocade.core.errors import GizmocadeError
from gizmocade.desktop.gizmoball.editor import commands
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer
from gizmocade.desktop.gizmoball.editor.inspector import fields
from gizmocade.desktop.gizmoball.editor.inspector import panel as inspector
from gizmocade.desktop.gizmoball.editor.tools.wiring import KeyTool
from gizmocade.desktop.gizmoball.files import drafts
from gizmocade.desktop.gizmoball.render.scenery import Scenery
from gizmocade.gizmoball.fileformat.reader import read_board

START = """
Size 22 20
LeftFlipper F 2 2
Circle C 6 1
Absorber A 0 7 8 8
Ball Held 7.75 7.75 0 0
Ball Free 5.3 4.1 1 -2
Wall W 1 5 4 6
Arc Bend 4 4 2 270 90
Flipper Bat 8 2 2 30 -20
Lamp L 2 1 0.4 0
When W hit L toggle
Connect C F
Connect OuterWalls A
KeyConnect key 32 down A
"""
TYPED = ["", "0", "1", "3", "-1", "0.5", "20", "21", "90", "1e9", "#12abef", "C", "New", "a b"]
TYPED += ["gold", "yes", "ramp", "1 1 5 1 5 5"]


@pytest.fixture(autouse=True)
def _agree_to_shrinking(dialogs, monkeypatch):
    monkeypatch.setattr(inspector, "ask", lambda parent, question, answers: answers[0])


class Monkey:
    """Edits at random, in a corner small enough for things to get in each other's way."""

    def __init__(self, editor, seed):
        self.editor, self.state, self.chance = editor, editor.state, random.Random(seed)

    def act(self):
        acts = [self.gesture] * 4 + [self.command] * 3 + [self.type] * 2 + [self.bind]
        self.chance.choice(acts)()

    def pointer(self):
        x, y = (self.chance.uniform(-0.5, 9) for _ in "xy")
        return Pointer(x, y, shift=self.chance.random() < 0.2, ctrl=self.chance.random() < 0.2)

    def gesture(self):
        state, chance = self.state, self.chance
        tools = [tool for tool in self.editor.tools if not isinstance(tool, KeyTool)]
        if state.tool in tools:  # and not something pasted
            state.take(chance.choice(tools + 15 * [state.usual_tool]))
        pointer = self.pointer()
        state.point(pointer)
        state.press(pointer)
        for _ in range(chance.randrange(4)):
            state.point(pointer := self.pointer())
            if chance.random() < 0.2:
                commands.rotate(state, chance.choice([90, 15]))
            elif chance.random() < 0.3:  # a click, which a path goes on from
                state.release(pointer)
                state.press(pointer)
        if chance.random() < 0.9:
            state.release(pointer)
        state.cancel()
        while menu := QApplication.activePopupWidget():
            menu.hide()
            chance.choice(menu.actions()[1:]).trigger()

    def command(self):
        c, chance = commands, self.chance
        if chance.random() < 0.3:
            c.nudge(self.state, chance.randint(-2, 2), chance.randint(-2, 2))
            return
        choices = [c.rotate, c.mirror, c.delete, c.cut, c.copy, c.paste, c.duplicate]
        choices += [c.toggle_symmetry, c.rotate_each]
        with suppress(GizmocadeError):  # nothing to paste
            chance.choice([*choices, c.select_all, c.undo, c.undo, c.redo])(self.state)

    def type(self):
        shown = fields.subjects_of(self.state.things, self.state.board.settings)
        if self.state.things or not self.state.wires:
            label = self.chance.choice(sorted(field.label for field in shown))
            self.editor.inspector.entry(label).entered.emit(self.chance.choice(TYPED))

    def bind(self):
        names = self.state.triggerable
        edges = self.chance.choice(list(commands.EDGES))
        self.state.do("Bind key", commands.binding(names, self.chance.choice([32, 65]), edges))


@pytest.mark.parametrize("seed", range(8))
def test_any_edits_undo_redo_and_survive_saving(build, dialogs, store, tmp_path, seed):
    user = build(START)
    editor, board = user.editor, user.board
    document, start = editor.document, board.copy()
    monkey = Monkey(editor, seed)
    for _ in range(150):
        monkey.act()
        assert sorted(map(str, user.state.things)) == sorted(
            str(board[n]) for n in user.state.names
        )
    end = board.copy()

    document.filed.emit()  # which spares the wait for the draft to begin
    editor.drafts.flush()
    draft = store.saves(drafts.PREFIX)[0].value["board"]
    dialogs.answers = [tmp_path / "saved.txt"]
    editor.save()
    reading = read_board(tmp_path / "saved.txt")
    assert (reading.board, reading.problems) == (end, [])
    assert draft == (tmp_path / "saved.txt").read_text()

    steps = 0
    while document.undo():
        steps += 1
    assert steps > 10
    assert board == start
    for _ in range(steps):
        document.redo()
    assert board == end
    assert not document.unsaved


def test_what_is_on_screen_after_many_edits_is_the_board(build):
    user = build(START)
    canvas = user.editor.canvas
    monkey = Monkey(user.editor, "screen")
    for _ in range(60):
        monkey.act()
        canvas.repaint()
    pictures = []
    for scenery in (canvas._scenery, Scenery(user.board, building=True)):
        picture = QPixmap(canvas.size())
        with QPainter(picture) as painter:
            scenery.paint(painter, canvas.camera, canvas.rect().toRectF())
        pictures.append(picture.toImage())
    assert pictures[0] == pictures[1]
