"""What happened in a turn, for front ends to turn into motion and sound."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gizmocade.arrows.rules.board import Arrow, Board, Ending, Star


class Flight(NamedTuple):
    arrow: Arrow
    lands_as: Arrow | None  # moved and turned; None if it hit an arrow or the player


@dataclass
class Turn:
    """Each event is worked out when it is asked for, so a turn that nobody sees costs nothing."""

    before: Board
    after: Board

    @cached_property
    def flights(self) -> list[Flight]:
        after = self.after
        if after.ending is Ending.HIT:
            return [Flight(a, None) for a in after.hit_by if a.cell != after.player_cell]
        landed = {arrow.cell: arrow for arrow in after.arrows}
        return [Flight(a, landed.get(a.moved(a.heading).cell)) for a in self.before.arrows]

    @cached_property
    def bursts(self) -> list[Star]:
        """The stars that collisions made."""
        return [star for star in self.after.stars if star.life == len(self.after.star_cells)]

    @cached_property
    def taken(self) -> Star | None:
        return next((s for s in self.before.stars if s.cell == self.after.player_cell), None)

    @property
    def flag_reached(self) -> bool:
        return self.before.flags != self.after.flags

    @cached_property
    def newcomer(self) -> Arrow | None:
        if self.after.ending is Ending.HIT:
            return None
        flown = {flight.lands_as for flight in self.flights}
        return next((arrow for arrow in self.after.arrows if arrow not in flown), None)
