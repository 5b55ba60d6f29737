"""The headless session. Live play, undo, saves, replays and the pipe all step this."""

from collections.abc import Sequence
from dataclasses import dataclass

from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.rules.moves import first_board, play
from gizmocade.arrows.rules.puzzle import Puzzle
from gizmocade.arrows.rules.turn import Turn
from gizmocade.core.session import checksum_of
from gizmocade.core.timeline import Timeline


@dataclass(slots=True)
class Session:
    puzzle: Puzzle
    board: Board
    ticks: int = 0  # turns played

    @classmethod
    def start(cls, puzzle: Puzzle) -> "Session":
        return cls(puzzle, first_board(puzzle))

    @property
    def over(self) -> bool:
        return self.board.over

    def step(self, moves: Sequence[Move] = (), /) -> Turn | None:
        """Play a turn with the last of `moves`, or stay if there is none. None after the end.

        A move off the grid raises RefusedMoveError and changes nothing.
        """
        before = self.board
        if before.ending:
            return None
        self.board = play(self.puzzle, before, moves[-1] if moves else Move.STAY)
        self.ticks += 1
        return Turn(before, self.board)

    def copy(self) -> "Session":
        return Session(self.puzzle, self.board, self.ticks)

    def checksum(self) -> str:
        return checksum_of(self.puzzle.id.encode(), repr(self.board).encode())


def timeline_of(puzzle: Puzzle, moves: Sequence[Move] = ()) -> Timeline[Session, Move]:
    """A timeline before the first of some moves. It keeps every board, so undo plays nothing.

    It ends where the game does. A move off the grid raises RefusedMoveError.
    """
    board, later = (start := Session.start(puzzle)).board, []
    for tick, move in enumerate(moves, 1):  # quicker than steps, which a long save feels
        if board.ending:
            break
        later.append(Session(puzzle, board := play(puzzle, board, move), tick))
    inputs = enumerate(moves[: len(later)], 1)
    return Timeline(start, inputs, len(later), spacing=1, thinning=False, checkpoints=later)
