"""Deciding between two bots with no more games than it takes.

This is a sequential probability ratio test on pairs of games, in the form of bets. A bettor who
stakes a fixed share on every pair cannot expect to gain from a fair price, so the chance of ever
multiplying the stake by 20 is at most 1 in 20 (Ville's inequality). That holds however often the
bots draw, and however much a map favours one seat.
"""

import math
from enum import StrEnum
from statistics import fmean

from gizmocade.lightbike.tournament.referee import Result

ERROR = 0.05
"""The most often that equal bots are told apart, or bots a margin apart are called level."""
MOST_REPEATS = 20
"""After so many pairs in a row that repeat earlier ones, there is nothing more to learn."""
MOST_UNPLAYED = 3
"""After so many pairs in a row in which a bot never made a move, it is taken to be broken."""

_STAKES = (0.15, 0.3, 0.55, 0.9)  # small ones find a small edge sooner, and large ones a large
_RICHEST = 1e100


class Verdict(StrEnum):
    FIRST = "first"
    SECOND = "second"
    LEVEL = "level"


def expected_score(lead: float) -> float:
    """For a lead in rating points."""
    return 1 / (1 + 10 ** (-lead / 400))


class _Evidence:
    """That the true mean of some scores, each from 0 to 1, is above a price."""

    def __init__(self, price: float, error: float) -> None:
        self._price, self._error = price, error
        self._wealth = [1.0] * len(_STAKES)

    def add(self, score: float) -> None:
        gain = score / self._price - 1
        bets = zip(self._wealth, _STAKES, strict=True)
        self._wealth = [min(_RICHEST, wealth * (1 + stake * gain)) for wealth, stake in bets]

    @property
    def progress(self) -> float:
        """1 or more when it is enough."""
        return math.log(max(1, fmean(self._wealth))) / -math.log(self._error)


class SequentialTest:
    """Bots are level if they are less than `margin` rating points apart."""

    def __init__(self, margin: float) -> None:
        self.margin = margin
        self._ahead = [_Evidence(0.5, ERROR / 2) for _ in range(2)]
        self._close = [_Evidence(expected_score(-margin), ERROR) for _ in range(2)]

    def add(self, score: float) -> None:
        """Take in the first bot's share of the points of a pair of games."""
        for first, second in (self._ahead, self._close):
            first.add(score)
            second.add(1 - score)

    def leaning(self) -> tuple[Verdict, float]:
        """The nearest verdict, and the share of the evidence for it that is in."""
        progress = {
            Verdict.FIRST: self._ahead[0].progress,
            Verdict.SECOND: self._ahead[1].progress,
            Verdict.LEVEL: min(each.progress for each in self._close),
        }
        return max(progress.items(), key=lambda item: item[1])

    @property
    def verdict(self) -> Verdict | None:
        verdict, progress = self.leaning()
        return verdict if progress >= 1 else None


class PairJudge:
    """Gives a two-bot match's games to a test in the order of the schedule.

    In the order in which they end, short games would count too soon. A pair in which a bot never
    made a move says nothing of its strength, and is left out.
    """

    def __init__(self, margin: float, maps: int) -> None:
        self.test = SequentialTest(margin)
        self.verdict: Verdict | None = None
        self._maps = maps
        self.absent: set[int] = set()
        """The bots that made no move in a game of the latest pair."""
        self._early: dict[int, tuple[float, int, list[int]]] = {}
        self._seen: set[tuple[int, int]] = set()
        self._pairs = self._repeats = self._unplayed = 0

    @property
    def is_stuck(self) -> bool:
        return self._repeats >= MOST_REPEATS + self._maps

    @property
    def is_done(self) -> bool:
        return (
            self.verdict is not None
            or self.is_stuck
            or self._unplayed >= MOST_UNPLAYED * self._maps
        )

    def add(self, number: int, result: Result) -> None:
        """The first bot has seat 0 in the games with odd numbers."""
        points = {0: 1, 1: 0, None: 0.5}[result.winner]  # of seat 0
        self._early[number] = points, result.fingerprint, result.absent
        while not self.is_done:
            due = 2 * self._pairs + 1, 2 * self._pairs + 2
            if not all(each in self._early for each in due):
                return
            (home, one, absent), (away, other, swapped) = map(self._early.pop, due)
            self.absent = {*absent, *(1 - seat for seat in swapped)}
            self._add_pair((home + 1 - away) / 2, (one, other))

    def _add_pair(self, score: float, games: tuple[int, int]) -> None:
        self._pairs += 1
        self._repeats = self._repeats + 1 if games in self._seen else 0
        self._unplayed = self._unplayed + 1 if self.absent else 0
        if not (self._repeats or self.absent):
            self._seen.add(games)
            self.test.add(score)
        if self._pairs % self._maps == 0:  # so that every map has had the same say
            self.verdict = self.test.verdict
