"""The tools that go from click to click: walls and tangent arcs, and parts with many points."""

import math
from abc import abstractmethod

from gizmocade.desktop.gizmoball.editor.editing.part_handles import measurements
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.snapping import (
    END_REACH,
    JOINED,
    Snapper,
)
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Gesture, Tool
from gizmocade.desktop.gizmoball.editor.geometry import arcs
from gizmocade.desktop.gizmoball.editor.geometry.ends import ends_of
from gizmocade.desktop.gizmoball.editor.tools.parts import NEW_ARC_SWEEP, new_part
from gizmocade.gizmoball.edits import Add
from gizmocade.gizmoball.model.pinball.free_kinds import WALL
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import Outline, PartKind
from gizmocade.gizmoball.model.shapes import Point

FINISH = "Click the last point again, or press Esc, to finish."


class PathTool(Tool):
    label, shortcut = "Path", "D"
    advice = (
        f"Click for walls. Shift+click, or drag from the last point, for a tangent arc. {FINISH}"
    )
    fills_cells = False

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        return Preview(joints=[Snapper(state).point(pointer)])

    def press(self, state: EditorState, pointer: Pointer) -> Gesture:
        return WallsGesture(state, pointer)


class PointsTool(PathTool):
    """Draws a ramp, a stripe or a polygon, a point for each click."""

    def __init__(self, kind: PartKind) -> None:
        self.kind = kind
        self.label, self.shortcut = kind.label, ""
        self.advice = f"{kind.description}. Click each of its points. {FINISH}"

    def press(self, state: EditorState, pointer: Pointer) -> Gesture:
        return PointsGesture(state, pointer, self.kind)


class ClicksGesture(Gesture):
    """A gesture that goes on from click to click.

    Each click is a step of its own, so that Esc loses nothing and undo takes back one piece.
    """

    def __init__(self, state: EditorState, start: Pointer) -> None:
        super().__init__(state, start)
        self.snapper = Snapper(state)
        self.last = self.snapper.point(start)
        self._first_press = True

    @abstractmethod
    def extend(self, pointer: Pointer) -> bool:
        """Go on to the pointer, if that can be done. Returns whether there may be more."""

    def is_at_last(self, pointer: Pointer) -> bool:
        return pointer.pixels_from(*self.last) <= END_REACH

    def finish(self, pointer: Pointer) -> Gesture | None:
        first, self._first_press = self._first_press, False
        if first and not self.dragged(pointer):
            return self
        if self.is_at_last(pointer):
            return self if first else None
        return self if self.extend(pointer) else None


class WallsGesture(ClicksGesture):
    def __init__(self, state: EditorState, start: Pointer) -> None:
        super().__init__(state, start)
        self._from = next(iter(self.snapper.ends_near(*self.last)), None)
        self._first = self.last
        self._pulled = False

    def press(self, pointer: Pointer) -> None:
        self._pulled = self.is_at_last(pointer)

    def drag(self, pointer: Pointer) -> Preview:
        if self.is_at_last(pointer):
            return Preview(joints=[self.last])
        piece, end = self._piece(pointer)
        preview = self.state.ghosts_of(Add([piece]), measurements(piece))
        return preview._replace(joints=[self.last, *self.snapper.marks([end])])

    def extend(self, pointer: Pointer) -> bool:
        piece, end = self._piece(pointer)
        self._pulled = False
        if not self.state.do(f"Draw {piece.kind.label.lower()}", Add([piece])):
            return True
        self._from = min(ends_of(piece), key=lambda each: math.dist(each.at, end))
        self.last, self.snapper = end, Snapper(self.state)
        return math.dist(end, self._first) > JOINED

    def _piece(self, pointer: Pointer) -> tuple[Part, Point]:
        """The next wall or arc, which takes after the one that it goes on from, and its far end."""
        onward = self._from.onward if self._from else None
        if not (pointer.shift or self._pulled):
            end, sweep = self.snapper.point(pointer, self.last, onward), 0.0
        elif onward is None:
            end, sweep = self.snapper.point(pointer, self.last), NEW_ARC_SWEEP
        else:
            end = self.snapper.point(pointer, self.last, base=onward)
            sweep = arcs.tangent_sweep(self.last, onward, end)
        follows = self._from and self._from.part.kind in arcs.BENDABLE
        like = self._from.part if self._from and follows else new_part(self.board, WALL)
        piece = arcs.bent(like, self.last, end, sweep)
        return piece._replace(name=self.board.fresh_name(piece.kind.prefix)), end


class PointsGesture(ClicksGesture):
    def __init__(self, state: EditorState, start: Pointer, kind: PartKind) -> None:
        super().__init__(state, start)
        self._part = new_part(self.board, kind)
        self._points = [self.last]

    def drag(self, pointer: Pointer) -> Preview:
        if self.is_at_last(pointer):
            return Preview(joints=self._points)
        end = self.snapper.point(pointer, self.last)
        if edit := self._edit(end):
            return self.state.ghosts_of(edit)._replace(joints=self._points)
        return Preview(links=[(self.last, end)], joints=self._points)

    def extend(self, pointer: Pointer) -> bool:
        part, end = self._part, self.snapper.point(pointer, self.last)
        closes = pointer.pixels_from(*self._points[0]) <= END_REACH
        if closes and part.kind.outline is Outline.POLYGON:
            return False
        edit = self._edit(end)
        if not edit or self.state.do(f"Draw {part.kind.label.lower()}", edit):
            self._points, self.last = [*self._points, end], end
        return True

    def finish(self, pointer: Pointer) -> Gesture | None:
        going_on = super().finish(pointer)
        if not going_on and self._part.name in self.board:
            self.state.select([self._part.name])
        return going_on

    def _edit(self, end: Point) -> Add | arcs.Reshape | None:
        """None while it has too few points to be a part."""
        if len(self._points) + 1 < self._part.kind.path:
            return None
        part = self._part.with_points([*self._points, end])
        part = part._replace(geometry=arcs.rounded(*part.geometry))
        return arcs.Reshape([part]) if part.name in self.board else Add([part])
