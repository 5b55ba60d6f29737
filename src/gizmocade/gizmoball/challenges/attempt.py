"""The board that a player works on, which refuses whatever its challenge does not allow."""

from collections.abc import Iterable
from typing import NamedTuple

from gizmocade.gizmoball.challenges.challenge import Challenge
from gizmocade.gizmoball.challenges.pieces import BinPiece, are_alike
from gizmocade.gizmoball.edits import Add, Batch, Become, Delete, Disconnect
from gizmocade.gizmoball.model.board import Board, Edit
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.parts import Thing
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection, Wire


class Attempt(Board):
    """A challenge's board as its player builds on it. It starts with the bin full."""

    def __init__(self, challenge: Challenge) -> None:
        super().__init__()
        super().apply(Become(challenge.fixed))
        self._top_rank = max(self._ranks.values(), default=0)
        self.challenge = challenge

    def apply(self, edit: Edit) -> Change:
        return super().apply(_Permitted(edit, self))

    def refusal(self, edit: Edit) -> EditError | None:
        return super().refusal(_Permitted(edit, self))

    def is_fixed(self, name: str) -> bool:
        return name in self.challenge.fixed

    @property
    def placed(self) -> list[Thing]:
        """What has been taken from the bin."""
        return [thing for thing in self if not self.is_fixed(thing.name)]

    @property
    def added_wires(self) -> set[Wire]:
        return self.wires - self.challenge.fixed.wires

    @property
    def wires_left(self) -> int:
        return self.challenge.wire_count - len(self.added_wires)

    def left_of(self, piece: BinPiece) -> int:
        return _left_of(piece, self.placed)

    def clearing(self) -> Edit:
        """The edit that puts everything back in the bin."""
        return Batch([Disconnect(self.added_wires), Delete([each.name for each in self.placed])])

    def copying(self, other: Board) -> Edit:
        """The edit that places just what another board has besides the fixed things."""
        things = [thing for thing in other if not self.is_fixed(thing.name)]
        wires = [wire for wire in other.connections if not self.challenge.fixed.has_wire(wire)]
        return Batch([self.clearing(), Add(things, wires)])


class _Permitted(NamedTuple):
    edit: Edit
    attempt: Attempt

    def plan(self, board: Board) -> Change:
        change, attempt = self.edit.plan(board), self.attempt
        if change.settings and not change.before:
            raise EditError("the settings are fixed", "use only what is in the bin")
        for name, thing in change.before.items():
            if attempt.is_fixed(name) and change.after.get(name) != thing:
                raise EditError(f"{thing} is fixed", "move only what came from the bin", thing)
        self._check_things(change)
        if any(map(attempt.challenge.fixed.has_wire, change.disconnected)) or change.settings:
            raise EditError("that wire is fixed", "remove only your own")
        if not all(isinstance(wire, Connection) for wire in change.connected):
            raise EditError("a challenge runs with no keys", "use a wire")
        if len(change.connected) - len(change.disconnected) > attempt.wires_left:
            raise EditError("no wire is left in the bin", "remove one first")
        return change

    def _check_things(self, change: Change) -> None:
        attempt = self.attempt
        coming = [thing for name, thing in change.after.items() if not attempt.is_fixed(name)]
        placed = coming + [thing for thing in attempt.placed if thing.name not in change.before]
        for thing in coming:
            piece = next((p for p in attempt.challenge.pieces if are_alike(p.sample, thing)), None)
            if piece is None and thing.name in change.before:
                raise EditError(f"{thing} cannot be resized or altered", "move or turn it", thing)
            if piece is None:
                raise EditError(f"the bin has nothing like {thing}", "use what it has", thing)
            if _left_of(piece, placed) < 0:
                raise EditError(f"no {piece.label.lower()} is left in the bin", "move one", thing)


def _left_of(piece: BinPiece, placed: Iterable[Thing]) -> int:
    return piece.number - sum(are_alike(piece.sample, thing) for thing in placed)
