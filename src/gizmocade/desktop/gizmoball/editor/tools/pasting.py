"""Putting down what was pasted, or a ready-made assembly."""

import math

from gizmocade.core.errors import GizmocadeError
from gizmocade.desktop.gizmoball.editor.editing import picking
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Tool
from gizmocade.desktop.gizmoball.editor.geometry import arranging
from gizmocade.desktop.gizmoball.editor.geometry.symmetry import (
    mirrored_keys,
)
from gizmocade.gizmoball.boards.templates import Assembly
from gizmocade.gizmoball.fileformat.clipboard import Clip
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import Gizmo, Thing
from gizmocade.gizmoball.model.shapes import Point
from gizmocade.gizmoball.model.wires import Wire

HOME_REACH = 1.0  # L from where parts were copied, within which they go back exactly there


class PasteTool(Tool):
    """Holds what was pasted until it is put down."""

    label = "Paste"
    advice = "Click, or use the arrow keys and Enter, to put it down. R rotates it, M mirrors it."
    _last_corner: Point | None

    def __init__(self, clip: Clip) -> None:
        self._hold(clip)

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        corner = self._corner(state.board, pointer)
        if corner == self._last_corner and state.preview.ghosts:  # a large clip is slow to check
            return state.preview
        self._last_corner = corner
        return state.ghosts_of(self._clip.paste(state.board, *corner))

    def press(self, state: EditorState, pointer: Pointer) -> None:
        edit = self._clip.paste(state.board, *self._corner(state.board, pointer))
        if state.do("Paste", edit):
            state.take(state.usual_tool)
            state.select((thing.name for thing in edit.things), by_edit=True)

    def turn(self, degrees: float) -> bool:
        if not (self._by_cells and degrees % 90):
            self._rearrange(arranging.turned_together(self._clip.things, degrees), self._clip.wires)
        return True

    def mirror(self) -> bool:
        things = arranging.mirrored(self._clip.things)
        swapped = mirrored_keys(things, self._clip.wires)
        self._rearrange(things, [swapped.get(wire, wire) for wire in self._clip.wires])
        return True

    def _hold(self, clip: Clip) -> None:
        self._clip = clip
        self._by_cells = not picking.has_parts(clip.things) or any(
            isinstance(thing, Gizmo) for thing in clip.things
        )
        self._last_corner = None

    def _rearrange(self, things: list[Thing], wires: list[Wire]) -> None:
        left, top, right, bottom = (round(side, 1) for side in arranging.bounds(things))
        box = math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
        self._hold(self._clip._replace(things=things, wires=wires, box=box))

    def _corner(self, board: Board, pointer: Pointer) -> Point:
        left, top, right, bottom = self._clip.box
        width, height = right - left, bottom - top
        x, y = pointer.x - width / 2, pointer.y - height / 2
        if self._by_cells:
            x, y = pointer.corner_for(width, height)
        elif not pointer.ctrl and math.dist((x, y), (left, top)) <= HOME_REACH:
            x, y = left, top
        else:
            x, y = pointer.snapped(x), pointer.snapped(y)
        return max(min(x, board.width - width), 0), max(min(y, board.height - height), 0)


class AssemblyTool(PasteTool):
    def __init__(self, assembly: Assembly) -> None:
        self.assembly = assembly
        self.label = assembly.label
        self.advice = f"{assembly.description}. R rotates it, M mirrors it."

    def reset(self) -> None:
        """As it is stored, however the last one was turned."""
        self._hold(self.assembly.clip)


def check_room(clip: Clip, board: Board) -> None:
    left, top, right, bottom = clip.box
    if right - left > board.width or bottom - top > board.height:
        size = f"{right - left}×{bottom - top}"
        raise GizmocadeError(f"that needs {size} cells; make the board larger, then try again")
