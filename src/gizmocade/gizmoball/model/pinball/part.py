"""A free part or a rule part, and its geometry."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.pinball import paths
from gizmocade.gizmoball.model.pinball.catalog import PART_KIND_OF
from gizmocade.gizmoball.model.pinball.figures import (
    Area,
    Bar,
    Curve,
    Figure,
    Stroke,
    along,
    box_of_all,
    capsule,
    centre_of,
    short_turn,
)
from gizmocade.gizmoball.model.pinball.free_kinds import RAMP
from gizmocade.gizmoball.model.pinball.part_kind import Outline, PartKind, Role
from gizmocade.gizmoball.model.shapes import ANGLE_DUST, Box, Point, tidy, turned_point

LINE_THICKNESS = 0.1
"""Of a straight part that has no `Thickness`."""
LETTER_WIDTH = 0.6
"""As a share of the size of a text."""
MARKER_RADIUS = 0.5


class Part(NamedTuple):
    """A part with real coordinates. `geometry` is the numbers on its line in a board file."""

    kind: PartKind
    name: str
    geometry: tuple[float, ...]
    color: str | None = None
    own: p.OwnValues = ()
    """Set by `with_parameters`."""

    @property
    def own_parameters(self) -> dict[str, Any]:
        """The parameters that it has set, by name."""
        return dict(self.own)

    def value_of(self, parameter: p.Parameter) -> Any:
        """Its own value of one of its kind's parameters, or else the usual one."""
        return dict(self.own).get(parameter.name, self.kind.parameters[parameter])

    def with_parameters(self, **values: Any) -> "Part":
        """A copy with other values of any parameters. None stands for the usual value."""
        return self._replace(own=p.own_values(dict(self.own) | values))

    @property
    def layer(self) -> str:
        """Which balls meet it: those on the `table`, or those on a `ramp`."""
        return "ramp" if self.kind is RAMP else str(dict(self.own).get("layer", "table"))

    @property
    def points(self) -> list[Point]:
        """The places among its numbers: its ends, its centre or pivot, or its path."""
        return [(self.geometry[at], self.geometry[at + 1]) for at in self._places(Role.X)]

    @property
    def x(self) -> float:
        """Of its first point."""
        return self.points[0][0]

    @property
    def y(self) -> float:
        return self.points[0][1]

    @property
    def figures(self) -> tuple[Figure, ...]:
        """What it covers at rest."""
        return _figures(self)

    @property
    def solids(self) -> tuple[Stroke, ...]:
        """What a ball on its layer may not start in. For a ramp, the rails."""
        if self.kind is RAMP:
            return _rails(self)
        return tuple(f for f in self.figures if not isinstance(f, Area)) if self.kind.solid else ()

    @property
    def swing(self) -> float:
        """The degrees that a flipper turns through as it rises. Clockwise is positive."""
        return short_turn(*self.geometry[3:])

    @property
    def box(self) -> Box:
        return _box(self)

    def distance(self, x: float, y: float) -> float:
        """How far a point is from it: 0 or less inside."""
        return min(figure.distance(x, y) for figure in self.figures)

    def with_points(self, points: list[Point]) -> "Part":
        """A copy with other `points`. A path may be given more or fewer."""
        numbers, first = tuple(n for point in points for n in point), self._places(Role.X)[0]
        after = self.geometry[first + 2 * len(self.points) :]
        return self._replace(geometry=(*self.geometry[:first], *numbers, *after))

    def with_number(self, place: int, number: float) -> "Part":
        """A copy with one of the numbers of its geometry changed."""
        numbers = self.geometry
        return self._replace(geometry=(*numbers[:place], number, *numbers[place + 1 :]))

    def moved(self, dx: float, dy: float) -> "Part":
        if not (dx or dy):
            return self
        return self.with_points([(tidy(x + dx), tidy(y + dy)) for x, y in self.points])

    def turned(self, degrees: float, x: float, y: float) -> "Part":
        """Clockwise about a point."""
        part = self.with_points([turned_point(point, degrees, x, y) for point in self.points])
        return part._with_angles(lambda angles: [angle + degrees for angle in angles])

    def mirrored(self, x: float) -> "Part":
        """Left for right, in the upright line at `x`. Text stays readable."""
        points = [(tidy(2 * x - px), py) for px, py in self.points]
        part = self.with_points(points[::-1] if self.kind.handed else points)
        axis = 0 if self.kind.outline is Outline.TEXT else 180
        order = -1 if self.kind.outline is Outline.ARC else 1  # an arc always goes clockwise
        return part._with_angles(lambda angles: [axis - angle for angle in angles[::order]])

    def _places(self, role: Role) -> tuple[int, ...]:
        return _places(self.kind, len(self.geometry), role)

    def _with_angles(self, change: Callable[[list[float]], list[float]]) -> "Part":
        """The first is brought within one turn of 0, and any other within one turn of that."""
        numbers, places = list(self.geometry), self._places(Role.ANGLE)
        angles = change([numbers[at] for at in places])
        first = tidy(angles[0] % 360, ANGLE_DUST) % 360 if angles else 0
        for at, angle in zip(places, angles, strict=True):
            ahead = round(angle - angles[0], 9)
            ahead = ahead and (math.fmod(ahead, 360) or 360)
            numbers[at] = tidy(first + ahead, ANGLE_DUST)
        return self._replace(geometry=tuple(numbers))

    def __reduce__(self) -> tuple[Any, ...]:
        """Kinds are told apart by identity, so a copied or pickled part must get the same one."""
        return _part_of, (self.kind.keyword, *self[1:])

    def __str__(self) -> str:
        return f"{self.kind.keyword} {self.name}"


def _part_of(keyword: str, *fields: Any) -> Part:
    return Part(PART_KIND_OF[keyword], *fields)


@lru_cache(1024)
def _places(kind: PartKind, count: int, role: Role) -> tuple[int, ...]:
    return tuple(at for at, each in enumerate(kind.dimensions_for(count)) if each.role is role)


@lru_cache(256)
def _rails(ramp: Part) -> tuple[Stroke, ...]:
    return tuple(paths.rails(ramp.points, ramp.geometry[0]))


@lru_cache(16384)
def _box(part: Part) -> Box:
    return box_of_all(figure.box for figure in part.figures)


@lru_cache(16384)
def _figures(part: Part) -> tuple[Figure, ...]:
    numbers, points = part.geometry, part.points
    x, y = centre = points[0]
    thick = p.THICKNESS in part.kind.parameters
    reach = (part.value_of(p.THICKNESS) if thick else LINE_THICKNESS) / 2
    match part.kind.outline:
        case Outline.LINE:
            return (capsule(points[0], points[1], reach),)
        case Outline.ARC:
            radius, start, end = numbers[2:]
            return (Curve(x, y, radius, start % 360, round(end - start, 9) % 360 or 360, reach),)
        case Outline.DISC:
            return (capsule(centre, centre, numbers[2]),)
        case Outline.FLIPPER:
            radii = part.value_of(p.BASE_RADIUS), part.value_of(p.TIP_RADIUS)
            return (Bar(x, y, *along(x, y, numbers[3], numbers[2]), *radii),)
        case Outline.PLUNGER:
            half, across = part.value_of(p.WIDTH) / 2, numbers[2] + 90
            return (capsule(along(x, y, across, -half), along(x, y, across, half), reach),)
        case Outline.PATH:
            return tuple(paths.rounded(points, numbers[0] / 2))
        case Outline.POLYGON:
            return (Area(tuple(points)),)
        case Outline.TEXT:
            dx, dy = numbers[2] * LETTER_WIDTH * len(part.value_of(p.LABEL)) / 2, numbers[2] / 2
            corners = (x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)
            return (Area(tuple(turned_point(corner, numbers[3], x, y) for corner in corners)),)
        case Outline.MARKER:
            return (capsule(centre, centre, MARKER_RADIUS),)


@lru_cache(4096)
def middle_of(part: Part) -> Point:
    """A point on it. The middle of an arc's box is not."""
    figures = part.figures
    figure = figures[len(figures) // 2]
    if isinstance(figure, Curve):
        return figure.point_at(figure.start + figure.sweep / 2)
    return centre_of(figure[:4] if isinstance(figure, Bar) else figure.box)
