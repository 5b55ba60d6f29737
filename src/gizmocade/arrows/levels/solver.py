"""Every position that a level can reach, which proves whether and how soon it can be solved."""

from functools import cached_property

from gizmocade.arrows.rules.board import Board, Ending
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.rules.level import ArrowsLevel
from gizmocade.arrows.rules.moves import play
from gizmocade.arrows.rules.puzzle import Puzzle

NEVER = 1_000_000  # moves, from a position that cannot be solved


class Positions:
    """Found breadth first, by the game's own rules. Position 0 is `start`, or the level's."""

    def __init__(self, level: ArrowsLevel, start: Board | None = None) -> None:
        self.level = level
        self.boards = [start or level.start]
        self.ways: list[dict[Move, int]] = []  # from each: its safe moves, and where they lead
        puzzle, numbers = Puzzle.of_level(level), dict[object, int]()
        for board in self.boards:  # which grows
            ways = {}
            for move in board.safe_moves:
                after = play(puzzle, board, move)
                key = after[1:5], after.flags, after.stars_wanted  # the score decides nothing
                ways[move] = number = numbers.setdefault(key, len(self.boards))
                if number == len(self.boards):
                    self.boards.append(after)
            self.ways.append(ways)

    @cached_property
    def needed(self) -> list[int]:
        """For each position, the fewest moves that solve it, or NEVER."""
        needed = [0 if board.ending is Ending.SOLVED else NEVER for board in self.boards]
        for number in reversed(range(len(needed))):
            for after in self.ways[number].values():
                needed[number] = min(needed[number], needed[after] + 1)
        return needed

    @property
    def solvable(self) -> bool:
        return self.needed[0] < NEVER

    def solution(self) -> list[Move]:
        """A shortest one, or no moves if there is none."""
        moves, number = [], 0
        while 0 < self.needed[number] < NEVER:
            move, number = min(self.ways[number].items(), key=lambda way: self.needed[way[1]])
            moves.append(move)
        return moves


def solve(level: ArrowsLevel) -> list[Move]:
    """A shortest solution, or no moves if there is none."""
    return Positions(level).solution()
