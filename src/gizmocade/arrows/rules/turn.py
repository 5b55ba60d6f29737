"""What happened between two boards, for front ends to turn into motion and sound."""

from typing import NamedTuple

from gizmocade.arrows.rules.board import Arrow, Board, Ending, Star


class Flight(NamedTuple):
    arrow: Arrow
    lands_as: Arrow | None  # moved and turned; None if it hit an arrow or the player


class Turn(NamedTuple):
    flights: list[Flight]
    bursts: list[Star]  # made by collisions
    taken: Star | None
    newcomer: Arrow | None


def turn_between(before: Board, after: Board) -> Turn:
    taken = next((star for star in before.stars if star.cell == after.player_cell), None)
    if after.ending is Ending.HIT:
        landed = [arrow for arrow in after.hit_by if arrow.cell != after.player_cell]
        return Turn([Flight(arrow, None) for arrow in landed], [], taken, None)
    unexplained = {arrow.cell: arrow for arrow in after.arrows}
    flights = [
        Flight(arrow, unexplained.pop(arrow.moved(arrow.heading).cell, None))
        for arrow in before.arrows
    ]
    bursts = [star for star in after.stars if star.life == len(after.star_cells)]
    return Turn(flights, bursts, taken, next(iter(unexplained.values()), None))
