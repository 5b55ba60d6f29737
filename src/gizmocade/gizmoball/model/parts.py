"""The immutable values that a board is made of. `_replace` gives a changed copy of any of them."""

import math
from typing import Any, NamedTuple

from gizmocade.gizmoball.model.kinds import Kind, Parameter
from gizmocade.gizmoball.model.shapes import Shape

OUTER_WALLS = "OuterWalls"
BALL_RADIUS = 0.25  # L

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in L."""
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


class _ExtendedGizmo(Gizmo):
    """A gizmo that has set parameters with no field. They follow the fields, as (name, value).

    So a new parameter leaves the tuple that people's programs build and unpack as it is.
    """

    __slots__ = ()

    @property
    def own_parameters(self) -> dict[str, Any]:
        values: tuple[Any, ...] = self
        return super().own_parameters | dict(values[len(self._fields) :])

    def _replace(self, **changes: Any) -> Any:
        changed = Gizmo(**self._asdict())._replace(**changes)
        return tuple.__new__(_ExtendedGizmo, changed + self[len(changed) :])

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple.__new__, (_ExtendedGizmo, tuple(self))

    def __repr__(self) -> str:
        return f"{Gizmo(**self._asdict())!r}.with_parameters(**{self.own_parameters})"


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
        x, y = self.x, self.y
        return x - BALL_RADIUS, y - BALL_RADIUS, x + BALL_RADIUS, y + BALL_RADIUS

    @property
    def speed(self) -> float:
        return math.hypot(self.vx, self.vy)

    def gap_to(self, gizmo: Gizmo) -> float:
        """How far it is from touching a gizmo: less than 0 if they overlap."""
        shape = gizmo.shape
        return shape.distance(self.x, self.y) - BALL_RADIUS if shape else math.inf

    def moved(self, dx: float, dy: float) -> "Ball":
        return self._replace(x=self.x + dx, y=self.y + dy)

    def __str__(self) -> str:
        return f"Ball {self.name}"


class Connection(NamedTuple):
    """A hit on the producer, which may be the outer walls, triggers the consumer."""

    producer: str
    consumer: str

    @property
    def ends(self) -> tuple[str, ...]:
        return self.producer, self.consumer

    def renamed(self, names: dict[str, str]) -> "Connection":
        return Connection(*(names.get(end, end) for end in self))


class KeyConnection(NamedTuple):
    """A key, by its Java AWT code, triggers the consumer as it goes down or as it comes up."""

    code: int
    down: bool
    consumer: str

    @property
    def ends(self) -> tuple[str, ...]:
        return (self.consumer,)

    def renamed(self, names: dict[str, str]) -> "KeyConnection":
        return self._replace(consumer=names.get(self.consumer, self.consumer))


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


Thing = Gizmo | Ball
Wire = Connection | KeyConnection
"""A *wire* is either sort. A *connection* is only ever the one from gizmo to gizmo."""
