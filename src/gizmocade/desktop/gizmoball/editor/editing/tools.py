"""The tools of the palette."""

from gizmocade.desktop.gizmoball.editor.editing import gestures, handles
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Gesture, Tool
from gizmocade.desktop.input.labels import key_label
from gizmocade.gizmoball.edits import Add, Disconnect
from gizmocade.gizmoball.fileformat.clipboard import Clip
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import KINDS, Kind
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing, Wire

BALL_REACH = 6  # px from its centre within which a ball is hit, however small it is drawn
WALL_REACH = 6  # px inside the outer walls that count as on them


class SelectTool(Tool):
    label, shortcut = "Select", "V"
    advice = "Click or drag a box to select; Shift adds. Drag the selection to move it."

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        if handles.handle_at(state.only, pointer):
            return Preview(note="Drag to aim" if isinstance(state.only, Ball) else "Drag to resize")
        return _highlight(state.board, pointer)

    def press(self, state: EditorState, pointer: Pointer) -> Gesture | None:
        if (only := state.only) and (handle := handles.handle_at(only, pointer)):
            if isinstance(only, Ball):
                return gestures.AimGesture(state, pointer, only)
            assert isinstance(only, Gizmo)
            left, top, right, bottom = only.box
            fixed = (
                right - 1 if handle[0] == left else left,
                bottom - 1 if handle[1] == top else top,
            )
            return gestures.SizeGesture(state, pointer, only, fixed)
        thing, wires = under(state.board, pointer)
        if thing and pointer.shift:
            state.select(state.names ^ {thing.name})
        elif thing:
            if thing.name not in state.names:
                state.select([thing.name])
            return gestures.MoveGesture(state, pointer, thing)
        else:
            if wires or not pointer.shift:
                state.select(wires=state.wires ^ wires if pointer.shift else wires)
            return gestures.BandGesture(state, pointer)
        return None


class EraseTool(Tool):
    label, shortcut = "Erase", "E"
    advice = "Click a gizmo, a ball, an arrow or a key to remove it, or drag over many."

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        return _highlight(state.board, pointer)

    def press(self, state: EditorState, pointer: Pointer) -> Gesture | None:
        _, wires = under(state.board, pointer)
        if wires:
            state.do("Disconnect", Disconnect(wires))
            return None
        return gestures.EraseGesture(state, pointer)


class WireTool(Tool):
    label, shortcut = "Wire", "W"
    advice = "Drag from a gizmo, or the outer walls, to the gizmo that a hit on it should trigger."

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        if gizmo := state.board.gizmo_at(pointer.x, pointer.y):
            return Preview(outlined=[gizmo])
        return Preview(walls=True, note="Outer walls") if _on_walls(state, pointer) else Preview()

    def press(self, state: EditorState, pointer: Pointer) -> Gesture | None:
        gizmo = state.board.gizmo_at(pointer.x, pointer.y)
        if gizmo or _on_walls(state, pointer):
            return gestures.WireGesture(state, pointer, gizmo)
        state.select(wires=pointer.badge or pointer.arrow)
        return None


class KeyTool(Tool):
    label, shortcut = "Bind key", "K"
    advice = "Click a gizmo, then press the key that should trigger it."

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        gizmo = state.board.gizmo_at(pointer.x, pointer.y)
        return Preview(outlined=[gizmo] if gizmo else [])

    def press(self, state: EditorState, pointer: Pointer) -> None:
        if gizmo := state.board.gizmo_at(pointer.x, pointer.y):
            state.select([gizmo.name])
            state.key_wanted.emit()


class GizmoTool(Tool):
    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.label, self.shortcut = kind.label, kind.shortcut
        how = "Drag to size it." if kind.resizable else "Drag for a row, with Shift for a block."
        self.advice = f"{kind.description}. {how}"
        self._turns = 0

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        return _ghosts(state.board, Add([self._gizmo(state.board, pointer)]))

    def press(self, state: EditorState, pointer: Pointer) -> Gesture:
        gizmo = self._gizmo(state.board, pointer)
        if self.kind.resizable:
            return gestures.SizeGesture(state, pointer, gizmo, pointer.cell)
        return gestures.PaintGesture(state, pointer, gizmo)

    def turn(self, turns: int) -> bool:
        if self.kind.rotates:
            self._turns = (self._turns + turns) % 4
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
        return _ghosts(state.board, Add([self._ball(state.board, pointer)]))

    def press(self, state: EditorState, pointer: Pointer) -> Gesture:
        return gestures.AimGesture(state, pointer, self._ball(state.board, pointer))

    def _ball(self, board: Board, pointer: Pointer) -> Ball:
        return Ball(board.fresh_name("B"), pointer.snapped(pointer.x), pointer.snapped(pointer.y))


class PasteTool(Tool):
    """Holds what was pasted until it is put down."""

    label, shortcut = "Paste", ""
    advice = "Click, or use the arrow keys and Enter, to put it down."

    def __init__(self, clip: Clip) -> None:
        self._clip = clip
        self._last_corner: tuple[int, int] | None = None

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        corner = self._corner(state.board, pointer)
        if corner == self._last_corner and state.preview.ghosts:  # a large clip is slow to check
            return state.preview
        self._last_corner = corner
        return _ghosts(state.board, self._clip.paste(state.board, *corner))

    def press(self, state: EditorState, pointer: Pointer) -> None:
        edit = self._clip.paste(state.board, *self._corner(state.board, pointer))
        if state.do("Paste", edit):
            state.take(state.usual_tool)
            state.select(thing.name for thing in edit.things)

    def _corner(self, board: Board, pointer: Pointer) -> tuple[int, int]:
        left, top, right, bottom = self._clip.box
        width, height = right - left, bottom - top
        x, y = pointer.corner_for(width, height)
        return max(min(x, board.width - width), 0), max(min(y, board.height - height), 0)


def palette_tools() -> list[Tool]:
    """In the palette's order. The first is the usual one."""
    placing = [*map(GizmoTool, KINDS), BallTool()]
    return [SelectTool(), EraseTool(), *placing, WireTool(), KeyTool()]


def under(board: Board, pointer: Pointer) -> tuple[Thing | None, frozenset[Wire]]:
    """What the pointer is on. Badges lie over things, and arrows under them."""
    if pointer.badge:
        return None, pointer.badge
    x, y, reach = pointer.x, pointer.y, min(BALL_REACH / pointer.scale, 0.5)
    near = board.balls_in((x - reach, y - reach, x + reach, y + reach))
    thing = board.thing_at(x, y) or min(
        near, key=lambda ball: pointer.pixels_from(ball.x, ball.y), default=None
    )
    return thing, frozenset() if thing else pointer.arrow


def _highlight(board: Board, pointer: Pointer) -> Preview:
    thing, wires = under(board, pointer)
    return Preview(outlined=[thing] if thing else [], wires=wires)


def _ghosts(board: Board, edit: Add) -> Preview:
    refusal = board.refusal(edit)
    return Preview(edit.things, None if refusal else edit, refusal)


def _on_walls(state: EditorState, pointer: Pointer) -> bool:
    x, y, board = pointer.x, pointer.y, state.board
    return min(x, y, board.width - x, board.height - y) * pointer.scale < WALL_REACH
