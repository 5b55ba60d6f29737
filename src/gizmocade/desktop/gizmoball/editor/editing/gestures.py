"""The gestures that the tools start."""

from abc import abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from gizmocade.core.text import counted
from gizmocade.desktop.gizmoball.editor.editing import arranging, handles
from gizmocade.desktop.gizmoball.editor.editing.arranging import Cell
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Gesture
from gizmocade.gizmoball.edits import Add, Connect, Delete, Replace
from gizmocade.gizmoball.model.board import Edit
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Connection, Gizmo, Thing
from gizmocade.gizmoball.model.shapes import Box, Point
from gizmocade.gizmoball.model.value_checks import EditError


class Proposal(NamedTuple):
    edit: Edit
    ghosts: Collection[Thing] = ()
    """To show in red if the edit is refused."""
    note: str = ""


class EditGesture(Gesture):
    """Keeps an edit on the board that follows the pointer, and makes it one step at the end."""

    label: str
    _target: object = None
    _preview = Preview()

    @abstractmethod
    def target(self, pointer: Pointer) -> object:
        """Anything that is equal for pointers that lead to the same edit."""

    @abstractmethod
    def propose(self, pointer: Pointer) -> Proposal:
        """The edit, for the board as it was before the gesture."""

    def drag(self, pointer: Pointer) -> Preview:
        pointer = pointer if self.dragged(pointer) else self.start
        if (target := self.target(pointer)) != self._target:
            self._target = target
            self.state.document.abandon()
            edit, ghosts, note = self.propose(pointer)
            try:
                self.state.document.attempt(edit)
            except EditError as error:
                self._preview = Preview(ghosts, refusal=error)
            else:
                self._preview = Preview(note=note)
                if added := self.state.document.attempted.new_ranks:
                    self.state.select(added)
        return self._preview

    def finish(self, pointer: Pointer) -> None:
        if not self.state.document.keep(self.label):
            self.state.restore_selection()

    def cell_on_board(self, pointer: Pointer, side: int = 1) -> Cell:
        """The nearest place where a box of this side is inside the walls."""
        x, y = pointer.corner_for(side, side)
        return min(max(x, 0), self.board.width - side), min(max(y, 0), self.board.height - side)


class PaintGesture(EditGesture):
    """Places a row of copies of a gizmo, or with Shift a block, around whatever is in the way."""

    def __init__(self, state: EditorState, start: Pointer, first: Gizmo) -> None:
        super().__init__(state, start)
        self._first = first
        self.label = f"Place {first.kind.label.lower()}"

    def target(self, pointer: Pointer) -> tuple[Cell, bool]:
        return self.cell_on_board(pointer, self._first.width), pointer.shift

    def propose(self, pointer: Pointer) -> Proposal:
        first, board = self._first, self.board
        last, block = self.target(pointer)
        spread = arranging.block_of_cells if block else arranging.row_of_cells
        cells = spread(self.cell_on_board(self.start, first.width), last, first.width)
        copies = (first.moved(x - first.x, y - first.y) for x, y in cells)
        free = [copy for copy in copies if self._fits(copy)]
        if len(cells) == 1 or not free:
            return Proposal(Add([first]), [first])
        names = board.fresh_names(first.kind.prefix)
        gizmos = [gizmo._replace(name=next(names)) for gizmo in free]
        return Proposal(Add(gizmos), gizmos, counted(len(gizmos), first.kind.label.lower()))

    def turn(self, turns: int) -> None:
        self._first = arranging.turned(self._first, turns)
        self._target = None

    def _fits(self, gizmo: Gizmo) -> bool:
        board, box = self.board, gizmo.box
        if min(box) < 0 or box[2] > board.width or box[3] > board.height or board.gizmos_in(box):
            return False
        return not (board.balls_in(box) and board.refusal(Add([gizmo])))


class SizeGesture(EditGesture):
    """Stretches a gizmo, new or old, between one of its cells and the pointer."""

    def __init__(self, state: EditorState, start: Pointer, gizmo: Gizmo, fixed: Cell) -> None:
        super().__init__(state, start)
        self._gizmo, self._fixed = gizmo, fixed
        self._new = gizmo.name not in self.board
        self.label = f"{'Place' if self._new else 'Resize'} {gizmo.kind.label.lower()}"

    def target(self, pointer: Pointer) -> Cell:
        if self._new:
            return self.cell_on_board(pointer) if self.dragged(pointer) else self._fixed
        # A handle is on the corner of a cell: go by the cell just inside it.
        x, y = pointer.x, pointer.y
        x += -0.5 if x > self._fixed[0] + 0.5 else 0.5
        y += -0.5 if y > self._fixed[1] + 0.5 else 0.5
        return self.cell_on_board(Pointer(x, y))

    def propose(self, pointer: Pointer) -> Proposal:
        cells = arranging.box_between(self._fixed, self.target(pointer))
        left, top, right, bottom = map(int, cells)
        width, height = right - left + 1, bottom - top + 1
        gizmos = [self._gizmo._replace(x=left, y=top, stretch=(width, height))]
        return Proposal(Add(gizmos) if self._new else Replace(gizmos), gizmos, f"{width}×{height}")


class AimGesture(EditGesture):
    """Gives a ball, new or old, the velocity that points at the pointer."""

    def __init__(self, state: EditorState, start: Pointer, ball: Ball) -> None:
        super().__init__(state, start)
        self._ball = ball
        self._new = ball.name not in self.board
        self.label = "Place ball" if self._new else "Aim ball"

    def target(self, pointer: Pointer) -> Ball:
        return handles.aimed(self._ball, pointer) if self.dragged(pointer) else self._ball

    def propose(self, pointer: Pointer) -> Proposal:
        ball = self.target(pointer)
        edit = Add([ball]) if self._new else Replace([ball])
        return Proposal(edit, [ball], f"{ball.speed:,.1f} L/s")


class MoveGesture(EditGesture):
    """Drags the selection by one of its things. A mere click selects that thing alone."""

    label = "Move"
    _target: object = (0, 0)

    def __init__(self, state: EditorState, start: Pointer, grabbed: Thing) -> None:
        super().__init__(state, start)
        self._grabbed = grabbed
        self._things = state.with_held_balls(state.things)
        self._by_cells = bool(state.gizmos)

    def target(self, pointer: Pointer) -> Point:
        dx, dy = pointer.x - self.start.x, pointer.y - self.start.y
        if self._by_cells or not self.dragged(pointer):
            return round(dx), round(dy)
        x, y = self._grabbed.x, self._grabbed.y
        return pointer.snapped(x + dx) - x, pointer.snapped(y + dy) - y

    def propose(self, pointer: Pointer) -> Proposal:
        moved = arranging.shifted(self._things, *self.target(pointer))
        return Proposal(Replace(moved), moved)

    def turn(self, turns: int) -> None:
        self._things = [arranging.turned(thing, turns) for thing in self._things]
        self._target = None

    def finish(self, pointer: Pointer) -> None:
        self.state.document.keep(self.label)
        if not self.dragged(pointer):
            self.state.select([self._grabbed.name])


class BandGesture(Gesture):
    """Selects what a rubber band touches, as well as what was selected when it began."""

    def __init__(self, state: EditorState, start: Pointer) -> None:
        super().__init__(state, start)
        self._kept = state.names

    def drag(self, pointer: Pointer) -> Preview:
        if not self.dragged(pointer):
            return Preview()
        band = arranging.box_between(self.start[:2], pointer[:2])
        touched = (thing.name for thing in arranging.things_in(self.board, band))
        self.state.select(self._kept.union(touched))
        return Preview(band=band)


class EraseGesture(EditGesture):
    """Deletes the thing that is clicked, or all in the block of cells that is dragged over."""

    label = "Erase"

    def target(self, pointer: Pointer) -> Cell:
        return pointer.cell

    def propose(self, pointer: Pointer) -> Proposal:
        if pointer.cell == self.start.cell:
            things = list(filter(None, [self.board.thing_at(self.start.x, self.start.y)]))
        else:
            things = arranging.things_in(self.board, self._band(pointer))
        return Proposal(Delete([thing.name for thing in self.state.with_held_balls(things)]))

    def drag(self, pointer: Pointer) -> Preview:
        return super().drag(pointer)._replace(band=self._band(pointer))

    def _band(self, pointer: Pointer) -> Box:
        left, top, right, bottom = arranging.box_between(self.start.cell, pointer.cell)
        return left, top, right + 1, bottom + 1


class WireGesture(Gesture):
    """Connects a gizmo or the outer walls to a gizmo, by a drag or by a click on each."""

    def __init__(self, state: EditorState, start: Pointer, producer: Gizmo | None) -> None:
        super().__init__(state, start)
        self._producer = producer
        self._clicked_once = False

    def drag(self, pointer: Pointer) -> Preview:
        consumer = self._consumer(pointer)
        return Preview(
            outlined=[gizmo for gizmo in (self._producer, consumer) if gizmo],
            walls=self._producer is None,
            link=(self.start[:2], pointer[:2]),
            note=self._describe(consumer) if consumer else "",
        )

    def finish(self, pointer: Pointer) -> Gesture | None:
        if not (self.dragged(pointer) or self._clicked_once):
            self._clicked_once = True
            return self
        if consumer := self._consumer(pointer):
            wire = self._wire_to(consumer)
            if self.state.do("Connect", Connect([wire])):
                self.state.select(wires=[wire])
        return None

    def _consumer(self, pointer: Pointer) -> Gizmo | None:
        begun = self.dragged(pointer) or self._clicked_once
        return self.board.gizmo_at(pointer.x, pointer.y) if begun else None

    def _wire_to(self, consumer: Gizmo) -> Connection:
        return Connection(self._producer.name if self._producer else OUTER_WALLS, consumer.name)

    def _describe(self, consumer: Gizmo) -> str:
        wire = self._wire_to(consumer)
        return " → ".join(wire) + (" (already connected)" if self.board.has_wire(wire) else "")
