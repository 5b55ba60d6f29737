"""Arenas, and their text format, which is that of the 2010 Google AI Challenge."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import read_text
from gizmocade.core.text import counted
from gizmocade.lightbike.compass import Cell

ARENA_SIZE = 1000  # px
LONGEST_SIDE = 250  # cells
START_MARKS = "1234"
FREE, WALL = 0, 1

_HEADER = re.compile(r"\s*([0-9]{1,9})\s+([0-9]{1,9})\s*")
_STRANGER = re.compile(f"[^# {START_MARKS}]")
_START = re.compile(f"[{START_MARKS}]")
_TO_CELLS = bytes(WALL if code == ord("#") else FREE for code in range(256))
_TO_TEXT = b" " + b"#" * 255


class MapError(GizmocadeError):
    """A fault in a map, on a line counted from 1."""

    def __init__(self, line: int, reason: str, source: str = "") -> None:
        super().__init__(f"{source}:{line}: {reason}" if source else f"line {line}: {reason}")
        self.line, self.reason = line, reason


@dataclass(frozen=True)
class Map:
    width: int
    height: int
    walls: bytes = field(repr=False)  # FREE or WALL for each cell, row by row
    starts: tuple[Cell, ...]  # two to four
    name: str = ""

    @property
    def cell_size(self) -> int:
        """In px: cells grow until the longer side fills the arena."""
        return ARENA_SIZE // max(self.width, self.height)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def is_open(self, cell: Cell) -> bool:
        return self.contains(cell) and self.walls[self.index(cell)] == FREE

    def text(self) -> str:
        """The map as a file holds it. Any cell that is not FREE is written as a wall."""
        marks = bytearray(self.walls.translate(_TO_TEXT))
        for mark, start in zip(START_MARKS, self.starts, strict=False):
            marks[self.index(start)] = ord(mark)
        rows = (marks[at : at + self.width] for at in range(0, len(marks), self.width))
        return f"{self.width} {self.height}\n" + b"\n".join(rows).decode() + "\n"


CLASSIC = Map(125, 125, bytes(125 * 125), ((6, 62), (118, 62), (62, 6), (62, 118)), "classic")


def read_map(path: Path) -> Map:
    try:
        return parse_map(read_text(path, limit_mb=1), path.stem)
    except MapError as error:
        raise MapError(error.line, error.reason, str(path)) from None


def parse_map(text: str, name: str = "") -> Map:
    """Read a map, or raise a MapError for its first fault."""
    lines = [line.rstrip() for line in re.split(r"\r*\n|\r", text.removesuffix("\n"))]
    header = next((number for number, line in enumerate(lines, 1) if line), 1)
    width, height = parse_size(lines[header - 1], header)
    rows = lines[header : header + height]
    starts: dict[str, Cell] = {}
    for y, row in enumerate(rows):
        _check_row(row, width, header + 1 + y)
        for found in _START.finditer(row):
            if found[0] in starts:
                raise MapError(header + 1 + y, f"there is already a start {found[0]}")
            starts[found[0]] = (found.start(), y)
    if len(rows) < height:
        raise MapError(len(lines), f"the map ends after {len(rows)} of its {height} rows")
    for number, line in enumerate(lines[header + height :], header + height + 1):
        if line:
            raise MapError(number, f"line {header} gives the map only {counted(height, 'row')}")
    marks = START_MARKS[: max(2, len(starts))]
    if missing := [mark for mark in marks if mark not in starts]:
        raise MapError(header, f"the map has no start {missing[0]}")
    walls = "".join(row.ljust(width) for row in rows).encode().translate(_TO_CELLS)
    return Map(width, height, walls, tuple(starts[mark] for mark in marks), name)


def parse_size(text: str, line: int = 1) -> tuple[int, int]:
    """The width and height on a map's first line."""
    found = _HEADER.fullmatch(text)
    if not found:
        raise MapError(line, 'a map starts with its width and height, such as "15 15"')
    width, height = int(found[1]), int(found[2])
    if not (1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE):
        reason = f"the map is {width}×{height}, but each side must be 1 to {LONGEST_SIDE} cells"
        raise MapError(line, reason)
    return width, height


def _check_row(row: str, width: int, line: int) -> None:
    if found := _STRANGER.search(row):
        where = f"{found[0]!r} in column {found.start() + 1}"
        raise MapError(line, f"{where} is not a wall (#), a space or a start (1 to 4)")
    if len(row) > width:
        raise MapError(line, f"the row has {len(row)} cells, but the map is {width} wide")
