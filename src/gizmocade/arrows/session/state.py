"""A game as its puzzle and its moves. Live play, saves and replays all go through this."""

from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.rules.moves import first_board, play
from gizmocade.arrows.rules.puzzle import Puzzle
from gizmocade.core.errors import GizmocadeError

MOVES_BY_LETTER = {move[0]: move for move in Move}


class Timeline:
    """Every board so far, and the place among them at which the player stands."""

    def __init__(self, puzzle: Puzzle, letters: str = "") -> None:
        """Start at the end of the moves that `letters` spells, one of "urdls" for each."""
        self.puzzle = puzzle
        self.letters = letters
        self.boards = [first_board(puzzle)]
        for letter in letters:
            if letter not in MOVES_BY_LETTER:
                raise GizmocadeError(f"{letter!r} is not a move")
            self.boards.append(play(puzzle, self.boards[-1], MOVES_BY_LETTER[letter]))
        self.position = len(letters)

    @property
    def board(self) -> Board:
        return self.boards[self.position]

    @property
    def at_end(self) -> bool:
        return self.position == len(self.letters)

    def play(self, move: Move) -> None:
        """Move on from here, forgetting any moves that were undone."""
        after = play(self.puzzle, self.board, move)
        self.letters = self.letters[: self.position] + move[0]
        self.position += 1
        self.boards[self.position :] = [after]

    def seek(self, position: int) -> bool:
        """Go as near to a position as there is. Returns whether that changed anything."""
        before, self.position = self.position, max(0, min(position, len(self.letters)))
        return self.position != before
