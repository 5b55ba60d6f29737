"""How evenly Light Bike's starts share out each map."""

import statistics
import time

from gizmocade.lightbike.atlas import bundled_map, bundled_names
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.maps.lineup import line_up
from gizmocade.lightbike.maps.shares import ShareCounter
from gizmocade.lightbike.session.map_order import playable_map
from gizmocade.lightbike.session.starts import evenness, starts_for

RANDOM_MAPS = 40


def row(arena: Map, players: int) -> list[str]:
    counter = ShareCounter(arena)
    marked = counter.shares([start.cell for start in line_up(arena, players)])
    lineups = (starts_for(arena, players, number) for number in range(players))
    rounds = [counter.shares([start.cell for start in starts]) for starts in lineups]
    totals = [sum(each) for each in zip(*rounds, strict=True)]
    spans = ((min(cells), max(cells)) for cells in (marked, rounds[0], totals))
    return [f"{low:,}" if low == high else f"{low:,} to {high:,}" for low, high in spans]


def main() -> None:
    for name in bundled_names():
        cells = [name, *row(bundled_map(name), 3), *row(bundled_map(name), 4)]
        print(f"| {' | '.join(cells)} |")
    for players in (3, 4):
        ratios, times = [], []
        for seed in range(0, 100 * RANDOM_MAPS, 100):
            began = time.process_time()
            arena = playable_map(players, seed)
            times.append((time.process_time() - began) * 1000)
            ratios.append(evenness(arena, starts_for(arena, players)))
        cost = f"{statistics.median(times):.0f} ms, at most {max(times):.0f} ms"
        print(f"Random maps for {players}: the least even is {min(ratios):.1%}; one takes {cost}")


if __name__ == "__main__":
    main()
