"""How the computer's levels do in the real-time game, and what boost and brake are worth.

Rounds run flat out, without a window: each tick waits for the pilots' advice, and a search is
limited by the positions that it judges, so the results are the same on every machine.

    python -m benchmarks.pilots [ROUNDS]
"""

import random
import statistics
import sys
from collections.abc import Callable, Sequence
from itertools import pairwise

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike import mapgen
from gizmocade.lightbike.bike import Action, Pace
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import CLASSIC
from gizmocade.lightbike.players.pilot import Pilot
from gizmocade.lightbike.players.player import LiveLevelPlayer
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.match import Match
from gizmocade.lightbike.session.session import Session

WORK = 500  # positions a move, about what 10 ms allow in the classic arena
SIDE = 31  # of the generated arenas; the better levels ride the classic one for minutes


class Beginner:
    """A script that stands in for a new player.

    It looks ahead five times a second, turns to the longer side when something is near or on a
    whim, and its key lands up to 0.1 s later. It never plans, boosts or brakes.
    """

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._presses: dict[int, Action] = {}

    def key(self, game: Round, player: int) -> Action | None:
        bike = game.bikes[player]

        def run(way: Heading) -> int:
            cell, length = way.step(bike.cell), 0
            while game.is_free(cell):
                cell, length = way.step(cell), length + 1
            return length

        if game.ticks % 12 == 0 and (run(bike.course) < 10 or self._random.random() < 0.15):
            left, right = run(bike.course.to_left), run(bike.course.to_right)
            if max(left, right) > min(10, run(bike.course)):
                lands = game.ticks + self._random.randint(0, 6)
                self._presses[lands] = Action.LEFT if left > right else Action.RIGHT
        return self._presses.pop(game.ticks, None)


Rider = Callable[[int], Pilot | Beginner]  # from a seed


def level(which: Level, *, uses_effects: bool = True, work: int = WORK) -> Rider:
    uses_effects &= which is not Level.EASY
    return lambda seed: Pilot(
        lambda: LiveLevelPlayer(which, seed=seed, work=work), uses_effects=uses_effects
    )


def classic(seed: int) -> Round:
    return Round(CLASSIC)


def generated(seed: int) -> Round:
    arena = mapgen.generate(f"pilots-{seed}", SIDE)
    return Round(arena, Pace(speed=arena.cell_size // 2))  # as many cells a second as classic


def play(start: Round, riders: Sequence[Pilot | Beginner]) -> Round:
    pilots = {seat: rider for seat, rider in enumerate(riders) if isinstance(rider, Pilot)}
    match = Match(Session(start), pilots)
    match.prepare()
    match.resume()
    while not match.round.over:
        for player, rider in enumerate(riders):
            if isinstance(rider, Beginner) and (key := rider.key(match.round, player)):
                match.steer(player, key)
        for pilot in pilots.values():
            pilot.wait()
        match.tick()
    return match.round


def row(label: str, one: Rider, other: Rider, new: Callable[[int], Round], rounds: int) -> None:
    outcomes, seconds = [], []
    for number in range(rounds):
        leg, seat = divmod(number, 2)
        pilots = [one(2 * number), other(2 * number + 1)]
        game = play(new(leg), pilots[::-1] if seat else pilots)
        outcomes.append(None if game.winner is None else game.winner == seat)
        seconds.append(game.ticks / TICKS_PER_SECOND)
    tally = " | ".join(str(outcomes.count(each)) for each in (True, None, False))
    print(
        f"| {label} | {new.__name__} | {tally} | {statistics.median(seconds):.0f} s |", flush=True
    )


def main(rounds: int) -> None:
    print("| Riders | Arena | Won | Drawn | Lost | Median round |\n|---|---|--:|--:|--:|--:|")
    for which in (Level.EASY, Level.NORMAL):
        row(f"scripted beginner against {which}", Beginner, level(which), classic, rounds)
    for lower, upper in pairwise(Level):
        arena = classic if lower is Level.EASY else generated
        row(f"{upper} against {lower}", level(upper), level(lower), arena, rounds)
    for which in (Level.NORMAL, Level.HARD):
        label = f"{which} against itself without boost and brake"
        row(label, level(which), level(which, uses_effects=False), generated, rounds)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
