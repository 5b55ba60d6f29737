"""The gestures that move, turn and reshape what is selected."""

import math

from gizmocade.desktop.gizmoball.editor.editing import picking
from gizmocade.desktop.gizmoball.editor.editing.part_handles import Handle, measurements
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.snapping import Snapper, round_angle
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Gesture
from gizmocade.desktop.gizmoball.editor.geometry import arcs, arranging
from gizmocade.desktop.gizmoball.editor.geometry.ends import ends_of
from gizmocade.desktop.gizmoball.editor.tools.edit_gesture import EditGesture, Proposal
from gizmocade.gizmoball.edits import Replace
from gizmocade.gizmoball.model.parts import (
    Thing,
)
from gizmocade.gizmoball.model.pinball.figures import heading
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Point


class MoveGesture(EditGesture):
    """Drags the selection by one of its things. A mere click selects `clicked` alone."""

    label = "Move"
    _target: object = (0, 0)

    def __init__(self, state: EditorState, start: Pointer, grabbed: Thing, clicked: Thing) -> None:
        super().__init__(state, start)
        self._grabbed, self._clicked = grabbed, clicked
        self._things = state.with_held_balls(state.things)
        self._by_cells = bool(state.gizmos)
        self._snapper = Snapper(state, state.names)
        self._ends = self._ends_of_grabbed()

    def target(self, pointer: Pointer) -> Point:
        dx, dy = pointer.x - self.start.x, pointer.y - self.start.y
        if self._by_cells or not self.dragged(pointer):
            return round(dx), round(dy)
        for x, y in self._ends:
            if end := self._snapper.end_at(pointer._replace(x=x + dx, y=y + dy)):
                return end.at[0] - x, end.at[1] - y
        if len(self._ends) > 1:  # its ends may be off the grid for a reason, such as a tangent
            return pointer.snapped(dx), pointer.snapped(dy)
        x, y = self._grabbed.x, self._grabbed.y
        return pointer.snapped(x + dx) - x, pointer.snapped(y + dy) - y

    def propose(self, pointer: Pointer) -> Proposal:
        dx, dy = self.target(pointer)
        moved = arranging.shifted(self._things, dx, dy)
        joints = self._snapper.marks((x + dx, y + dy) for x, y in self._ends)
        return Proposal(Replace(moved), moved, joints=joints)

    def turn(self, degrees: float) -> None:
        if not (self._by_cells and degrees % 90):
            self._things = arranging.turned_together(self._things, degrees)
            self._grabbed = next(each for each in self._things if each.name == self._grabbed.name)
            self._ends, self._target = self._ends_of_grabbed(), None

    def finish(self, pointer: Pointer) -> None:
        if not (self.state.document.keep(self.label) or self.dragged(pointer)):
            self.state.select([self._clicked.name])

    def _ends_of_grabbed(self) -> list[Point]:
        grabbed = self._grabbed
        return [end.at for end in ends_of(grabbed)] if isinstance(grabbed, Part) else []


class TurnGesture(EditGesture):
    """Turns the selection as one shape."""

    label = "Rotate"
    _target: object = 0

    def __init__(self, state: EditorState, start: Pointer) -> None:
        super().__init__(state, start)
        self._things = state.things
        self._pivot = arranging.pivot_of(state.things)

    def target(self, pointer: Pointer) -> float:
        turn = heading(self._pivot, pointer[:2]) - heading(self._pivot, self.start[:2])
        return round_angle(math.remainder(turn, 360), pointer)

    def propose(self, pointer: Pointer) -> Proposal:
        degrees = self.target(pointer)
        turned = arranging.turned_together(self._things, degrees) if degrees else self._things
        return Proposal(Replace(turned), turned, f"{degrees:g}°")


class HandleGesture(EditGesture):
    """Drags one of a part's handles."""

    def __init__(self, state: EditorState, start: Pointer, part: Part, handle: Handle) -> None:
        super().__init__(state, start)
        self.label = f"Reshape {part.kind.label.lower()}"
        self._part, self._handle = part, handle
        self._snapper = Snapper(state, [part.name])

    def target(self, pointer: Pointer) -> list[Part]:
        return (
            self._handle.reshape(self._snapper, pointer) if self.dragged(pointer) else [self._part]
        )

    def propose(self, pointer: Pointer) -> Proposal:
        parts = self.target(pointer)
        joints = self._snapper.marks(end.at for end in ends_of(parts[0]))
        return Proposal(arcs.Reshape(parts), parts, measurements(parts[0]), joints)

    def finish(self, pointer: Pointer) -> None:
        if not (self.state.document.keep(self.label) or self.dragged(pointer)):
            self.state.select([picking.beneath(self.state, self.start, self._part).name])


class AxisGesture(Gesture):
    """Drags the line of symmetry."""

    def drag(self, pointer: Pointer) -> Preview:
        if self.dragged(pointer):
            self.state.mirror_in(min(max(pointer.snapped(pointer.x), 0), self.board.width))
        return Preview(note=f"Mirrored about x = {self.state.axis:g}")
