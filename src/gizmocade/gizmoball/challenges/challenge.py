"""A challenge as the player gets it: what is fixed, and what is in the bin."""

import hashlib

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball.challenges.pieces import pieces_of
from gizmocade.gizmoball.edits import Batch, Delete, Disconnect
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection


def is_challenge(board: Board) -> bool:
    return bool(board.settings.terms.goals) and not board.saved_game


class Challenge:
    """Made from a board with a goal. `name` is that of a bundled one."""

    def __init__(self, board: Board, name: str = "") -> None:
        if not is_challenge(board):
            raise GizmocadeError("this board is no challenge; give it a Need or a Deliver line")
        terms = board.settings.terms
        self.name = name
        self.solution = board.copy()
        """The board as its file has it, which its maker may have left unsolved."""
        self.fixed = board.copy()
        """The board with all of the bin taken off it."""
        loose = [wire for wire in board.connections if wire.ends in terms.bin_wires]
        try:
            self.fixed.apply(Batch([Disconnect(loose), Delete(terms.bin)]))
        except EditError as error:
            reason = f"with the bin taken off this challenge, {error.reason}"
            raise EditError(reason, "put that ball in the bin too", *error.culprits) from error
        self.pieces = pieces_of(board[name] for name in terms.bin)
        self.wire_count = sum(isinstance(w, Connection) for w in board.wires - self.fixed.wires)

    @property
    def identity(self) -> str:
        """The same for any file that sets this very task, whatever its words and its solution."""
        if self.name:
            return self.name
        bare = self.fixed.copy()
        bare.configure(title="", description="")
        contents = sorted((piece.nature, piece.number) for piece in self.pieces), self.wire_count
        return hashlib.sha256(f"{format_board(bare)}{contents}".encode()).hexdigest()[:32]
