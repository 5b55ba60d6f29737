"""The tally of a match, and ratings that do not depend on the order of its games."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from gizmocade.lightbike.tournament.referee import Result

AVERAGE_RATING = 1500

_ELO = 400 / math.log(10)  # rating points for one unit of log-odds
_Z_95 = 1.96
_MOST_STEPS = 10_000


class Rating(NamedTuple):
    points: float
    margin: float  # of a 95% interval


@dataclass
class Tally:
    """One bot's games."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    forfeits: Counter[str] = field(default_factory=Counter)  # by reason
    slowest_move: float = 0.0  # seconds; a first move, which includes start-up, does not count

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2


class Standings:
    def __init__(self, bots: int) -> None:
        self.tallies = [Tally() for _ in range(bots)]
        self.against = [[Tally() for _ in range(bots)] for _ in range(bots)]  # by bot and rival
        self.distinct: set[tuple[tuple[int, int], int]] = set()  # games, by seats and fingerprint
        self._points = [[0.0] * bots for _ in range(bots)]  # that each took from each in those

    def add(self, seats: tuple[int, int], result: Result) -> None:
        void = len(result.forfeits) == 2  # a loss for both, which says nothing of who is better
        game = seats, result.fingerprint
        is_evidence = not void and game not in self.distinct
        self.distinct.add(game)
        for seat, bot in enumerate(seats):
            tally = self.tallies[bot]
            for each in (tally, self.against[bot][seats[1 - seat]]):
                each.wins += result.winner == seat
                each.draws += result.winner is None and not void
                each.losses += result.winner == 1 - seat or void
            if seat in result.forfeits:
                tally.forfeits[result.forfeits[seat]] += 1
            tally.slowest_move = max([tally.slowest_move, *result.seconds[seat][1:]])
            if is_evidence:
                self._points[bot][seats[1 - seat]] += {seat: 1, None: 0.5}.get(result.winner, 0)

    def ratings(self) -> list[Rating]:
        """The Bradley-Terry fit of the distinct games, on the Elo scale.

        Each pair is given one more game, a draw, so that a clean sweep has a finite rating.
        """
        bots, taken = range(len(self.tallies)), self._points
        rivals = [[(j, taken[i][j] + taken[j][i] + 1) for j in bots if j != i] for i in bots]
        points = [sum(taken[i]) + (len(bots) - 1) / 2 for i in bots]
        strength = [1.0 for _ in bots]
        for _ in range(_MOST_STEPS):
            before = strength[:]
            for i in bots:
                odds = sum(games / (strength[i] + strength[j]) for j, games in rivals[i])
                strength[i] = points[i] / odds
            if all(math.isclose(a, b, rel_tol=1e-7) for a, b in zip(before, strength, strict=True)):
                break
        mean = sum(map(math.log, strength)) / len(bots)

        def rating(i: int) -> Rating:
            chances = [(strength[i] / (strength[i] + strength[j]), n) for j, n in rivals[i]]
            information = sum(games * chance * (1 - chance) for chance, games in chances)
            error = (1 - 1 / len(bots)) / math.sqrt(information)  # of its distance from the mean
            return Rating(
                AVERAGE_RATING + _ELO * (math.log(strength[i]) - mean), _Z_95 * _ELO * error
            )

        return [rating(i) for i in bots]
