"""Where the arrows will be, as far as that can be seen from the board."""

from collections.abc import Iterator

from gizmocade.arrows.rules import arrow_motion
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.level import ArrowsLevel


def forecast(board: Board, level: ArrowsLevel | None, moves: int) -> Iterator[Board]:
    """The next boards, if the arrows turn clockwise and the player is in nobody's way.

    A level's arrivals are in it. Those that the dice bring are not.
    """
    grid, player, arrows, (old, middle, new), first, score, _ending, flags, wanted = board
    for round_number in range(first, first + moves):
        flown = arrow_motion.fly(grid, arrows)
        spared = ~arrow_motion.cells_of(flown)
        old, middle = middle & spared, new & spared
        arrows, new = arrow_motion.collide(flown)
        arrows = arrow_motion.turn_clockwise(grid, arrows)
        if level:
            arrows = level.admit(arrows, round_number, old | middle | new)
        stars = old, middle, new
        yield Board(grid, player, arrows, stars, round_number + 1, score, None, flags, wanted)
