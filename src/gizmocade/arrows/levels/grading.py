"""How hard a level is: how far ahead one must look to solve it, and how much luck can do.

A generated level depends on every comparison here, so chances are added up as whole numbers:
Python's versions do not all add floats alike.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gizmocade.arrows.levels.solver import NEVER, Positions
from gizmocade.arrows.rules.board import Board, Ending
from gizmocade.arrows.rules.grid import members
from gizmocade.arrows.rules.level import ArrowsLevel, Goal, Grade

SHARES = 60  # which any number of moves, from one to five, divides
PRIZE = 100  # a flag or a star, in steps towards one


class LevelRating(NamedTuple):
    grade: Grade
    shortest: int  # solution, in moves


LEAST_FORESIGHT = {Grade.EASY: 0, Grade.MEDIUM: 4, Grade.HARD: 6, Grade.EXPERT: 8}


def grade_for(foresight: int) -> Grade:
    return [grade for grade, least in LEAST_FORESIGHT.items() if foresight >= least][-1]


@lru_cache(maxsize=128)
def rating(level: ArrowsLevel) -> LevelRating:
    positions = Positions(level)
    return LevelRating(grade_for(foresight(positions)), positions.needed[0])


def luck(positions: Positions) -> float:
    """The chance that safe moves, chosen at random, solve it."""
    return _chance(positions, [0] * len(positions.boards))


def foresight(positions: Positions) -> int:
    """How many moves ahead a player must look to solve it at least half of the time.

    That player takes the move which leads to the best-looking position so far ahead.
    """
    looks = [_look(positions.level, board) for board in positions.boards]
    onward = [tuple(ways.values()) for ways in positions.ways]
    ends = [look if b.over else -NEVER for look, b in zip(looks, positions.boards, strict=True)]
    for moves in range(1, positions.level.moves):
        if 2 * _chance(positions, looks) >= 1:
            return moves
        look_of = looks.__getitem__
        looks = [max(map(look_of, w)) if w else end for w, end in zip(onward, ends, strict=True)]
    return positions.level.moves


def _look(level: ArrowsLevel, board: Board) -> int:
    """How good a position seems at a glance."""
    if board.ending:
        return NEVER if board.ending is Ending.SOLVED else -NEVER
    if level.goal is Goal.CLEAR:
        return -board.arrow_count
    targets = members(board.starred if board.stars_wanted else board.flags)
    steps = min((board.grid.steps(board.player_cell, t) for t in targets), default=PRIZE // 2)
    return -PRIZE * (board.flags.bit_count() + board.stars_wanted) - steps


def _chance(positions: Positions, looks: Sequence[int]) -> float:
    """That of a player who takes any of the safe moves that look best."""
    whole: int = SHARES**positions.level.moves
    shares, solved = {0: whole}, 0
    while shares:
        later: dict[int, int] = {}
        for number, share in shares.items():
            if not positions.needed[number]:
                solved += share
            elif positions.needed[number] < NEVER:
                ways = positions.ways[number].values()
                best = max(looks[after] for after in ways)
                taken = [after for after in ways if looks[after] == best]
                for after in taken:
                    later[after] = later.get(after, 0) + share // len(taken)
        shares = later
    return solved / whole
