"""The rules: a board and a move give the next board.

The learning environments compile `dodge`, `turn` and `spawn` as they stand, with machine words for
sets of cells. So those use only whole numbers and tuples, and no `:=`, which numba trips on.
"""

from gizmocade.arrows.rules import arrow_motion
from gizmocade.arrows.rules.board import Board, Ending, RefusedMoveError, destination
from gizmocade.arrows.rules.dice import Dice
from gizmocade.arrows.rules.grid import Cells, Grid, Move
from gizmocade.arrows.rules.puzzle import Puzzle, Spin

STAR_POINTS = 5

Stars = tuple[Cells, Cells, Cells]  # with 1, 2 and 3 lives


def first_board(puzzle: Puzzle) -> Board:
    if puzzle.level:
        return puzzle.level.start
    grid, player = puzzle.rules.grid, puzzle.rules.first_cell
    return Board(grid, player, spawn(grid, player, (0, 0, 0, 0), 0, puzzle.dice(0)))


def play(puzzle: Puzzle, board: Board, move: Move) -> Board:
    """The board after one whole turn. Raises RefusedMoveError if the move is not allowed."""
    grid, player, arrows, stars, round_number, score, ending, flags, wanted = board
    if ending:
        raise RefusedMoveError("the game is over")
    player = destination(grid, player, move)
    here = 1 << player
    hit, points, took_star, arrows, stars = dodge(grid, here, arrows, stars)
    if hit:
        ending = Ending.HIT
    else:
        old, middle, new = stars
        if level := puzzle.level:
            arrows = arrow_motion.turn_clockwise(grid, arrows)
            arrows = level.admit(arrows, round_number, here | old | middle | new)
            flags &= ~here
            if took_star and wanted:
                wanted -= 1
            ending = level.ending(round_number, arrows, collected=not (flags or wanted))
        else:
            dice = puzzle.dice(round_number)
            arrows = turn(grid, arrows, puzzle.rules.spin == Spin.RANDOM, dice)
            arrows = spawn(grid, player, arrows, old | middle | new, dice)
            ending = Ending.SURVIVED if round_number == puzzle.last_round else None
        round_number += 1
    fields = grid, player, arrows, stars, round_number, score + points, ending, flags, wanted
    return tuple.__new__(Board, fields)  # quicker than `Board(...)`, which a search feels


def dodge(
    grid: Grid, here: Cells, arrows: arrow_motion.Arrows, stars: Stars
) -> tuple[bool, int, bool, arrow_motion.Arrows, Stars]:
    """The player arrives `here`, and the arrows fly and collide unless one of them would hit.

    Returns whether one hit, the points scored, whether a star was taken, the arrows and the stars.
    """
    standing = arrow_motion.cells_of(arrows)
    points = standing.bit_count()
    if here & standing:
        return True, points, False, arrows, stars

    old, middle, new = stars
    took_star = here & (old | middle | new) != 0
    if took_star:
        points += STAR_POINTS
    old, middle = middle & ~here, new & ~here

    flown = arrow_motion.fly(grid, arrows)
    landings = arrow_motion.cells_of(flown)
    if here & landings:
        return True, points, took_star, arrows, (old, middle, 0)
    arrows, new = arrow_motion.collide(flown)
    return False, points, took_star, arrows, (old & ~landings, middle & ~landings, new)


def turn(
    grid: Grid, arrows: arrow_motion.Arrows, at_random: bool, dice: Dice
) -> arrow_motion.Arrows:
    if at_random:
        return arrow_motion.turn_at_random(grid, arrows, dice)
    return arrow_motion.turn_clockwise(grid, arrows)


def spawn(
    grid: Grid, player: int, arrows: arrow_motion.Arrows, stars: Cells, dice: Dice
) -> arrow_motion.Arrows:
    """Add an arrow in an empty cell, if one can go there and leave the player a safe move."""
    safe = grid.reach[player] & ~arrow_motion.danger(grid, arrows)
    empty = grid.everywhere ^ (arrow_motion.cells_of(arrows) | stars | 1 << player)
    while empty:
        here = 1 << dice.one_of(empty)
        fair = fair_headings(grid, here, safe)
        if fair:
            for _ in range(dice.below(fair.bit_count())):
                fair &= fair - 1
            first = fair & -fair
            up, right, down, left = arrows
            return (
                up | here * (first == 1),
                right | here * (first == 2),
                down | here * (first == 4),
                left | here * (first == 8),
            )
        empty ^= here
    return arrows


def fair_headings(grid: Grid, here: Cells, safe: Cells) -> int:
    """A bit for each heading, clockwise from up, that points inside and spares a `safe` cell."""
    top, right, bottom, left = grid.edges
    inside = (
        (here & top == 0)
        + 2 * (here & right == 0)
        + 4 * (here & bottom == 0)
        + 8 * (here & left == 0)
    )
    spared = safe & ~here
    # A player who is already trapped has no last safe move to lose, and one landing takes one.
    if safe == 0 or spared.bit_count() > 1:
        return inside
    if spared == 0:
        return 0
    up, right, down, left = arrow_motion.fly(grid, (here, here, here, here))
    taking = (up == spared) + 2 * (right == spared) + 4 * (down == spared) + 8 * (left == spared)
    return inside & ~taking
