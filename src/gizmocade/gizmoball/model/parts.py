"""Gizmos, balls and settings, as immutable values. `_replace` gives a changed copy of any."""

import math
from typing import Any, NamedTuple

from gizmocade.gizmoball.model.kinds import Kind
from gizmocade.gizmoball.model.parameters import BALL_PARAMETERS, LAYER, MASS, Parameter, own_values
from gizmocade.gizmoball.model.pinball.figures import centre_of
from gizmocade.gizmoball.model.pinball.part import Part, middle_of
from gizmocade.gizmoball.model.shapes import Box, Point, Shape, tidy, turned_point
from gizmocade.gizmoball.model.terms import NO_TERMS, Terms

# Boards that were pickled by releases 1 and 1.1 look for their wires here.
from gizmocade.gizmoball.model.wires import Connection, KeyConnection  # noqa: F401

OUTER_WALLS = "OuterWalls"
BALL_RADIUS = 0.25
"""In L, on a board that does not set its own."""

NO_PARAMETERS = (None, 0)
"""`gizmo[7:]` for most gizmos, which is far quicker to ask than `own_parameters`."""


class Gizmo(NamedTuple):
    """A gizmo, with the top left of its box at cell (x, y)."""

    kind: Kind
    name: str
    x: int
    y: int
    turns: int = 0
    """Clockwise quarter turns, 0 to 3."""
    stretch: tuple[int, int] = (1, 1)
    """The width and height of a resizable kind."""
    color: str | None = None
    """As `#rrggbb`, or None for the usual one."""
    bounce: float | None = None
    """None for the bounce of its kind."""
    points: int = 0

    @property
    def width(self) -> int:
        return self.kind.side * self.stretch[0]

    @property
    def height(self) -> int:
        return self.kind.side * self.stretch[1]

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom."""
        x, y, side, (across, down) = self.x, self.y, self.kind.side, self.stretch
        return x, y, x + side * across, y + side * down

    @property
    def effective_bounce(self) -> float | None:
        """Its own bounce, or else that of its kind."""
        return self.kind.bounce if self.bounce is None else self.bounce

    @property
    def own_parameters(self) -> dict[str, Any]:
        """The parameters that it has set, by name."""
        own: dict[str, Any] = {}
        if self.bounce is not None:
            own["bounce"] = self.bounce
        if self.points != 0:
            own["points"] = self.points
        return own

    def value_of(self, parameter: Parameter) -> Any:
        """Its own value of one of its kind's parameters, or else the usual one."""
        return self.own_parameters.get(parameter.name, self.kind.parameters[parameter])

    def with_parameters(self, **values: Any) -> "Gizmo":
        """A copy with other values of any parameters. None stands for the usual value."""
        own = self.own_parameters | values
        plain = Gizmo(*self[:7], own.pop("bounce", None), own.pop("points", None) or 0)
        further = sorted(pair for pair in own.items() if pair[1] is not None)
        return tuple.__new__(_ExtendedGizmo, (*plain, *further)) if further else plain

    @property
    def shape(self) -> Shape | None:
        """What a ball touches, turned, stretched and in board coordinates."""
        if self.kind.shape is None:
            return None
        points, radius = self.kind.shape.turned(self.turns, self.kind.side)
        across, down = self.stretch
        return Shape(tuple((self.x + x * across, self.y + y * down) for x, y in points), radius)

    def moved(self, dx: float, dy: float) -> "Gizmo":
        values = (self.kind, self.name, self.x + dx, self.y + dy) + self[4:]  # noqa: RUF005 (quicker)
        return tuple.__new__(type(self), values)

    def __str__(self) -> str:
        return f"{self.kind.keyword} {self.name}"


class _Extended:
    """A gizmo or a ball that has set parameters with no field. They follow the fields.

    So a new parameter leaves the tuple that people's programs build and unpack as it is.
    """

    __slots__ = ()

    def _plain(self: Any) -> Any:
        return type(self).__bases__[1](**self._asdict())

    @property
    def own_parameters(self: Any) -> dict[str, Any]:
        return {**self._plain().own_parameters, **dict(self[len(self._fields) :])}

    def _replace(self: Any, **changes: Any) -> Any:
        changed = self._plain()._replace(**changes)
        return tuple.__new__(type(self), changed + self[len(changed) :])

    def __reduce__(self: Any) -> tuple[Any, ...]:
        return tuple.__new__, (type(self), tuple(self))

    def __repr__(self) -> str:
        return f"{self._plain()!r}.with_parameters(**{self.own_parameters})"


class _ExtendedGizmo(_Extended, Gizmo):
    __slots__ = ()


class Ball(NamedTuple):
    """A ball, with its centre at (x, y) in L and its velocity in L/s."""

    name: str
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    color: str | None = None

    @property
    def box(self) -> Box:
        """At the usual radius. `Board.box_of` knows the board's own."""
        return self.box_at(BALL_RADIUS)

    def box_at(self, radius: float) -> Box:
        x, y = self.x, self.y
        return x - radius, y - radius, x + radius, y + radius

    @property
    def own_parameters(self) -> dict[str, Any]:
        """The parameters that it has set, by name."""
        return {}

    def value_of(self, parameter: Parameter) -> Any:
        return self.own_parameters.get(parameter.name, BALL_PARAMETERS[parameter])

    def with_parameters(self, **values: Any) -> "Ball":
        """A copy with another `mass` or `layer`. None stands for the usual value."""
        plain, further = Ball(*self[:6]), own_values(self.own_parameters | values)
        return tuple.__new__(_ExtendedBall, (*plain, *further)) if further else plain

    @property
    def mass(self) -> float:
        return float(self.value_of(MASS))

    @property
    def layer(self) -> str:
        """`table`, or `ramp` if it is up on one."""
        return "table" if type(self) is Ball else str(self.value_of(LAYER))

    @property
    def speed(self) -> float:
        return math.hypot(self.vx, self.vy)

    def gap_to(self, gizmo: Gizmo, radius: float = BALL_RADIUS) -> float:
        """How far it is from touching a gizmo: less than 0 if they overlap."""
        shape = gizmo.shape
        return shape.distance(self.x, self.y) - radius if shape else math.inf

    def moved(self, dx: float, dy: float) -> "Ball":
        return self._replace(x=self.x + dx, y=self.y + dy)

    def turned(self, degrees: float, x: float, y: float) -> "Ball":
        """Clockwise about a point, and its velocity with it."""
        x, y = turned_point((self.x, self.y), degrees, x, y)
        vx, vy = turned_point((self.vx, self.vy), degrees, 0, 0)
        return self._replace(x=x, y=y, vx=vx, vy=vy)

    def mirrored(self, x: float) -> "Ball":
        """Left for right, in the upright line at `x`."""
        return self._replace(x=tidy(2 * x - self.x), vx=0.0 - self.vx)

    def __str__(self) -> str:
        return f"Ball {self.name}"


class _ExtendedBall(_Extended, Ball):
    __slots__ = ()


class Settings(NamedTuple):
    """What holds for a whole board."""

    width: int = 20
    height: int = 20
    gravity: float = 25.0
    """In L/s², downward."""
    mu: float = 0.025
    """Friction per second."""
    mu2: float = 0.025
    """Friction per L."""
    title: str = ""
    lives: int | None = None
    wall_bounce: float = 1.0
    ball_radius: float = BALL_RADIUS
    tilt: int | None = None
    """How many nudges in quick succession are safe. None if the table never tilts."""
    description: str = ""
    terms: Terms = NO_TERMS
    """Those of the challenge that the board sets, if they have a goal."""


Thing = Gizmo | Part | Ball


def wire_end_of(thing: Gizmo | Part) -> Point:
    """Where its wires are drawn to."""
    return middle_of(thing) if isinstance(thing, Part) else centre_of(thing.box)
