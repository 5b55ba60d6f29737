"""Quick judgements in plain Python, for when the search engine is late or not yet loaded.

A set of cells is one big integer, so a whole wave of a flood fill takes a few operations.
"""

from collections.abc import Iterable

from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.maps.arena import LONGEST_SIDE, Map

PLENTY = LONGEST_SIDE**2
"""The room in a space that reaches out of sight."""

_SIGHT = 20  # cells each way, when choosing a move
_MOST_WAVES = 2 * LONGEST_SIDE  # bounds the work in a maze
_TO_BITS = b"1" + b"0" * 255


class Surroundings:
    """The free cells of a position that lie within `sight` of a cell."""

    def __init__(self, position: Map, centre: Cell, sight: int, taken: Iterable[Cell] = ()) -> None:
        (x, y), width, height = centre, position.width, position.height
        self._columns = columns = range(max(0, x - sight), min(width, x + sight + 1))
        self._rows = rows = range(max(0, y - sight), min(height, y + sight + 1))
        self._pitch = len(columns) + 1  # a blocked cell between rows stops a step from wrapping
        cut = [
            position.walls[at * width + columns.start : at * width + columns.stop] for at in rows
        ]
        self._free = int(b"\1".join(cut).translate(_TO_BITS)[::-1], 2)
        self._free &= ~self._bits([*position.starts, *taken])
        first_row = (1 << len(columns)) - 1
        first_column = int("1".zfill(self._pitch) * len(rows), 2)
        self._horizon = (
            first_row * (rows.start > 0)
            | (first_row << self._pitch * (len(rows) - 1)) * (rows.stop < height)
            | first_column * (columns.start > 0)
            | (first_column << len(columns) - 1) * (columns.stop < width)
        )

    def exits(self, cell: Cell) -> list[Heading]:
        return [way for way in Heading if self._bits([way.step(cell)]) & self._free]

    def room(self, cell: Cell) -> int:
        """How many free cells can be reached from a cell, or PLENTY."""
        reached = self._flood(cell, self._horizon)
        return PLENTY if reached is None else reached.bit_count()

    def can_meet(self, cell: Cell, rivals: Iterable[Cell]) -> bool:
        """False only if it is certain that no rival can reach the room of the bike in `cell`."""
        return self._flood(cell, self._horizon | self._beside(self._bits(rivals))) is None

    def lead(self, cell: Cell, rivals: Iterable[Cell]) -> int:
        """After a move into `cell`: the cells that we reach first, less those that rivals do."""
        ours = self._bits([cell])
        theirs = self._beside(self._bits(rivals)) & self._free & ~ours
        unclaimed, lead = self._free & ~(ours | theirs), 0
        for _ in range(4 * _SIGHT):
            if not ours | theirs:
                break
            ours, theirs = self._beside(ours) & unclaimed, self._beside(theirs) & unclaimed
            unclaimed &= ~(ours | theirs)
            lead += ours.bit_count() - theirs.bit_count()
        return lead

    def _flood(self, cell: Cell, goal: int) -> int | None:
        """The cells that can be reached, or None if they include a goal or go on and on."""
        wave, unreached = self._bits([cell]), self._free
        for _ in range(_MOST_WAVES):
            wave = self._beside(wave) & unreached
            if wave & goal:
                return None
            if not wave:
                return self._free ^ unreached
            unreached ^= wave
        return None

    def _beside(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self._pitch | cells >> self._pitch

    def _bits(self, cells: Iterable[Cell]) -> int:
        bits = 0
        for x, y in cells:
            if x in self._columns and y in self._rows:
                bits |= 1 << (y - self._rows.start) * self._pitch + x - self._columns.start
        return bits


def sensible_move(position: Map) -> Heading:
    """The first start's move: claim the most ground, avoid a collision, and keep to the walls."""
    me, *rivals = position.starts
    view = Surroundings(position, me, _SIGHT)
    risky = {way.step(rival) for rival in rivals for way in Heading}

    def merit(way: Heading) -> tuple[int, int]:
        cell = way.step(me)
        lead = view.lead(cell, rivals)
        # A cell that a rival may enter too is a draw at best, which only beats a lost position.
        return min(lead, -_SIGHT) if cell in risky else lead, -len(view.exits(cell))

    return max(view.exits(me), key=merit, default=Heading.UP)


def is_alone(position: Map) -> bool:
    """Whether the first start is walled off from all the others."""
    me, *rivals = position.starts
    return not Surroundings(position, me, LONGEST_SIDE).can_meet(me, rivals)
