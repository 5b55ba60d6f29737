"""The inputs of a game, by the tick that each belongs to."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Generic, TypeVar

Input = TypeVar("Input")


class InputLog(Generic[Input]):
    """Ticks count from 1. Iterating gives each input with its tick, in order."""

    def __init__(self, inputs: Iterable[tuple[int, Input]] = ()) -> None:
        self._by_tick: dict[int, list[Input]] = {}
        for tick, given in sorted(inputs, key=itemgetter(0)):
            self._by_tick.setdefault(tick, []).append(given)
        self._ticks = list(self._by_tick)

    def __iter__(self) -> Iterator[tuple[int, Input]]:
        return ((tick, given) for tick, inputs in self._by_tick.items() for given in inputs)

    def at(self, tick: int) -> Sequence[Input]:
        return self._by_tick.get(tick, ())

    def between(self, after: int, last: int) -> list[tuple[int, Input]]:
        """The inputs from the tick that follows `after`, up to and with `last`."""
        ticks = self._ticks[bisect_right(self._ticks, after) : bisect_right(self._ticks, last)]
        return [(tick, given) for tick in ticks for given in self._by_tick[tick]]

    def tick_after(self, tick: int, limit: int) -> int:
        """The next tick that has input, or `limit` if that comes sooner."""
        place = bisect_right(self._ticks, tick)
        return min(self._ticks[place], limit) if place < len(self._ticks) else limit

    def add(self, tick: int, inputs: Sequence[Input]) -> None:
        """Log the inputs of a tick that is later than all that are here."""
        self._by_tick[tick] = list(inputs)
        self._ticks.append(tick)

    def cut(self, tick: int) -> int:
        """Forget the inputs after a tick, and return how many they were."""
        count = 0
        while self._ticks and self._ticks[-1] > tick:
            count += len(self._by_tick.pop(self._ticks.pop()))
        return count
