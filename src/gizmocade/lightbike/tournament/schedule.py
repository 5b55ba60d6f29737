"""Who plays whom, and where."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import NamedTuple

from gizmocade.lightbike.atlas import is_file, load_map, named_map
from gizmocade.lightbike.maps.arena import Map

MapSource = Callable[[int], Map]
"""Gives the map for each leg, which is one game from each seat for every pair of bots."""


class Fixture(NamedTuple):
    number: int  # from 1
    arena: Map
    seats: tuple[int, int]  # who sits in each, by place in the list of bots


def map_source(name: str, seed: int) -> MapSource:
    """A file or a bundled map, or a new generated map for each leg."""
    first = load_map(name, seed)  # a bad one is refused before any game is played
    if is_file(name):
        return lambda leg: first
    return lambda leg: named_map(name, seed + leg) or first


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
