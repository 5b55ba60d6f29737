"""The immutable values that a board is made of. `_replace` gives a changed copy of any of them."""

import math
from typing import NamedTuple

from gizmocade.gizmoball.model.kinds import Kind
from gizmocade.gizmoball.model.shapes import Shape

OUTER_WALLS = "OuterWalls"
BALL_RADIUS = 0.25  # L

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in L."""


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
        side, (across, down) = self.kind.side, self.stretch
        return self.x, self.y, self.x + side * across, self.y + side * down

    @property
    def effective_bounce(self) -> float | None:
        """Its own bounce, or else that of its kind."""
        return self.kind.bounce if self.bounce is None else self.bounce

    @property
    def shape(self) -> Shape | None:
        """What a ball touches, turned, stretched and in board coordinates."""
        if self.kind.shape is None:
            return None
        points, radius = self.kind.shape.turned(self.turns, self.kind.side)
        across, down = self.stretch
        return Shape(tuple((self.x + x * across, self.y + y * down) for x, y in points), radius)

    def moved(self, dx: int, dy: int) -> "Gizmo":
        return Gizmo._make((self.kind, self.name, self.x + dx, self.y + dy, *self[4:]))

    def __str__(self) -> str:
        return f"{self.kind.keyword} {self.name}"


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
