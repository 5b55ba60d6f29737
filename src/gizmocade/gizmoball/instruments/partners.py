"""Finding the other ball of a collision."""

from collections.abc import Sequence

from gizmocade.gizmoball.instruments.tracks import Track, TrackPoint, Tracks

LEAST_JOLT = 0.1  # of the momentum, in one step, that is looked into
MOST_JOLTS = 20
SLACK = 0.25  # of a jolt, by which the other ball's may differ from its opposite


def partner_of(tracks: Tracks, chosen: Track, after: float, now: float) -> Track | None:
    """The ball that it last struck in a stretch of time, or else the next in its way."""
    others = [track for track in tracks.values() if track is not chosen]
    points = chosen.between(after, now)
    steps = zip(points[-2::-1], points[::-1], strict=False)
    jolts = [
        (before, point)
        for before, point in steps
        if abs(point.momentum - before.momentum) > LEAST_JOLT * abs(point.momentum)
    ]
    for before, point in jolts[:MOST_JOLTS]:
        for other in others:
            if _struck(before, point, other, tracks.radius):
                return other
    return _next_in_the_way(points[-1], others, tracks.radius) if points else None


def _struck(before: TrackPoint, point: TrackPoint, other: Track, radius: float) -> bool:
    """Whether the other was within reach during a step, and took the opposite jolt."""
    if len(pair := other.between(before.time - 1e-6, point.time)) < 2:
        return False
    change, theirs = point.momentum - before.momentum, pair[-1].momentum - pair[0].momentum
    reach = 2.1 * radius + (before.speed + pair[0].speed) * (point.time - before.time)
    is_near = abs(complex(before.x - pair[0].x, before.y - pair[0].y)) <= reach
    return is_near and abs(change + theirs) < SLACK * abs(change)


def _next_in_the_way(here: TrackPoint, others: Sequence[Track], radius: float) -> Track | None:
    """Only where there is no gravity, as a straight line says little of other paths."""
    ahead = []
    for other in others:
        there = other.points[-1]
        closing = _velocity(here) - _velocity(there)
        if closing and there.time == here.time and not here.potential:
            gap = complex(there.x - here.x, there.y - here.y) / closing * abs(closing)
            if gap.real > 0 and abs(gap.imag) < 2 * radius:
                ahead.append((gap.real, other))
    return min(ahead, key=lambda each: each[0])[1] if ahead else None


def _velocity(point: TrackPoint) -> complex:
    return point.momentum and point.momentum / abs(point.momentum) * point.speed
