"""The champion against three `hard` riders, under the window's rules on generated 41×41 maps.

Each map is ridden four times, with the champion at each start. As in `pilots.py`, searches are
limited by work, so the results are the same on every machine.

    python -m benchmarks.crowd [ROUNDS]
"""

import sys
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor

from benchmarks.pilots import level, play
from gizmocade.lightbike import mapgen
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.starts import starts_for

SIDE, BIKES = 41, 4
WORK = 1000  # positions a move, about what the window's 10 ms allow on these maps


def outcome(number: int) -> str:
    leg, seat = divmod(number, BIKES)
    arena = mapgen.generate(f"four-bikes-{leg}", SIDE)
    levels = [Level.CHAMPION if each == seat else Level.HARD for each in range(BIKES)]
    riders = [level(which, work=WORK)(BIKES * number + n) for n, which in enumerate(levels)]
    winner = play(Round(arena, players=starts_for(arena, BIKES)), riders).winner
    return "drawn" if winner is None else "won" if winner == seat else "lost"


def main(rounds: int, pool: Executor) -> None:
    count: Counter[str] = Counter()
    for number, result in enumerate(pool.map(outcome, range(rounds)), 1):
        count[result] += 1
        if number % 20 == 0 or number == rounds:
            tally = ", ".join(f"{word} {count[word]}" for word in ("won", "drawn", "lost"))
            print(f"After {number} rounds: {tally} ({count['won'] / number:.1%})", flush=True)


if __name__ == "__main__":
    with ProcessPoolExecutor() as processes:
        main(int(sys.argv[1]) if sys.argv[1:] else 200, processes)
