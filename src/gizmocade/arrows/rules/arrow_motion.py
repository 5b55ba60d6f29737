"""How the arrows move and turn, all at once. Like `moves`, this is also compiled."""

from gizmocade.arrows.rules.dice import Dice
from gizmocade.arrows.rules.grid import HEADINGS, Cells, Grid, Move

Arrows = tuple[Cells, Cells, Cells, Cells]  # by heading: up, right, down, left


def cells_of(arrows: Arrows) -> Cells:
    up, right, down, left = arrows
    return up | right | down | left


def with_arrow(arrows: Arrows, cell: int, heading: Move) -> Arrows:
    grown = list(arrows)
    grown[HEADINGS.index(heading)] |= 1 << cell
    up, right, down, left = grown
    return up, right, down, left


def fly(grid: Grid, arrows: Arrows) -> Arrows:
    """Move each arrow one cell. None points outside, so no bit wraps into the next row."""
    up, right, down, left = arrows
    return up >> grid.width, right << 1, down << grid.width, left >> 1


def danger(grid: Grid, arrows: Arrows) -> Cells:
    """Where a move ends the game: on an arrow, or where one is about to land."""
    up, right, down, left = fly(grid, arrows)
    return cells_of(arrows) | up | right | down | left


def collide(arrows: Arrows) -> tuple[Arrows, Cells]:
    """The arrows that are alone in their cell, and the cells where two or more met."""
    up, right, down, left = arrows
    met = (up | down) & (right | left) | up & down | right & left
    if not met:
        return arrows, 0
    clear = ~met
    return (up & clear, right & clear, down & clear, left & clear), met


def turn_clockwise(grid: Grid, arrows: Arrows) -> Arrows:
    """A quarter turn, and on while an arrow that has just landed points outside."""
    top_edge, right_edge, bottom_edge, left_edge = grid.edges
    right, down, left, up = arrows
    right |= up & top_edge
    down |= right & right_edge
    left |= down & bottom_edge
    up |= left & left_edge
    return up & ~top_edge, right & ~right_edge, down & ~bottom_edge, left & ~left_edge


def turn_at_random(grid: Grid, arrows: Arrows, dice: Dice) -> Arrows:
    """Each arrow takes one of the other headings that point inside, all equally likely."""
    count = grid.width * grid.height
    top_edge, right_edge, bottom_edge, left_edge = grid.edges
    was_up, was_right, was_down, was_left = arrows
    up = right = down = left = 0
    waiting = cells_of(arrows)
    while waiting:
        high, low = dice.bits(count), dice.bits(count)  # two bits a cell choose a heading
        up |= waiting & ~(high | low | top_edge | was_up)
        right |= waiting & low & ~(high | right_edge | was_right)
        down |= waiting & high & ~(low | bottom_edge | was_down)
        left |= waiting & high & low & ~(left_edge | was_left)
        waiting &= ~(up | right | down | left)
    return up, right, down, left
