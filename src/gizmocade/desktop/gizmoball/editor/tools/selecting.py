"""The tools that pick things: to select them, and to erase them."""

from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.editor.editing import handles, picking
from gizmocade.desktop.gizmoball.editor.editing.part_handles import Handle
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Gesture, Tool
from gizmocade.desktop.gizmoball.editor.geometry import arranging
from gizmocade.desktop.gizmoball.editor.geometry.arranging import Cell
from gizmocade.desktop.gizmoball.editor.tools.edit_gesture import EditGesture, Proposal
from gizmocade.desktop.gizmoball.editor.tools.grid import AimGesture, SizeGesture
from gizmocade.desktop.gizmoball.editor.tools.shaping import (
    AxisGesture,
    HandleGesture,
    MoveGesture,
    TurnGesture,
)
from gizmocade.gizmoball.edits import Delete, Disconnect
from gizmocade.gizmoball.model.parts import (
    Ball,
    Gizmo,
)
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box


class SelectTool(Tool):
    label, shortcut = "Select", "V"
    advice = "Click or drag a box to select; Shift adds. Click again for what lies underneath."

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        if grip := handles.grip_at(state, pointer):
            return Preview(note=grip.note)
        preview, only = _highlight(state, pointer), state.only
        if only and only in preview.outlined:
            below = picking.beneath(state, pointer, only)
            return preview._replace(
                note="" if below == only else f"Click for {printable(str(below))}"
            )
        return preview

    def press(self, state: EditorState, pointer: Pointer) -> Gesture | None:
        if grip := handles.grip_at(state, pointer):
            return _dragging(state, pointer, grip)
        thing, wires = picking.under(state, pointer)
        if thing and picking.is_artwork(thing) and thing.name not in state.names:
            # Artwork may cover the table, and a box must be able to start on it.
            kept = state.names if pointer.shift else frozenset()
            state.select(kept | {thing.name})
            return BandGesture(state, pointer, kept)
        if thing and pointer.shift:
            state.select(state.names ^ {thing.name})
        elif thing:
            clicked = picking.beneath(state, pointer, thing) if thing == state.only else thing
            if thing.name not in state.names:
                state.select([thing.name])
            return MoveGesture(state, pointer, thing, clicked)
        else:
            if wires or not pointer.shift:
                state.select(wires=state.wires ^ wires if pointer.shift else wires)
            return BandGesture(state, pointer, state.names)
        return None


class EraseTool(Tool):
    label, shortcut = "Erase", "E"
    advice = "Click a thing, an arrow or a key to remove it, or drag over many."

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        return _highlight(state, pointer)

    def press(self, state: EditorState, pointer: Pointer) -> Gesture | None:
        _, wires = picking.under(state, pointer)
        if wires:
            state.do("Disconnect", Disconnect(wires))
            return None
        return EraseGesture(state, pointer)


class BandGesture(Gesture):
    """Selects what a rubber band touches, as well as what is to be `kept`."""

    def __init__(self, state: EditorState, start: Pointer, kept: frozenset[str]) -> None:
        super().__init__(state, start)
        self._kept = kept

    def drag(self, pointer: Pointer) -> Preview:
        if not self.dragged(pointer):
            return Preview()
        band = arranging.box_between(self.start[:2], pointer[:2])
        touched = (thing.name for thing in picking.things_in(self.state, band))
        self.state.select(self._kept.union(touched))
        return Preview(band=band)


class EraseGesture(EditGesture):
    """Deletes the thing that is clicked, or all in the block of cells that is dragged over."""

    label = "Erase"

    def target(self, pointer: Pointer) -> Cell:
        return pointer.cell

    def propose(self, pointer: Pointer) -> Proposal:
        if pointer.cell == self.start.cell:
            things = picking.stack_at(self.state, self.start)[:1]
        else:
            things = picking.things_in(self.state, self._band(pointer))
        return Proposal(Delete([thing.name for thing in self.state.with_held_balls(things)]))

    def drag(self, pointer: Pointer) -> Preview:
        return super().drag(pointer)._replace(band=self._band(pointer))

    def _band(self, pointer: Pointer) -> Box:
        left, top, right, bottom = arranging.box_between(self.start.cell, pointer.cell)
        return left, top, right + 1, bottom + 1


def _dragging(state: EditorState, pointer: Pointer, grip: Handle | handles.Grip) -> Gesture:
    only = state.only
    if isinstance(grip, Handle):
        assert isinstance(only, Part)
        return HandleGesture(state, pointer, only, grip)
    if grip.note == handles.MOVE_AXIS:
        return AxisGesture(state, pointer)
    if isinstance(only, Ball):
        return AimGesture(state, pointer, only)
    if isinstance(only, Gizmo):
        left, top, right, bottom = only.box
        fixed = right - 1 if grip.at[0] == left else left, bottom - 1 if grip.at[1] == top else top
        return SizeGesture(state, pointer, only, fixed)
    return TurnGesture(state, pointer)


def _highlight(state: EditorState, pointer: Pointer) -> Preview:
    thing, wires = picking.under(state, pointer)
    warning = next(filter(None, map(state.warnings.messages.get, wires)), "")
    warning = warning or state.warnings.of_parts.get(thing.name if thing else "", "")
    return Preview(outlined=[thing] if thing else [], wires=wires, note=printable(warning))
