"""Which map a match's next round is ridden on."""

import random
from enum import StrEnum
from itertools import count, islice

from gizmocade.lightbike import mapgen
from gizmocade.lightbike.atlas import bundled_map, bundled_names
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.maps.lineup import free_run
from gizmocade.lightbike.session.starts import ELBOW_ROOM, evenness, is_clear, starts_for

SIDES = range(35, 62, 2)  # cells
SEEDS = 10_000
EVEN_ENOUGH = 0.95
MOST_TRIES = 12


class MapOrder(StrEnum):
    SAME = "same"
    BUNDLED = "bundled"
    GENERATED = "generated"

    def after(self, arena: Map, players: int) -> Map | None:
        """None if the map stays."""
        if self is MapOrder.SAME:
            return None
        if self is MapOrder.GENERATED:
            return playable_map(players, random.randrange(SEEDS))
        names = bundled_names()
        place = names.index(arena.name) + 1 if arena.name in names else 0
        return bundled_map(names[place % len(names)])


def playable_map(players: int, seed: int) -> Map:
    """A generated map on which people have even shares and time to react, from this seed on."""
    tried: dict[Map, float] = {}
    arenas = (mapgen.generate(each, SIDES[each % len(SIDES)]) for each in count(seed))
    roomy = (arena for arena in arenas if all(is_clear(arena, cell) for cell in arena.starts))
    for arena in islice(roomy, MOST_TRIES):
        starts = starts_for(arena, players)
        ahead = min(free_run(arena, *start) for start in starts) / (arena.width * ELBOW_ROOM)
        tried[arena] = min(ahead, evenness(arena, starts) / EVEN_ENOUGH)
        if tried[arena] >= 1:
            break
    return max(tried, key=tried.__getitem__)
