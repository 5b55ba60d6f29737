"""Choosing where a strobe pictures a ball."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from gizmocade.gizmoball.instruments.tracks import TrackPoint

STRIDE = 0.15  # L; the least length of a stretch that is remembered
NEAR = 0.05  # L from a stretch, within which a ball is on it
MOST_IN_CELL = 24  # stretches, so that a long run costs no more for each picture
SLOW = 2.0  # L/s
LINGER = 1.0  # s, after which a ball near an old picture has come back to it


class Strobe:
    """Follows one ball. It leaves out pictures that would only pile up on earlier ones.

    Those are of a ball at rest, and of one that goes over its old way at its old speed.
    """

    def __init__(self, interval: float) -> None:
        self._interval = interval
        self._stretches: dict[complex, list[tuple[TrackPoint, TrackPoint]]] = defaultdict(list)
        self._start: TrackPoint | None = None

    def flashes(self, points: Iterable[TrackPoint]) -> Iterator[TrackPoint]:
        """Those to picture, of the ball's next points."""
        for point in points:
            is_due = abs(math.remainder(point.time, self._interval)) < 1e-7
            if is_due and (point.speed or not point.time) and not self._repeats(point):
                self._remember(point, point)
                yield point
            if self._start is None or not point.way:
                self._start = point
            elif abs(_place(point) - _place(self._start)) >= STRIDE:
                self._remember(self._start, point)
                self._start = point

    def _remember(self, start: TrackPoint, end: TrackPoint) -> None:
        if len(cell := self._stretches[_cell(end)]) < MOST_IN_CELL:
            cell.append((start, end))

    def _repeats(self, point: TrackPoint) -> bool:
        around = (_cell(point) + complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1))
        return any(
            _is_on(point, *each) for cell in around for each in self._stretches.get(cell, ())
        )


def _is_on(point: TrackPoint, start: TrackPoint, end: TrackPoint) -> bool:
    offset, way = _place(point) - _place(start), _place(end) - _place(start)
    if not way:  # a picture, which matters where the ball turns back between two stretches
        has_turned = (point.momentum * end.momentum.conjugate()).real < 0
        is_back = has_turned or point.time - end.time > LINGER
        return is_back and abs(offset) < 2 * STRIDE and point.speed < SLOW
    along, (slow, fast) = offset / way, sorted((start.speed, end.speed))
    is_as_fast = 0.9 * slow <= point.speed <= 1.1 * fast
    is_parallel = abs((point.momentum / way).imag) <= 0.3 * abs(point.momentum / way)
    return is_as_fast and is_parallel and 0 <= along.real <= 1 and abs(along.imag * way) < NEAR


def _place(point: TrackPoint) -> complex:
    return complex(point.x, point.y)


def _cell(point: TrackPoint) -> complex:
    return complex(point.x // 1, point.y // 1)
