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


def undo(state: EditorState) -> None:
    state.follow(state.document.undo())


def redo(state: EditorState) -> None:
    state.follow(state.document.redo())


def select_all(state: EditorState) -> None:
    state.take(state.usual_tool)
    state.select([*state.board.gizmos, *state.board.balls])


def nudge(state: EditorState, dx: int, dy: int) -> None:
    """Move the selection by cells, or by smaller steps if it is only balls."""
    step = 1 if state.gizmos else BALL_STEP
    things = state.with_held_balls(state.things)
    _replace(state, "Move", arranging.shifted(things, dx * step, dy * step))


def rotate(state: EditorState, turns: int = 1) -> None:
    """Rotate what is being dragged, or else the ghost, or else the selection."""
    # The tool turns in any case, so that the next gizmo matches the one that it has just placed.
    tool_turned = state.tool.turn(turns)
    if state.gesture:
        state.gesture.turn(turns)
        state.point(state.pointer)
    elif tool_turned and (state.preview.ghosts or not state.names):
        state.point(state.pointer)
    elif state.names:
        turnable = [gizmo.name for gizmo in state.gizmos if gizmo.kind.rotates]
        state.do("Rotate", Rotate(turnable or state.names, turns))


def mirror(state: EditorState) -> None:
    if state.things:
        _replace(state, "Mirror", arranging.mirrored(state.with_held_balls(state.things)))


def delete(state: EditorState) -> None:
    if state.things:
        state.do("Delete", Delete(_names_with_held_balls(state)))
    else:
        state.do("Disconnect", Disconnect(state.wires))


def copy(state: EditorState) -> None:
    if state.things:
        QGuiApplication.clipboard().setText(copy_text(state.board, _names_with_held_balls(state)))


def cut(state: EditorState) -> None:
    if state.things:
        copy(state)
        delete(state)


def paste(state: EditorState) -> list[Problem]:
    """Take what is on the clipboard in hand, and return its warnings. Raises `GizmocadeError`."""
    clip = parse_clip(QGuiApplication.clipboard().text())
    if filling := clip.filling(state.board):
        state.do("Paste", filling)
        return clip.warnings
    left, top, right, bottom = clip.box
    if right - left > state.board.width or bottom - top > state.board.height:
        size = f"{right - left}×{bottom - top}"
        raise GizmocadeError(f"that needs {size} cells; make the board larger, then paste again")
    state.select()
    state.take(PasteTool(clip))
    return clip.warnings


def duplicate(state: EditorState) -> None:
    """Put a copy beside the selection, or if there is no room, take it in hand."""
    if not state.things:
        return
    clip = parse_clip(copy_text(state.board, _names_with_held_balls(state)))
    left, top, right, bottom = clip.box
    for corner in ((right, top), (left, bottom), (2 * left - right, top), (left, 2 * top - bottom)):
        edit = clip.paste(state.board, *corner)
        if state.do("Duplicate", edit):
            state.select(thing.name for thing in edit.things)
            return
    state.select()
    state.take(PasteTool(clip))


def binding(names: Collection[str], code: int, edges: Collection[bool]) -> Edit:
    """The edit after which a key triggers these gizmos on just these edges."""
    wires = [KeyConnection(code, down, name) for name in names for down in BOTH]
    unwanted = [wire for wire in wires if wire.down not in edges]
    return Batch([Disconnect(unwanted), Connect([wire for wire in wires if wire.down in edges])])


def _replace(state: EditorState, label: str, things: list[Thing]) -> None:
    if not state.do(label, Replace(things)):
        state.show(Preview(things, refusal=state.preview.refusal))


def _names_with_held_balls(state: EditorState) -> list[str]:
    return [thing.name for thing in state.with_held_balls(state.things)]
