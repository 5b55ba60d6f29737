"""What the keyboard and the menus do to the selection."""

from collections.abc import Collection

from PySide6.QtGui import QGuiApplication

from gizmocade.core.errors import GizmocadeError
from gizmocade.desktop.gizmoball.editor.editing import arranging
from gizmocade.desktop.gizmoball.editor.editing.pointer import BALL_STEP, Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.editing.tools import PasteTool
from gizmocade.gizmoball.edits import Batch, Connect, Delete, Disconnect, Replace, Rotate
from gizmocade.gizmoball.fileformat.clipboard import copy_text, parse_clip
from gizmocade.gizmoball.fileformat.problems import Problem
from gizmocade.gizmoball.model.board import Edit
from gizmocade.gizmoball.model.parts import KeyConnection, Thing

DOWN, UP, BOTH = frozenset([True]), frozenset([False]), frozenset([True, False])
EDGES = {DOWN: "down", UP: "up", BOTH: "both"}
"""When a key triggers: the values of `KeyConnection.down`, and the word for them."""


def undo(bench: EditorState) -> None:
    bench.follow(bench.document.undo())


def redo(bench: EditorState) -> None:
    bench.follow(bench.document.redo())


def select_all(bench: EditorState) -> None:
    bench.take(bench.usual_tool)
    bench.select([*bench.board.gizmos, *bench.board.balls])


def nudge(bench: EditorState, dx: int, dy: int) -> None:
    """Move the selection by cells, or by smaller steps if it is only balls."""
    step = 1 if bench.gizmos else BALL_STEP
    things = bench.with_held_balls(bench.things)
    _replace(bench, "Move", arranging.shifted(things, dx * step, dy * step))


def rotate(bench: EditorState, turns: int = 1) -> None:
    """Rotate what is being dragged, or else the ghost, or else the selection."""
    # The tool turns in any case, so that the next gizmo matches the one that it has just placed.
    tool_turned = bench.tool.turn(turns)
    if bench.gesture:
        bench.gesture.turn(turns)
        bench.point(bench.pointer)
    elif tool_turned and (bench.preview.ghosts or not bench.names):
        bench.point(bench.pointer)
    elif bench.names:
        turnable = [gizmo.name for gizmo in bench.gizmos if gizmo.kind.rotates]
        bench.do("Rotate", Rotate(turnable or bench.names, turns))


def mirror(bench: EditorState) -> None:
    if bench.things:
        _replace(bench, "Mirror", arranging.mirrored(bench.with_held_balls(bench.things)))


def delete(bench: EditorState) -> None:
    if bench.things:
        bench.do("Delete", Delete(_names_with_held_balls(bench)))
    else:
        bench.do("Disconnect", Disconnect(bench.wires))


def copy(bench: EditorState) -> None:
    if bench.things:
        QGuiApplication.clipboard().setText(copy_text(bench.board, _names_with_held_balls(bench)))


def cut(bench: EditorState) -> None:
    if bench.things:
        copy(bench)
        delete(bench)


def paste(bench: EditorState) -> list[Problem]:
    """Take what is on the clipboard in hand, and return its warnings. Raises `GizmocadeError`."""
    clip = parse_clip(QGuiApplication.clipboard().text())
    left, top, right, bottom = clip.box
    if right - left > bench.board.width or bottom - top > bench.board.height:
        size = f"{right - left}×{bottom - top}"
        raise GizmocadeError(f"that needs {size} cells; make the board larger, then paste again")
    bench.select()
    bench.take(PasteTool(clip))
    return clip.warnings


def duplicate(bench: EditorState) -> None:
    """Put a copy beside the selection, or if there is no room, take it in hand."""
    if not bench.things:
        return
    clip = parse_clip(copy_text(bench.board, _names_with_held_balls(bench)))
    left, top, right, bottom = clip.box
    for corner in ((right, top), (left, bottom), (2 * left - right, top), (left, 2 * top - bottom)):
        edit = clip.paste(bench.board, *corner)
        if bench.do("Duplicate", edit):
            bench.select(thing.name for thing in edit.things)
            return
    bench.select()
    bench.take(PasteTool(clip))


def binding(names: Collection[str], code: int, edges: Collection[bool]) -> Edit:
    """The edit after which a key triggers these gizmos on just these edges."""
    wires = [KeyConnection(code, down, name) for name in names for down in BOTH]
    unwanted = [wire for wire in wires if wire.down not in edges]
    return Batch([Disconnect(unwanted), Connect([wire for wire in wires if wire.down in edges])])


def _replace(bench: EditorState, label: str, things: list[Thing]) -> None:
    if not bench.do(label, Replace(things)):
        bench.show(Preview(things, refusal=bench.preview.refusal))


def _names_with_held_balls(bench: EditorState) -> list[str]:
    return [thing.name for thing in bench.with_held_balls(bench.things)]
