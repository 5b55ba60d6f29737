"""Riding in straight lines. To the search a staircase is as good, but it looks like a fault."""

from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.maps.arena import Map

LEAST_STRAIGHT = 80  # px between turns: ten cells of the classic arena, fewer of a small one
FAR = 16  # cells; with a rival any nearer, every turn counts


class Straightener:
    """Puts off a turn that comes soon after the last, in open ground far from any rival."""

    def __init__(self) -> None:
        self._cell: Cell | None = None
        self._heading: Heading | None = None
        self._straight = 0

    def straight_on(self, position: Map) -> Cell | None:
        """The cell ahead, if the bike should keep its heading. Call it for every position."""
        me, *rivals = position.starts
        last, self._cell = self._cell, me
        heading = next((way for way in Heading if last and way.step(last) == me), None)
        self._straight = self._straight + 1 if heading is self._heading else 1
        self._heading = heading
        if heading is None or (self._straight + 1) * position.cell_size > LEAST_STRAIGHT:
            return None
        if any(abs(x - me[0]) + abs(y - me[1]) < FAR for x, y in rivals):
            return None
        ahead = heading.step(me)
        lane = [
            cell
            for middle in (ahead, heading.step(ahead))
            for cell in (middle, heading.to_left.step(middle), heading.to_right.step(middle))
        ]
        return ahead if all(map(position.is_open, lane)) else None
