"""Choosing what the graphs show. A colour means one thing in all of them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QColor

from gizmocade.core.text import printable, shortened
from gizmocade.desktop.gizmoball.render.overlays.traces import color_of
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.instruments.partners import partner_of
from gizmocade.gizmoball.instruments.tracks import Track, TrackPoint, Tracks

SPANS = 5, 10  # seconds across: the first until it is full
MOST_COMPARED = 2  # with no more balls than this, the other's lines are always drawn
ENERGY = "Energy (mass·L²/s²)"
ALIKE = 75  # the distance in red, green and blue within which two colours are confused
SPARE_COLORS = theme.YELLOW, theme.VIOLET, theme.RED, theme.GREEN, theme.CYAN, theme.ORANGE


class Series(NamedTuple):
    label: str
    color: QColor
    times: Sequence[float]
    values: Sequence[float]


class Graph(NamedTuple):
    title: str
    lines: list[Series]


def graphs_of(tracks: Tracks, chosen: Track, now: float, floor: float) -> list[Graph]:
    """`floor` is the y at which height is 0."""
    after, used = now - SPANS[-1] - 1e-6, list[QColor]()
    partner = other = partner_of(tracks, chosen, after, now)
    if not partner and len(tracks) <= MOST_COMPARED:
        other = next((track for track in tracks.values() if track is not chosen), None)
    balls = [
        (shortened(printable(track.name), 12), _take_color(color_of(track), used), points)
        for track in (chosen, other)
        if track and (points := track.between(after, now))
    ]
    if not balls:
        return [Graph("Height (L)", []), Graph("Speed (L/s)", []), Graph(ENERGY, [])]

    def each(value: Callable[[TrackPoint], float]) -> list[Series]:
        return [_series(*ball, value) for ball in balls]

    own, whole = balls[0][2], _take_color(theme.TEXT, used)
    first = Graph("Height (L)", each(lambda point: floor - point.y))
    if _is_level(own):
        first = Graph("Momentum → (mass·L/s)", each(lambda point: point.momentum.real))
        if partner and balls[1:]:
            theirs = {point.time: point.momentum for point in balls[1][2]}
            first.lines.append(
                _series("both", whole, own, lambda p: (p.momentum + theirs.get(p.time, 0)).real)
            )
    if partner:
        energies = [*each(_energy), _series("all balls", whole, own, lambda p: p.all_energy)]
    else:
        energies = [
            _series("total", whole, own, _energy),
            _series("potential", _take_color(theme.VIOLET, used), own, lambda p: p.potential),
            _series("kinetic", _take_color(theme.YELLOW, used), own, lambda p: p.kinetic),
        ]
    return [first, Graph("Speed (L/s)", each(lambda point: point.speed)), Graph(ENERGY, energies)]


def _series(
    label: str, color: QColor, points: list[TrackPoint], value: Callable[[TrackPoint], float]
) -> Series:
    return Series(label, color, [point.time for point in points], [*map(value, points)])


def _energy(point: TrackPoint) -> float:
    return point.kinetic + point.potential


def _is_level(points: list[TrackPoint]) -> bool:
    """Whether its height says nothing. One that has yet to move may be about to fall."""
    first = points[0]
    is_flat = all(abs(point.y - first.y) + abs(point.momentum.imag) < 1e-4 for point in points)
    return is_flat and (not first.potential or any(point.x != first.x for point in points))


def _take_color(wanted: QColor, used: list[QColor]) -> QColor:
    """That one, unless it could be taken for one that is in use."""

    def is_free(color: QColor) -> bool:
        return all(math.dist(_rgb(color), _rgb(other)) > ALIKE for other in used)

    used.append(next(filter(is_free, (wanted, *SPARE_COLORS)), wanted))
    return used[-1]


def _rgb(color: QColor) -> tuple[int, int, int]:
    return color.red(), color.green(), color.blue()
