"""The rules: a board and a move give the next board."""

from gizmocade.arrows.rules import arrow_motion
from gizmocade.arrows.rules.board import Board, Ending, RefusedMoveError, destination
from gizmocade.arrows.rules.dice import Dice
from gizmocade.arrows.rules.grid import HEADINGS, Cells, Grid, Move
from gizmocade.arrows.rules.puzzle import Puzzle, Spin, Start

STAR_POINTS = 5


def first_board(puzzle: Puzzle) -> Board:
    if puzzle.level:
        return puzzle.level.start
    grid = puzzle.rules.grid
    in_corner = puzzle.rules.start == Start.CORNER
    player = 0 if in_corner else grid.cell(grid.width // 2, grid.height // 2)
    return Board(grid, player, spawn(grid, player, (0, 0, 0, 0), 0, Dice(puzzle.key, 0)))


def play(puzzle: Puzzle, board: Board, move: Move) -> Board:
    """The board after one whole turn. Raises RefusedMoveError if the move is not allowed."""
    grid, player, arrows, (old, middle, new), round_number, score, ending, flags, wanted = board
    if ending:
        raise RefusedMoveError("the game is over")
    player = destination(grid, player, move)
    here = 1 << player
    standing = arrow_motion.cells_of(arrows)
    score += standing.bit_count()
    if here & standing:
        return board._replace(player_cell=player, score=score, ending=Ending.HIT)

    if here & (old | middle | new):
        score += STAR_POINTS
        wanted = max(0, wanted - 1)
    old, middle = middle & ~here, new & ~here

    flown = arrow_motion.fly(grid, arrows)
    landings = arrow_motion.cells_of(flown)
    if here & landings:
        stars = old, middle, 0
        return board._replace(player_cell=player, star_cells=stars, score=score, ending=Ending.HIT)
    arrows, new = arrow_motion.collide(flown)
    old, middle = old & ~landings, middle & ~landings

    if level := puzzle.level:
        arrows = arrow_motion.turn_clockwise(grid, arrows)
        arrows = level.admit(arrows, round_number, here | old | middle | new)
        flags &= ~here
        ending = level.ending(round_number, arrows, collected=not (flags or wanted))
    else:
        dice = Dice(puzzle.key, round_number)
        arrows = turn(grid, arrows, puzzle.rules.spin, dice)
        arrows = spawn(grid, player, arrows, old | middle | new, dice)
        ending = Ending.SURVIVED if round_number == puzzle.last_round else None
    stars = old, middle, new
    return Board(grid, player, arrows, stars, round_number + 1, score, ending, flags, wanted)


def turn(grid: Grid, arrows: arrow_motion.Arrows, spin: Spin, dice: Dice) -> arrow_motion.Arrows:
    if spin == Spin.RANDOM:
        return arrow_motion.turn_at_random(grid, arrows, dice)
    return arrow_motion.turn_clockwise(grid, arrows)


def spawn(
    grid: Grid, player: int, arrows: arrow_motion.Arrows, stars: Cells, dice: Dice
) -> arrow_motion.Arrows:
    """Add an arrow in an empty cell, if one can go there and leave the player a safe move."""
    safe = grid.reach[player] & ~arrow_motion.danger(grid, arrows)
    empty = grid.everywhere ^ (arrow_motion.cells_of(arrows) | stars | 1 << player)
    while empty:
        cell = dice.one_of(empty)
        here = 1 << cell
        others = safe & ~here
        # A player who is already trapped has no last safe move to lose.
        exits, harmless = grid.exits[cell], not safe or others.bit_count() > 1
        fair = [
            heading
            for heading in HEADINGS
            if heading in exits and (harmless or others not in (0, 1 << exits[heading]))
        ]
        if fair:
            return arrow_motion.with_arrow(arrows, cell, dice.choice(fair))
        empty ^= here
    return arrows
