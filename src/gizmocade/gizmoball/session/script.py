"""Running a board with key presses that are fixed in advance."""

import heapq
import itertools
import math
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.session.inputs import Input

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from gizmocade.gizmoball.session.session import Session

_BATCH = 4096  # events, which make far fewer hits than a simulation remembers
_RULES_BATCH = 128  # likewise, for the events and messages of the rules
_DIGITS = 10  # times that agree to this many places are one moment, as 3 * 0.1 and 0.3 are


class Request(NamedTuple):
    """An action that is asked of a part directly, which no player could do."""

    time: float
    name: str
    action: str | None


Given = TypeVar("Given", bound=Input | Request)


def play(
    session: "Session",
    seconds: float,
    keys: Iterable[Input | Request] = (),
    every: float | None = None,
    hits: bool = False,
    start: float = 0,
    rules: bool = False,
) -> "Iterator[NDArray[np.void] | None]":
    """Run on from `start`. Yields None at each multiple of `every` from there, before the end.

    With `hits`, it also yields every hit, in batches that are each a `Simulation.hit_array`.
    With `rules`, such a batch comes whenever parts have fired events too, even if it is empty.
    Keys of one moment act in the order given, and before that moment's None.
    """
    simulation, end = session.simulation, round(seconds, _DIGITS)
    presses = _presses(seconds, keys)
    first = math.ceil(round(start / every, 6)) if every else 0
    times = (number * every for number in itertools.count(first)) if every else ()
    pauses = (
        (time, None) for time in itertools.takewhile(lambda t: round(t, _DIGITS) < end, times)
    )

    def advance_to(time: float) -> "Iterator[NDArray[np.void]]":
        done = False
        while not done:
            count, fired = simulation.hit_count, rules and simulation.pinball.fired_count
            done = session.run_until(time, _RULES_BATCH if rules else _BATCH if hits else None)
            if hits and simulation.hit_count > count:
                yield simulation.hit_array
            elif rules and simulation.pinball.fired_count > fired:
                yield simulation.hit_array[:0]

    if rules:
        yield simulation.hit_array[:0]
    for time, key in heapq.merge(sorted(presses, key=_moment), pauses, key=_moment):
        yield from advance_to(time)
        if key is None:
            yield None
            continue
        if isinstance(key, Request):
            simulation.trigger(key.name, key.action)
        else:
            session.obey(key)
        if rules:
            yield simulation.hit_array[:0]
    yield from advance_to(seconds)


def as_log(seconds: float, keys: Iterable[Input]) -> list[tuple[int, Input]]:
    """The keys that `play` would press, in its order, each with its tick."""
    presses = sorted(_presses(seconds, keys), key=_moment)
    ticks = (max(1, math.ceil(time * TICKS_PER_SECOND)) for time, _ in presses)
    return list(zip(itertools.accumulate(ticks, max), (key for _, key in presses), strict=True))


def _presses(seconds: float, keys: Iterable[Given]) -> list[tuple[float, Given]]:
    end = round(seconds, _DIGITS)
    return [(key.time or 0, key) for key in keys if round(key.time or 0, _DIGITS) <= end]


def _moment(stop: tuple[float, object]) -> float:
    return round(stop[0], _DIGITS)
