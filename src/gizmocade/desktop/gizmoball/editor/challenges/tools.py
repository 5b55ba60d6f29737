"""The editor's state and tools as a player has them: only what came from the bin can be taken."""

from collections.abc import Iterable

from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.desktop.gizmoball.editor.editing import handles, picking
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Gesture, Tool
from gizmocade.desktop.gizmoball.editor.geometry import arranging
from gizmocade.desktop.gizmoball.editor.tools.edit_gesture import EditGesture, Proposal
from gizmocade.desktop.gizmoball.editor.tools.selecting import BandGesture, SelectTool
from gizmocade.desktop.gizmoball.editor.tools.shaping import MoveGesture
from gizmocade.desktop.gizmoball.editor.tools.wiring import WireTool
from gizmocade.gizmoball.challenges.attempt import Attempt
from gizmocade.gizmoball.challenges.mentions import name_words
from gizmocade.gizmoball.challenges.pieces import BinPiece
from gizmocade.gizmoball.edits import Add
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing
from gizmocade.gizmoball.model.wires import Wire


class AttemptState(EditorState):
    """The editor's state in a challenge, where only the player's own things can be changed.

    Of the fixed things only a lone ball is ever selected, to show its path.
    """

    reshapes = False

    def __init__(self, document: Document, attempt: Attempt) -> None:
        super().__init__(document, MoveTool(attempt))
        self.attempt = attempt

    def select(
        self, names: Iterable[str] = (), wires: Iterable[Wire] = (), *, by_edit: bool = False
    ) -> None:
        names = list(names)
        if len(names) != 1 or names[0] not in self.attempt.challenge.fixed.balls:
            names = [name for name in names if not self.attempt.is_fixed(name)]
        super().select(names, wires, by_edit=by_edit)


class MoveTool(SelectTool):
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        if grip := handles.grip_at(state, pointer):
            return Preview(note=grip.note)
        thing = self._thing_at(state, pointer)
        if thing and not self._attempt.is_fixed(thing.name):
            return Preview(outlined=[thing])
        if pointer.arrow or not thing:
            return Preview(wires=pointer.arrow)
        return Preview(note=f"{name_words(thing.name)} (fixed)")

    def press(self, state: EditorState, pointer: Pointer) -> Gesture | None:
        if handles.grip_at(state, pointer):
            return super().press(state, pointer)
        thing = self._thing_at(state, pointer)
        if thing and not self._attempt.is_fixed(thing.name):
            if pointer.shift or thing.name not in state.names:
                state.select({thing.name, *(state.names if pointer.shift else ())})
            return MoveGesture(state, pointer, thing, thing)
        if isinstance(thing, Ball):
            state.select([thing.name])
        else:
            state.select(wires=pointer.arrow)
        return BandGesture(state, pointer, frozenset())

    def _thing_at(self, state: EditorState, pointer: Pointer) -> Thing | None:
        """The player's own comes first, and fixed artwork is only a backdrop."""
        stack, is_fixed = picking.stack_at(state, pointer), self._attempt.is_fixed
        things = (each for each in stack if not (is_fixed(each.name) and picking.is_artwork(each)))
        return min(things, key=lambda thing: is_fixed(thing.name), default=None)


class BinWireTool(WireTool):
    advice = "Drag from what is hit to what that should trigger."

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    @property
    def left(self) -> int:
        return self._attempt.wires_left


class PieceTool(Tool):
    """Places one sort of thing from the bin."""

    def __init__(self, attempt: Attempt, piece: BinPiece, shortcut: str) -> None:
        self._attempt, self._piece = attempt, piece
        self.label, self.shortcut = printable(piece.label), shortcut
        sample = piece.sample
        self.kind = None if isinstance(sample, Ball) else sample.kind
        self.ball = sample if isinstance(sample, Ball) else None
        about = f"A ball of mass {sample.mass:g}" if isinstance(sample, Ball) else ""
        self.advice = f"{self.kind.description if self.kind else about}. Click to place it."

    @property
    def left(self) -> int:
        return self._attempt.left_of(self._piece)

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        return state.ghosts_of(Add([self.thing_at(pointer)]))

    def press(self, state: EditorState, pointer: Pointer) -> Gesture:
        return CarryGesture(state, pointer, self)

    def turn(self, degrees: float) -> bool:
        sample = self._piece.sample
        if not isinstance(sample, Gizmo):
            sample = sample.turned(degrees, 0, 0)
        elif sample.kind.rotates:
            sample = arranging.turned(sample, int(degrees / 90))
        self._piece = self._piece._replace(sample=sample)
        return True

    def mirror(self) -> bool:
        sample = self._piece.sample
        if not isinstance(sample, Gizmo):
            self._piece = self._piece._replace(sample=sample.mirrored(0))
        return not isinstance(sample, Gizmo)

    def thing_at(self, pointer: Pointer) -> Thing:
        thing = self._piece.named_for(self._attempt)
        if isinstance(thing, Gizmo):
            return thing.moved(*pointer.corner_for(thing.width, thing.height))
        return thing.moved(pointer.snapped(pointer.x), pointer.snapped(pointer.y))


class CarryGesture(EditGesture):
    """A piece from the bin follows the pointer until it is let go."""

    def __init__(self, state: EditorState, start: Pointer, tool: PieceTool) -> None:
        super().__init__(state, start)
        self._tool = tool
        self.label = f"Place {tool.label.lower()}"

    def target(self, pointer: Pointer) -> Thing:
        return self._tool.thing_at(pointer)._replace(name="")  # its last place holds a name

    def propose(self, pointer: Pointer) -> Proposal:
        thing = self._tool.thing_at(pointer)
        return Proposal(Add([thing]), [thing])


BinTool = PieceTool | BinWireTool


def bin_tools(attempt: Attempt) -> list[BinTool]:
    challenge = attempt.challenge
    tools: list[BinTool] = [
        PieceTool(attempt, piece, str(number) if number < 10 else "")
        for number, piece in enumerate(challenge.pieces, 1)
    ]
    return [*tools, BinWireTool(attempt)] if challenge.wire_count else tools
