"""Placing a part with a click, and shaping it with the same drag."""

from gizmocade.desktop.gizmoball.editor.editing.part_handles import handles_of, measurements
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.snapping import Snapper
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Gesture, Tool
from gizmocade.desktop.gizmoball.editor.geometry import arcs
from gizmocade.desktop.gizmoball.editor.geometry.ends import ends_of
from gizmocade.desktop.gizmoball.editor.geometry.symmetry import with_mirrored_key
from gizmocade.desktop.gizmoball.editor.tools.edit_gesture import EditGesture, Proposal
from gizmocade.gizmoball.edits import Add
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.keys import key_code
from gizmocade.gizmoball.model.parameters import BOUNCE
from gizmocade.gizmoball.model.pinball.free_kinds import ARC, FLIPPER, PLUNGER, POST
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import Outline, PartKind
from gizmocade.gizmoball.model.shapes import Point
from gizmocade.gizmoball.model.wires import KeyConnection

USUAL_KEYS = {FLIPPER: "Left", PLUNGER: "Space"}
"""What a new part is bound to, so that it works at once. A right flipper gets the mirrored key."""
SHORTCUTS = {POST: "O", FLIPPER: "J"}
NEW_ARC_SWEEP = 90


class PartTool(Tool):
    fills_cells = False

    def __init__(self, kind: PartKind) -> None:
        self.kind = kind
        self.label, self.shortcut = kind.label, SHORTCUTS.get(kind, "")
        self._sample = Part(kind, kind.prefix, kind.sample)
        how = "Click, or drag to shape it." if handles_of(self._sample, 1) else "Click to place it."
        self.advice = f"{kind.description}. {how}"

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        snapper = Snapper(state)
        at = snapper.point(pointer)
        preview = state.ghosts_of(adding(self._part(state, at)))
        return preview._replace(joints=snapper.marks([at]))

    def press(self, state: EditorState, pointer: Pointer) -> Gesture:
        at = Snapper(state).point(pointer)
        return PlaceGesture(state, pointer, self._part(state, at), at)

    def turn(self, degrees: float) -> bool:
        self._sample = self._sample.turned(degrees, 0, 0)
        return True

    def mirror(self) -> bool:
        self._sample = self._sample.mirrored(0)
        return True

    def _part(self, state: EditorState, at: Point) -> Part:
        part = new_part(state.board, self.kind)._replace(geometry=self._sample.geometry)
        if self.kind is FLIPPER and at[0] > (state.axis or state.board.width / 2):
            part = part.mirrored(0)  # so that it points at the middle
        return part.moved(*at)


class PlaceGesture(EditGesture):
    """A drag draws a line or an arc from end to end, and pulls any other part's first handle."""

    def __init__(self, state: EditorState, start: Pointer, part: Part, at: Point) -> None:
        super().__init__(state, start)
        self.label = f"Place {part.kind.label.lower()}"
        self._part, self._at = part, at
        self._snapper = Snapper(state)

    def target(self, pointer: Pointer) -> Part:
        part, snapper = self._part, self._snapper
        if not self.dragged(pointer):
            return part
        if part.kind.outline in (Outline.LINE, Outline.ARC):
            onward = next((end.onward for end in snapper.ends_near(*self._at)), None)
            end = snapper.point(pointer, self._at, onward)
            if part.kind is not ARC:
                return part._replace(geometry=arcs.rounded(*self._at, *end))
            sweep = NEW_ARC_SWEEP if onward is None else arcs.tangent_sweep(self._at, onward, end)
            return arcs.bent(part, self._at, end, sweep)
        if own := handles_of(part, pointer.scale):
            return own[0].reshape(snapper, pointer)[0]
        return part.with_points([snapper.point(pointer)])

    def propose(self, pointer: Pointer) -> Proposal:
        part = self.target(pointer)
        joints = self._snapper.marks(end.at for end in ends_of(part))
        return Proposal(adding(part), [part], measurements(part), joints)

    def turn(self, degrees: float) -> None:
        self._part = self._part.turned(degrees, *self._at)


def new_part(board: Board, kind: PartKind) -> Part:
    """Walls and arcs bounce as the board's outer walls do, which on a table is very little."""
    part = Part(kind, board.fresh_name(kind.prefix), kind.sample)
    bounce = board.settings.wall_bounce
    differs = kind in arcs.BENDABLE and bounce != kind.parameters[BOUNCE]
    return part.with_parameters(bounce=bounce) if differs else part


def adding(part: Part) -> Add:
    if not (code := key_code(USUAL_KEYS.get(part.kind, ""))):
        return Add([part])
    key = KeyConnection(code, True, part.name)
    return Add([part], [with_mirrored_key(key) if part.kind is FLIPPER and part.swing > 0 else key])
