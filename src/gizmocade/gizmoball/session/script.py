"""Running a board with key presses that are fixed in advance."""

import heapq
import itertools
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from gizmocade.gizmoball.model.board import Board

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from gizmocade.gizmoball.physics.simulation import Simulation

_BATCH = 4096  # events, which make far fewer hits than a simulation remembers
_DIGITS = 10  # times that agree to this many places are one moment, as 3 * 0.1 and 0.3 are


class KeyEvent(NamedTuple):
    time: float
    code: int
    down: bool


def play(
    simulation: "Simulation",
    board: Board,
    seconds: float,
    keys: Iterable[KeyEvent] = (),
    every: float | None = None,
    hits: bool = False,
) -> "Iterator[NDArray[np.void] | None]":
    """Run from the start. Yields None at time 0 and each `every` before the end.

    With `hits`, it also yields every hit, in batches that are each a `Simulation.hit_array`.
    Keys of one moment act in the order given, and before that moment's None.
    """
    end = round(seconds, _DIGITS)
    presses = [(key.time, key) for key in keys if round(key.time, _DIGITS) <= end]
    times = (number * every for number in itertools.count()) if every else ()
    pauses = (
        (time, None) for time in itertools.takewhile(lambda t: round(t, _DIGITS) < end, times)
    )
    consumers: dict[tuple[int, bool], list[str]] = {}
    for wire in board.key_connections:
        consumers.setdefault((wire.code, wire.down), []).append(wire.consumer)

    def advance_to(time: float) -> "Iterator[NDArray[np.void]]":
        done = False
        while not done:
            count = simulation.hit_count
            done = simulation.run_until(time, effort=_BATCH if hits else None)
            if hits and simulation.hit_count > count:
                yield simulation.hit_array

    for time, key in heapq.merge(sorted(presses, key=_moment), pauses, key=_moment):
        yield from advance_to(time)
        if key is None:
            yield None
        elif key.down == (key.code in simulation.held_keys):
            # A keyboard cannot press a key twice, or release one that is up, but a script means it.
            for name in consumers.get((key.code, key.down), []):
                simulation.trigger(name)
        elif key.down:
            simulation.press(key.code)
        else:
            simulation.release(key.code)
    yield from advance_to(seconds)


def _moment(stop: tuple[float, KeyEvent | None]) -> float:
    return round(stop[0], _DIGITS)
