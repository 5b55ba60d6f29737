"""The champion against `hard` riders, under the window's rules on generated maps.

Each map is ridden once with the champion at each start. As in `pilots.py`, searches are limited by
work, so the results do not depend on the machine's speed.

    python -m benchmarks.crowd [ROUNDS] [--side 41] [--bikes 4] [--work 1000]
"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click

from benchmarks.pilots import level, play
from gizmocade.lightbike import mapgen
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.starts import starts_for

WORK = 1000  # positions a move, about what the window's 10 ms allow on 41×41


def outcome(number: int, side: int, bikes: int, work: int) -> str:
    leg, seat = divmod(number, bikes)
    arena = mapgen.generate(f"four-bikes-{leg}", side)
    levels = [Level.CHAMPION if each == seat else Level.HARD for each in range(bikes)]
    riders = [level(which, work=work)(bikes * number + n) for n, which in enumerate(levels)]
    winner = play(Round(arena, players=starts_for(arena, bikes)), riders).winner
    return "drawn" if winner is None else "won" if winner == seat else "lost"


@click.command(help=__doc__)
@click.argument("rounds", default=200)
@click.option("--side", default=41)
@click.option("--bikes", default=4)
@click.option("--work", default=WORK)
def main(rounds: int, side: int, bikes: int, work: int) -> None:
    count: Counter[str] = Counter()
    with ProcessPoolExecutor() as pool:
        results = pool.map(partial(outcome, side=side, bikes=bikes, work=work), range(rounds))
        for number, result in enumerate(results, 1):
            count[result] += 1
            if number % 20 == 0 or number == rounds:
                tally = ", ".join(f"{word} {count[word]}" for word in ("won", "drawn", "lost"))
                print(f"After {number} rounds: {tally} ({count['won'] / number:.1%})", flush=True)


if __name__ == "__main__":
    main()
