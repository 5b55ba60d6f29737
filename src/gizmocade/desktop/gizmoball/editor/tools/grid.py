"""Placing the grid's gizmos, and balls."""

from gizmocade.core.text import counted
from gizmocade.desktop.gizmoball.editor.editing import handles
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Gesture, Tool
from gizmocade.desktop.gizmoball.editor.geometry import arranging
from gizmocade.desktop.gizmoball.editor.geometry.arranging import Cell
from gizmocade.desktop.gizmoball.editor.tools.edit_gesture import EditGesture, Proposal
from gizmocade.desktop.input.labels import key_label
from gizmocade.gizmoball.edits import Add, Replace
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import Kind
from gizmocade.gizmoball.model.parts import (
    Ball,
    Gizmo,
)


class GizmoTool(Tool):
    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.label, self.shortcut = kind.label, kind.shortcut
        how = "Drag to size it." if kind.resizable else "Drag for a row, with Shift for a block."
        self.advice = f"{kind.description}. {how}"
        self._turns = 0

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        return state.ghosts_of(Add([self._gizmo(state.board, pointer)]))

    def press(self, state: EditorState, pointer: Pointer) -> Gesture:
        gizmo = self._gizmo(state.board, pointer)
        if self.kind.resizable:
            return SizeGesture(state, pointer, gizmo, pointer.cell)
        return PaintGesture(state, pointer, gizmo)

    def turn(self, degrees: float) -> bool:
        if self.kind.rotates:
            self._turns = (self._turns + int(degrees / 90)) % 4
        return self.kind.rotates

    def _gizmo(self, board: Board, pointer: Pointer) -> Gizmo:
        kind = self.kind
        x, y = pointer.corner_for(kind.side, kind.side)
        if 0 <= pointer.x < board.width and 0 <= pointer.y < board.height:
            x = min(max(x, 0), board.width - kind.side)
            y = min(max(y, 0), board.height - kind.side)
        return Gizmo(kind, board.fresh_name(kind.prefix), x, y, self._turns)


class BallTool(Tool):
    label, shortcut = "Ball", "B"

    def __init__(self) -> None:
        freely = key_label("Ctrl+click")
        self.advice = f"Click to place a ball, and drag to aim it. {freely} turns snapping off."

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        return state.ghosts_of(Add([self._ball(state.board, pointer)]))

    def press(self, state: EditorState, pointer: Pointer) -> Gesture:
        return AimGesture(state, pointer, self._ball(state.board, pointer))

    def _ball(self, board: Board, pointer: Pointer) -> Ball:
        return Ball(board.fresh_name("B"), pointer.snapped(pointer.x), pointer.snapped(pointer.y))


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

    def turn(self, degrees: float) -> None:
        self._first = arranging.turned(self._first, int(degrees / 90))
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
