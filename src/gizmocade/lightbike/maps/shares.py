"""How much of an arena each bike can reach before any other."""

from collections.abc import Sequence

from gizmocade.lightbike.compass import Cell
from gizmocade.lightbike.maps.arena import FREE, Map

_TO_DIGITS = bytes(ord("1" if code == FREE else "0") for code in range(256))
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


class ShareCounter:
    """Floods a map from all the starts at once, with a bit of one long number for each cell."""

    def __init__(self, arena: Map) -> None:
        self.work = 0  # cells times steps so far: a measure of time that every machine agrees on
        self._stride = arena.width + 1  # a closed column keeps the rows apart
        self._height = arena.height
        digits = arena.walls.translate(_TO_DIGITS)
        rows = (digits[at : at + arena.width] for at in range(0, len(digits), arena.width))
        self._open = int(b"0".join(rows)[::-1], 2)

    def shares(self, starts: Sequence[Cell]) -> tuple[int, ...]:
        """The cells that are nearer to each start than to any other. A tie is nobody's."""
        return tuple(cells.bit_count() for cells in self._owned(starts))

    def grids(self, starts: Sequence[Cell]) -> list[bytes]:
        """Each share as a byte for every cell, row by row: 1 if it is the start's, or else 0."""
        stride, size = self._stride, self._stride * self._height
        grids = [bytearray(f"{cells:0{size}b}"[::-1].encode()) for cells in self._owned(starts)]
        for grid in grids:
            del grid[stride - 1 :: stride]
        return [bytes(grid.translate(_FROM_DIGITS)) for grid in grids]

    def _owned(self, starts: Sequence[Cell]) -> list[int]:
        stride = self._stride
        edges = [1 << y * stride + x for x, y in starts]
        owned, unreached = edges[:], self._open & ~sum(edges)
        while any(edges):
            reached = tied = 0
            edges = [(e << 1 | e >> 1 | e << stride | e >> stride) & unreached for e in edges]
            for edge in edges:
                tied |= reached & edge
                reached |= edge
            owned = [cells | (edge ^ edge & tied) for cells, edge in zip(owned, edges, strict=True)]
            unreached ^= reached
            self.work += self._open.bit_length()
        return owned
