"""The referee's distances to pinball parts, from the numbers on their lines. Places are complex.

Nothing here comes from the engine, or from the model's figures, which the engine is built from.
"""

import cmath
import itertools
import math

import numpy as np

from gizmocade.gizmoball.model import parameters

SOLID = "Wall", "Arc", "Post", "Drain", "Plunger", "DropTarget", "Flipper"


def towards(degrees):
    return np.exp(1j * np.radians(degrees))


def to_segment(p, start, end):
    along = ((p - start) / (end - start)).real.clip(0, 1)
    return abs(p - start - along * (end - start))


def to_arc(p, centre, start, turn):
    """To the arc from `start` round `centre`, by `turn` radians of either sign."""
    angle = math.copysign(1, turn) * np.angle((p - centre) / (start - centre)) % math.tau
    end = centre + (start - centre) * cmath.exp(1j * turn)
    to_ends = np.minimum(abs(p - start), abs(p - end))
    return np.where(angle <= abs(turn), abs(abs(p - centre) - abs(start - centre)), to_ends)


def to_solid(part, p, swung=0):
    """From places to a part's surface. `swung` is a flipper's degrees from rest, for each."""
    x, y, *numbers = part.geometry
    first, kind = complex(x, y), part.kind.keyword
    half = (
        part.value_of(parameters.THICKNESS) / 2 if kind in ("Wall", "Arc", "DropTarget") else 0.05
    )
    if kind == "Post":
        return abs(p - first) - numbers[0]
    if kind == "Arc":
        radius, start, end = numbers
        turn = math.radians(round(end - start, 9) % 360 or 360)
        return to_arc(p, first, first + radius * towards(start), turn) - half
    if kind == "Plunger":
        side = towards(numbers[0] + 90) * part.value_of(parameters.WIDTH) / 2
        return to_segment(p, first - side, first + side) - half
    if kind == "Flipper":
        length, rest, raised = numbers
        way = 1 if (raised - rest) % 360 < 180 else -1
        radii = part.value_of(parameters.BASE_RADIUS), part.value_of(parameters.TIP_RADIUS)
        return _to_taper((p - first) / towards(rest + way * swung), length, *radii)
    return to_segment(p, first, complex(*numbers)) - half


def _to_taper(p, length, base, tip):
    """The nearest of the discs that slide and shrink from the pivot to the tip."""
    lean = math.tan(math.asin((base - tip) / length))
    share = ((p.real - abs(p.imag) * lean) / length).clip(0, 1)
    return abs(p - share * length) - base + share * (base - tip)


def to_ramp_middle(ramp, p):
    """From places to a ramp's middle line. It is endless from beyond a mouth."""
    numbers = ramp.geometry[2:]
    points = [complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]
    straights, found = [[points[0], points[-1]]], []
    for (before, corner), (_, after) in itertools.pairwise(itertools.pairwise(points)):
        arriving, leaving = corner - before, after - corner
        turn, cut = cmath.phase(leaving / arriving), min(abs(arriving), abs(leaving)) / 2
        if abs(turn) > 2e-5:
            start = straights[-1][1] = corner - cut * arriving / abs(arriving)
            centre = start + 1j * cut / math.tan(turn / 2) * arriving / abs(arriving)
            found.append(to_arc(p, centre, start, turn))
            straights.append([corner + cut * leaving / abs(leaving), points[-1]])
    for start, end in (each for each in straights if abs(each[1] - each[0]) > 1e-9):
        along = ((p - start) / (end - start)).real * abs(end - start)
        beyond = (start == points[0]) & (along < -1e-3)
        beyond |= (end == points[-1]) & (along > abs(end - start) + 1e-3)
        found.append(np.where(beyond, np.inf, to_segment(p, start, end)))
    return np.min(found, axis=0)
