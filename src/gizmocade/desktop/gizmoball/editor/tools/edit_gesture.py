"""The base of the gestures that show their edit on the board as it is dragged."""

from abc import abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.state import Gesture
from gizmocade.desktop.gizmoball.editor.geometry.arranging import Cell
from gizmocade.gizmoball.model.board import Edit
from gizmocade.gizmoball.model.parts import (
    Thing,
)
from gizmocade.gizmoball.model.shapes import Point
from gizmocade.gizmoball.model.value_checks import EditError


class Proposal(NamedTuple):
    edit: Edit
    ghosts: Collection[Thing] = ()
    """To show in red if the edit is refused."""
    note: str = ""
    joints: Collection[Point] = ()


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
            edit, ghosts, note, joints = self.propose(pointer)
            try:
                self.state.document.attempt(self.state.on_both_sides(edit))
            except EditError as error:
                self._preview = Preview(ghosts, refusal=error)
            else:
                self._preview = Preview(note=note, joints=joints)
                if added := self.state.document.attempted.new_ranks:
                    placed = (ghost.name for ghost in ghosts if ghost.name in added)  # not twins
                    self.state.select(placed, by_edit=True)
        return self._preview

    def finish(self, pointer: Pointer) -> None:
        if not self.state.document.keep(self.label):
            self.state.restore_selection()

    def cell_on_board(self, pointer: Pointer, side: int = 1) -> Cell:
        """The nearest place where a box of this side is inside the walls."""
        x, y = pointer.corner_for(side, side)
        return min(max(x, 0), self.board.width - side), min(max(y, 0), self.board.height - side)
