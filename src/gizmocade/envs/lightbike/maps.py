"""The maps on which episodes are played, laid out as the kernels read them."""

import os
from typing import Any

import numpy as np

from gizmocade.envs.batch.arguments import refusal
from gizmocade.envs.batch.records import Array
from gizmocade.envs.lightbike.kernels import BIKES
from gizmocade.envs.lightbike.observations import HEADINGS, REACH
from gizmocade.envs.lightbike.view_copy import LOADED
from gizmocade.lightbike.atlas import GENERATED, is_file, load_map, named_map
from gizmocade.lightbike.mapgen import USUAL_SIDES
from gizmocade.lightbike.maps.arena import WALL, Map
from gizmocade.lightbike.maps.lineup import Start, most_open
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.starts import starts_for

MOST_GENERATED = 10_000  # maps for one name. To make one takes as long as thousands of steps.
MOST_BYTES = 32 * 2**20  # for those
FIRST_SEED = 1_000_000  # far from those of `match`, so that it tests an agent on unseen maps


class MapPool:
    """A *source* is a map, or a name such as `generated-15` whose maps are made when first drawn.

    Maps are numbered. `spans` has the number of each source's first, and how many it has.
    """

    def __init__(self, given: object, players: int) -> None:
        self.sources, self._players = _sources(given), players
        self.height, self.width = map(max, zip(*map(_largest, self.sources), strict=True))
        self.pitch = self.width + 2 * REACH
        size = (self.height + 2 * REACH) * self.pitch + LOADED
        many = min(MOST_GENERATED, MOST_BYTES // size)
        counts = np.array([1 if isinstance(each, Map) else many for each in self.sources], np.int64)
        self.spans = np.column_stack([counts.cumsum() - counts, counts])
        self.cells = np.zeros((counts.sum(), size), np.uint8)
        self.starts = np.zeros(len(self.cells), BIKES)
        self._names: dict[int, str] = {}  # of those that have been laid out
        self.lay_out(self.spans[:, 0])

    @property
    def is_laid_out(self) -> bool:
        return len(self._names) == len(self.cells)

    def lay_out(self, numbers: Array) -> None:
        """Fill in these maps' `cells` and `starts`."""
        for number in set(numbers.tolist()).difference(self._names):
            first, start = self.first_round(number, 0), self.starts[number]
            width, height = first.map.width, first.map.height
            self.cells[number] = WALL
            inside = np.frombuffer(first.cells, np.uint8).reshape(height, width)
            self.without_border(self.cells[number])[:height, :width] = inside
            for player, ((x, y), heading) in enumerate(first.starts):
                start["heads"][player] = (y + REACH) * self.pitch + x + REACH
                start["headings"][player] = HEADINGS.index(heading)
            self._names[number] = first.map.name

    def name_of(self, number: int) -> str:
        return self._names.get(number) or self._map(number).name

    def first_round(self, number: int, seat: int) -> Round:
        """A round as it begins, with the first bike on that seat's start."""
        arena = self._map(number)
        cells = [start.cell for start in starts_for(arena, self._players)]
        cells = cells[seat:] + cells[:seat]
        # A bot is not told its seat, so that plays no part in the way that it faces.
        starts = tuple(Start(cell, most_open(arena, cell, cells)) for cell in cells)
        return Round(arena, Round.contest(arena).pace, starts)

    def without_border(self, cells: Array) -> Array:
        return cells[:-LOADED].reshape(-1, self.pitch)[REACH:-REACH, REACH:-REACH]

    def cell_at(self, place: int) -> tuple[int, int]:
        y, x = divmod(place, self.pitch)
        return x - REACH, y - REACH

    def _map(self, number: int) -> Map:
        place = int(np.searchsorted(self.spans[:, 0], number, "right")) - 1
        if isinstance(source := self.sources[place], Map):
            return source
        arena = named_map(source, FIRST_SEED + number - int(self.spans[place, 0]))
        assert arena
        return arena


def _sources(given: object) -> list[Map | str]:
    sources: Any = given if isinstance(given, list | tuple) else [given]
    if not sources or not all(isinstance(each, str | os.PathLike | Map) for each in sources):
        raise refusal("map", "a map's name, a file, a Map or a list of those", given)
    return [_whole(each) if isinstance(each, Map) else _named(os.fspath(each)) for each in sources]


def _named(name: str) -> Map | str:
    arena = load_map(name, FIRST_SEED)
    is_one_map = is_file(name) or load_map(name, FIRST_SEED + 1).name == arena.name
    return arena if is_one_map else name


def _whole(arena: Map) -> Map:
    """One that a program has put together may be anything."""
    whole = len(arena.walls) == arena.width * arena.height and len(set(arena.starts)) >= 2
    if not whole or not all(map(arena.is_open, arena.starts)):
        raise refusal("a Map", "whole, with its starts on free cells", arena)
    return arena


def _largest(source: Map | str) -> tuple[int, int]:
    if isinstance(source, str) and source.lower() == GENERATED:
        return USUAL_SIDES[-1], USUAL_SIDES[-1]
    arena = source if isinstance(source, Map) else load_map(source)
    return arena.height, arena.width
