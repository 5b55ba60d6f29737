"""What the keyboard and the menus do to the selection."""

from collections.abc import Collection

from PySide6.QtGui import QGuiApplication

from gizmocade.desktop.gizmoball.editor.editing.pointer import GRID_STEP, Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.geometry import arranging, symmetry
from gizmocade.desktop.gizmoball.editor.tools.pasting import PasteTool, check_room
from gizmocade.gizmoball.edits import Batch, Connect, Delete, Disconnect, Replace, Rotate
from gizmocade.gizmoball.fileformat.clipboard import copy_text, parse_clip
from gizmocade.gizmoball.fileformat.problems import Problem
from gizmocade.gizmoball.model.board import Edit
from gizmocade.gizmoball.model.parts import Gizmo, Thing
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import KeyConnection

DOWN, UP, BOTH = frozenset([True]), frozenset([False]), frozenset([True, False])
EDGES = {DOWN: "down", UP: "up", BOTH: "both"}
"""When a key triggers: the values of `KeyConnection.down`, and the word for them."""


def undo(state: EditorState) -> None:
    state.follow(state.document.undo())


def redo(state: EditorState) -> None:
    state.follow(state.document.redo())


def select_all(state: EditorState) -> None:
    state.take(state.usual_tool)
    state.select([*state.board.gizmos, *state.board.parts, *state.board.balls])


def nudge(state: EditorState, dx: int, dy: int) -> None:
    """Move the selection by cells, or on the fine grid if it has no gizmo."""
    step = 1 if state.gizmos else GRID_STEP
    things = state.with_held_balls(state.things)
    _replace(state, "Move", arranging.shifted(things, dx * step, dy * step))


def rotate(state: EditorState, degrees: float = 90) -> None:
    """Rotate what is being dragged, or else the ghost, or else the selection as one shape."""
    # The tool turns in any case, so that the next gizmo matches the one that it has just placed.
    tool_turned = state.tool.turn(degrees)
    if state.gesture:
        state.gesture.turn(degrees)
        state.point(state.pointer)
    elif tool_turned and (state.preview.ghosts or not state.names):
        state.point(state.pointer)
    elif degrees % 90 and (gizmos := state.gizmos):
        reason = f"{gizmos[0]} is on the grid, and only takes quarter turns"
        state.show(Preview(refusal=EditError(reason, "press R", gizmos[0])))
    elif state.only and not isinstance(state.only, Part):
        rotate_each(state, round(degrees / 90))
    elif state.things:
        things = state.with_held_balls(state.things)
        _replace(state, "Rotate", arranging.turned_together(things, degrees))


def rotate_each(state: EditorState, turns: int = 1) -> None:
    """Turn each thing where it stands."""
    turnable = [
        thing.name
        for thing in state.things
        if isinstance(thing, Part) or (isinstance(thing, Gizmo) and thing.kind.rotates)
    ]
    state.do("Rotate", Rotate(turnable or state.names, turns))


def mirror(state: EditorState) -> None:
    """Mirror the ghost, or else the selection."""
    if (state.preview.ghosts or not state.names) and state.tool.mirror():
        state.point(state.pointer)
    elif state.things:
        images = arranging.mirrored(state.with_held_balls(state.things))
        wires = (wire for name in state.names for wire in state.board.wires_of(name))
        keys = symmetry.mirrored_keys(images, wires)
        rebinding: list[Edit] = [Disconnect(keys), Connect(keys.values())] if keys else []
        _replace(state, "Mirror", images, *rebinding)


def toggle_symmetry(state: EditorState) -> None:
    state.mirror_in(symmetry.usual_axis(state.board) if state.axis is None else None)
    state.point(state.pointer)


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
        state.document.do("Paste", filling)
        return clip.warnings
    check_room(clip, state.board)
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
        spare = state.board.width - right + left, state.board.height - bottom + top
        inside = all(0 <= at <= most for at, most in zip(corner, spare, strict=True))
        if inside and state.do("Duplicate", edit):
            state.select((thing.name for thing in edit.things), by_edit=True)
            return
    state.select()
    state.take(PasteTool(clip))


def binding(
    names: Collection[str], code: int, edges: Collection[bool], action: str | None = None
) -> Edit:
    """The edit after which a key asks an action of these things on just these edges."""
    wires = [KeyConnection(code, down, name, action) for name in names for down in BOTH]
    unwanted = [wire for wire in wires if wire.down not in edges]
    return Batch([Disconnect(unwanted), Connect([wire for wire in wires if wire.down in edges])])


def _replace(state: EditorState, label: str, things: list[Thing], *then: Edit) -> None:
    if not state.do(label, Batch([Replace(things), *then]) if then else Replace(things)):
        state.show(Preview(things, refusal=state.preview.refusal))


def _names_with_held_balls(state: EditorState) -> list[str]:
    return [thing.name for thing in state.with_held_balls(state.things)]
