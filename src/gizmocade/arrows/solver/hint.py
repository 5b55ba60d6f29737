"""The hint: the move that is likeliest to keep the player alive.

It is given the board but not the seed, so it cannot know where arrows will appear. It plays the
game forward without them, allows that a newcomer may close any cell, and so prefers places
with several ways out.
"""

from functools import cache

from gizmocade.arrows.rules import arrow_motion, moves
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.dice import Dice
from gizmocade.arrows.rules.forecast import forecast
from gizmocade.arrows.rules.grid import Cells, Move
from gizmocade.arrows.rules.puzzle import Spin

DEPTH = 7  # moves ahead
RANDOM_FUTURES = 32  # guesses at how randomly turning arrows will go
SURPRISE = 1.5  # cells that each new arrow closes
STAR_WORTH = 1e-5  # the risk of death that a star is worth
POINTS_STAR_WORTH = 0.02


def best_move(
    board: Board, spin: Spin = Spin.CLOCKWISE, *, for_points: bool = False
) -> Move | None:
    """A safe move, or None if there is none.

    Playing `for_points`, it takes some risk for a star, even for one that has yet to appear.
    """
    grid = board.grid
    guesses = RANDOM_FUTURES if spin == Spin.RANDOM else 1
    futures = [_dangers(board, spin, guess) for guess in range(guesses)]
    worth = POINTS_STAR_WORTH if for_points else STAR_WORTH
    _old, middle, new = board.star_cells
    stars = [board.starred, middle | new, new, *[0] * DEPTH]  # by the moves until then
    if for_points:
        for ahead, later in enumerate(forecast(board, None, DEPTH), 1):
            stars[ahead] = later.starred

    def ways_on(cell: int, ahead: int) -> list[tuple[float, float]]:
        """For each move that may be safe: the risk after it, and the chance that it is not."""
        ways = [way(to, ahead) for to in grid.exits[cell].values()]
        return sorted((later, deadly) for later, deadly in ways if deadly < 1)

    @cache
    def way(cell: int, ahead: int) -> tuple[float, float]:
        deadly = sum(future[ahead] >> cell & 1 for future in futures) / len(futures)
        has_star = stars[ahead] >> cell & 1
        return (risk(cell, ahead + 1) - worth * has_star if deadly < 1 else 1.0), deadly

    def risk(cell: int, ahead: int) -> float:
        """The chance of dying from here, if the player takes the best way that proves open."""
        if ahead == DEPTH:
            return 0.0
        ways = ways_on(cell, ahead)
        newcomers = ahead - (len(ways) == 1)  # the newest never takes the last safe move
        surprise = min(0.5, SURPRISE * newcomers / (grid.width * grid.height))
        total, all_closed = 0.0, 1.0
        for later, deadly in ways:
            closed = deadly + (1 - deadly) * surprise
            total += all_closed * (1 - closed) * later
            all_closed *= closed
        return total + all_closed

    return min(board.safe_moves, key=lambda move: way(board.moves[move], 0), default=None)


def _dangers(board: Board, spin: Spin, guess: int) -> list[Cells]:
    """The deadly cells on each of the next moves, if no arrow were to appear."""
    grid, arrows, dice = board.grid, board.arrow_cells, Dice(b"hint", guess)
    dangers = []
    for _ in range(DEPTH):
        dangers.append(arrow_motion.danger(grid, arrows))
        arrows, _met = arrow_motion.collide(arrow_motion.fly(grid, arrows))
        arrows = moves.turn(grid, arrows, spin == Spin.RANDOM, dice)
    return dangers
