"""Who plays whom, and where."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from pathlib import Path
from typing import NamedTuple

from gizmocade.lightbike import mapgen
from gizmocade.lightbike.maps import Map, load_map

GENERATED = "generated"

_GENERATED = re.compile(rf"{GENERATED}(?:-([0-9]{{1,9}})(?:x([0-9]{{1,9}})(?:-(.+))?)?)?")

MapSource = Callable[[int], Map]
"""Gives the map for each leg, which is one game from each seat for every pair of bots."""


class Fixture(NamedTuple):
    number: int  # from 1
    arena: Map
    seats: tuple[int, int]  # who sits in each, by place in the list of bots


def map_source(name: str, seed: int) -> MapSource:
    """A file or a bundled map, or a new map for each leg from `generated[-W[xH]]`.

    A generated map's own name, which ends in its seed, gives that very map again.
    """
    found = _GENERATED.fullmatch(name)
    if not found or Path(name).is_file():
        arena = load_map(name)
        return lambda leg: arena
    width, height = (int(side) if side else None for side in found.groups()[:2])

    def generate(leg: int) -> Map:
        return mapgen.generate(found[3] or seed + leg, width, height)

    generate(0)  # to refuse a bad size before any game is played
    return generate


@dataclass(frozen=True)
class RoundRobin:
    bots: int
    maps: Sequence[MapSource]
    legs: int  # on each map

    def __len__(self) -> int:
        return self.bots * (self.bots - 1) * len(self.maps) * self.legs

    def __iter__(self) -> Iterator[Fixture]:
        """Leg by leg, so that a match cut short is still even."""
        number = 0
        for leg, (turn, source) in product(range(self.legs), enumerate(self.maps)):
            arena = source(leg * len(self.maps) + turn)
            for one, other in combinations(range(self.bots), 2):
                for seats in ((one, other), (other, one)):
                    number += 1
                    yield Fixture(number, arena, seats)
