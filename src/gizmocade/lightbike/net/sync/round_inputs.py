"""What each seat is known to have done in a round."""

from bisect import bisect_right
from collections.abc import Container, Iterable, Sequence
from operator import attrgetter, itemgetter

from gizmocade.lightbike.net.protocol.updates import Inputs
from gizmocade.lightbike.rules import Input

MOST_A_SEAT = 48  # inputs in one update, so that four seats' fit in a datagram

_TICK = itemgetter(0)


class RoundInputs:
    """A seat's inputs are complete up to its tick in `through`, and never change afterwards."""

    def __init__(self, seats: int) -> None:
        self.through = [0] * seats
        self._by_seat: list[list[tuple[int, Input]]] = [[] for _ in range(seats)]
        self._by_tick: dict[int, list[Input]] = {}

    def at(self, tick: int) -> Sequence[Input]:
        """In order of seat, however they arrived."""
        return self._by_tick.get(tick, ())

    def extend(
        self, seat: int, through: int, given: Iterable[tuple[int, Input]]
    ) -> list[tuple[int, Input]]:
        """Add those of the inputs that are the seat's and are new, and return them."""
        known = self.through[seat]
        new = [(tick, each) for tick, each in given if each.player == seat and tick > known]
        new.sort(key=_TICK)
        self._by_seat[seat] += new
        for tick, each in new:
            together = self._by_tick.setdefault(tick, [])
            together.append(each)
            together.sort(key=attrgetter("player"))
        self.through[seat] = max(known, through)
        return new

    def since(
        self, received: Sequence[int], seats: Container[int], most: int = MOST_A_SEAT
    ) -> Inputs:
        """For somebody who has each seat's inputs up to its tick in `received`."""
        ends, given = [], []
        for seat, inputs in enumerate(self._by_seat):
            end = self.through[seat] if seat in seats else 0
            first = bisect_right(inputs, received[seat], key=_TICK)
            if first + most < len(inputs):
                end = min(end, inputs[first + most][0] - 1)
            given += inputs[first : bisect_right(inputs, end, key=_TICK)]
            ends.append(end)
        return Inputs(tuple(ends), tuple(given))
