"""What each seat is known to have done in a round."""

from bisect import bisect_right
from collections.abc import Container, Iterable, Sequence
from operator import attrgetter, itemgetter

from gizmocade.lightbike.net.protocol.updates import Inputs
from gizmocade.lightbike.rules import Input

MOST_AN_UPDATE = 210
"""Ticks in which a seat did something, over all seats. They fit in a datagram at five bytes each,
and give each of three rivals more than a rider may be late by."""


class RoundInputs:
    """A seat's inputs are complete up to its tick in `through`, and never change afterwards."""

    def __init__(self, seats: int) -> None:
        self.through = [0] * seats
        self._busy_ticks: list[list[int]] = [[] for _ in range(seats)]  # in which it had inputs
        self._by_tick: dict[int, list[Input]] = {}

    def at(self, tick: int) -> Sequence[Input]:
        """A tick's inputs in order of seat, however they arrived."""
        return self._by_tick.get(tick, ())

    def extend(
        self, seat: int, through: int, given: Iterable[tuple[int, Input]]
    ) -> list[tuple[int, Input]]:
        """Add those of the inputs that are the seat's and are new, and return them."""
        known = self.through[seat]
        new = [(tick, each) for tick, each in given if each.player == seat and tick > known]
        new.sort(key=itemgetter(0))
        self._busy_ticks[seat] += dict.fromkeys(tick for tick, _ in new)
        for tick, each in new:
            together = self._by_tick.setdefault(tick, [])
            together.append(each)
            together.sort(key=attrgetter("player"))
        self.through[seat] = max(known, through)
        return new

    def since(
        self, received: Sequence[int], seats: Container[int], most: int = MOST_AN_UPDATE
    ) -> Inputs:
        """For somebody who has each seat's inputs up to its tick in `received`.

        A busy seat gets the room that the others leave, or it would hold a distant guest back.
        """
        lacking = {}
        for seat, ticks in enumerate(self._busy_ticks):
            if seat in seats:
                first = bisect_right(ticks, received[seat])
                lacking[seat] = ticks[first : first + most + 1]
        ends = [0] * len(self.through)
        given: list[tuple[int, Input]] = []
        for served, seat in enumerate(sorted(lacking, key=lambda seat: len(lacking[seat]))):
            ticks, share = lacking[seat], most // (len(lacking) - served)
            ends[seat] = ticks[share] - 1 if share < len(ticks) else self.through[seat]
            most -= min(share, len(ticks))
            for tick in ticks[:share]:
                given += ((tick, each) for each in self.at(tick) if each.player == seat)
        return Inputs(tuple(ends), tuple(given))
