"""What a referee and a bot say to each other: a position as a map, and a move as a digit."""

import io
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, BinaryIO

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map, MapError, parse_map, parse_size

if TYPE_CHECKING:  # `--help` reads this module's constants, and needs no rules
    from gizmocade.lightbike.rules import Round

FIRST_MOVE_SECONDS = 3.0
MOVE_SECONDS = 1.0
TIME_VARIABLE = "GIZMOCADE_MOVE_MS"  # tells a bot its time for a move

MOVES = {b"1": Heading.UP, b"2": Heading.RIGHT, b"3": Heading.DOWN, b"4": Heading.LEFT}
ANSWERS = {heading: digit + b"\n" for digit, heading in MOVES.items()}

_LONGEST_LINE = 4096  # characters
_WALL = ord("#")


class ForfeitError(GizmocadeError):
    """A bot broke the protocol. The message says what it did, and is safe to print."""


def position_of(game: "Round", player: int) -> Map:
    """A round as one player sees it: its own bike is the first start, then the nearest rival."""
    arena, here = game.map, game.bikes[player].cell
    rivals = [bike.cell for bike in game.bikes if bike.alive and bike.cell != here]
    if len(rivals) > 1:
        rivals.sort(key=lambda cell: abs(cell[0] - here[0]) + abs(cell[1] - here[1]))
    return Map(arena.width, arena.height, bytes(game.cells), (here, *rivals))


class PositionWriter:
    """The text of a round's positions. The protocol is for two, so any other bike is a wall."""

    def __init__(self) -> None:
        self._text, self._walls = bytearray(), bytearray()
        self._marked: list[int] = []  # the places of the two bikes in the text

    def text_of(self, position: Map) -> bytes:
        """Only four cells are rewritten, if those two bikes have made the only change."""
        text, walls, width = self._text, self._walls, position.width
        for place in self._marked:
            text[place] = _WALL
        self._marked, first_row = [], len(text) - position.height * (width + 1)
        for mark, (x, y) in zip(b"12", position.starts if text else (), strict=False):
            walls[y * width + x] = position.walls[y * width + x]
            self._marked.append(place := first_row + y * (width + 1) + x)
            text[place] = mark
        if walls != position.walls:
            for_two = Map(width, position.height, position.walls, position.starts[:2])
            text[:] = for_two.text().encode()
            walls[:] = position.walls
            self._marked = [text.rindex(mark) for mark in b"12"]
        return bytes(text)


def read_positions(stream: BinaryIO) -> Iterator[Map]:
    """Each position as soon as its last row arrives, until the input ends."""
    lines, lines_read = _lines(stream), 0
    try:
        for header in lines:
            if header.strip():
                _, height = parse_size(header)
                yield parse_map(header + "".join(islice(lines, height)))
                lines_read += height
            lines_read += 1
    except MapError as error:
        raise MapError(lines_read + error.line, error.reason) from None


def _lines(stream: BinaryIO) -> Iterator[str]:
    """One that is far too long comes in pieces, of which the first is already no part of a map."""
    text, previous = io.TextIOWrapper(stream, "utf-8-sig", errors="replace", newline=""), ""
    while line := text.readline(_LONGEST_LINE):
        if (previous[-1:], line) != ("\r", "\r\n"):  # Windows's text mode turns CR LF into CR CR LF
            yield line.rstrip("\r\n") + "\n"
        previous = line
