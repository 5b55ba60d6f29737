"""What a referee and a bot say to each other: a position as a map, and a move as a digit."""

import io
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import BinaryIO

from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.maps.arena import Map, MapError, parse_map, parse_size
from gizmocade.lightbike.rules import Round

FIRST_MOVE_SECONDS = 3.0
MOVE_SECONDS = 1.0
TIME_VARIABLE = "GIZMOCADE_MOVE_MS"  # tells a bot its time for a move

MOVES = {b"1": Heading.UP, b"2": Heading.RIGHT, b"3": Heading.DOWN, b"4": Heading.LEFT}
ANSWERS = {heading: digit + b"\n" for digit, heading in MOVES.items()}

_LONGEST_LINE = 4096  # characters


def position_of(game: Round, player: int) -> Map:
    """A round as one player sees it: its own bike is the first start, then the nearest rival."""
    x, y = here = game.bikes[player].cell
    rivals = [game.bikes[other].cell for other in game.survivors if other != player]
    rivals.sort(key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
    return replace(game.map, walls=bytes(game.cells), starts=(here, *rivals))


class PositionWriter:
    """The text of a duel's positions, rewriting only the cells that each turn changes."""

    def __init__(self, game: Round, player: int) -> None:
        self._bikes = game.bikes[player], game.bikes[1 - player]
        self._text = bytearray(position_of(game, player).text().encode())
        self._first_row = self._text.index(b"\n") + 1
        self._row_length = game.map.width + 1

    def next_turn(self) -> bytes:
        """Call this once a turn."""
        for mark, bike in zip(b"12", self._bikes, strict=True):
            for cell in bike.trail[-2:-1]:
                self._write(cell, ord("#"))
            self._write(bike.cell, mark)
        return bytes(self._text)

    def _write(self, cell: Cell, mark: int) -> None:
        self._text[self._first_row + cell[1] * self._row_length + cell[0]] = mark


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
