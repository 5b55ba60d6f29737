"""Turning the game's grid into the kernels' bitboard, and their cells back into ours."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.kernels.board import MARGIN, MAX_SIDE, WORDS, set_free
from gizmocade.lightbike.bot.kernels.intrinsics import Record
from gizmocade.lightbike.compass import Cell


def new_record(kind: np.dtype[Any]) -> Record:
    return np.zeros(1, kind)[0]


@cache
def read_weights(path: Path, kind: np.dtype[Any]) -> Record:
    weights = new_record(kind)
    for name, values in json.loads(path.read_text(encoding="utf-8")).items():
        weights[name] = values
    return weights


class BitLayout:
    """Where the cells of an arena of one size lie in a bitboard."""

    def __init__(self, height: int, width: int) -> None:
        if max(height, width) > MAX_SIDE:
            raise ValueError(f"the engine plays on at most {MAX_SIDE}×{MAX_SIDE} cells")
        self.shape = height, width
        self._pitch = width // 64 + 1
        self._row = 64 * self._pitch
        self._bits = np.zeros(64 * WORDS, np.bool_)
        rows = self._bits[64 * MARGIN :][: height * self._row].reshape(height, self._row)
        self._grid = rows[:, :width]

    def numbers(self, cells: Iterable[Cell]) -> list[int]:
        return [64 * MARGIN + y * self._row + x for x, y in cells]

    def cells(self, numbers: NDArray[np.int32]) -> tuple[Cell, ...]:
        places = (divmod(number - 64 * MARGIN, self._row) for number in numbers.tolist())
        return tuple((x, y) for y, x in places)

    def prepare(self, board: Record) -> None:
        """Give a new board this layout."""
        board["pitch"], board["steps"] = self._pitch, (-self._row, 1, self._row, -1)
        board["first"], board["last"] = MARGIN, MARGIN + self.shape[0] * self._pitch
        self._grid[::2, ::2] = self._grid[1::2, 1::2] = True
        board["black"] = self._packed()

    def fill(self, board: Record, blocked: NDArray[Any], heads: Sequence[Cell]) -> None:
        """Set which of the board's cells are free, and the first two heads."""
        board["heads"][: len(heads)] = self.numbers(heads[:2])
        np.logical_not(blocked, out=self._grid)
        for x, y in heads:
            self._grid[y, x] = False
        set_free(board, self._packed())

    def _packed(self) -> NDArray[np.int64]:
        return np.packbits(self._bits, bitorder="little").view(np.int64)
