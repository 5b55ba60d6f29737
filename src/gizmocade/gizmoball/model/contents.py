"""What is on a board, and every question about it. `Board` adds the ways to change it."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from typing import TypeVar

from gizmocade.gizmoball.model.layout import Layout
from gizmocade.gizmoball.model.parts import (
    BALL_RADIUS,
    Ball,
    Connection,
    Gizmo,
    KeyConnection,
    Settings,
    Thing,
    Wire,
)
from gizmocade.gizmoball.model.value_checks import EditError

SomeWire = TypeVar("SomeWire", bound=Wire)


class Contents(Layout):
    """Settings, gizmos, balls and wires, by name and in order as well as by place."""

    def __init__(self) -> None:
        super().__init__()
        self._settings = Settings()
        self._gizmos: MutableMapping[str, Gizmo] = {}
        self._balls: MutableMapping[str, Ball] = {}
        self._wires: MutableMapping[str, set[Wire]] = {}  # under the name of each end
        # Things keep the order that they came in. Undoing a delete leaves the sorting for later.
        self._ranks: MutableMapping[str, int] = {}
        self._in_order = True
        self._last_numbers: dict[str, int] = {}

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def width(self) -> int:
        return self._settings.width

    @property
    def height(self) -> int:
        return self._settings.height

    @property
    def gizmos(self) -> Mapping[str, Gizmo]:
        """The gizmos by name, in order."""
        self._sort()
        return self._gizmos

    @property
    def balls(self) -> Mapping[str, Ball]:
        """The balls by name, in order."""
        self._sort()
        return self._balls

    @property
    def gizmo_count(self) -> int:
        return len(self._gizmos)

    @property
    def ball_count(self) -> int:
        return len(self._balls)

    @property
    def connections(self) -> list[Connection]:
        return self.in_order(wire for wire in self.wires if isinstance(wire, Connection))

    @property
    def key_connections(self) -> list[KeyConnection]:
        return self.in_order(wire for wire in self.wires if isinstance(wire, KeyConnection))

    @property
    def wires(self) -> set[Wire]:
        """Every wire, in no order."""
        return set().union(*self._wires.values())

    def wires_of(self, name: str) -> frozenset[Wire]:
        """The wires from and to a gizmo, or from the outer walls."""
        return frozenset(self._wires.get(name, ()))

    def has_wire(self, wire: Wire) -> bool:
        return wire in self._wires.get(wire.consumer, ())

    def in_order(self, wires: Iterable[SomeWire]) -> list[SomeWire]:
        """Connections by producer, the walls first; then key connections by key."""
        ranks = self._ranks

        def place(wire: Wire) -> tuple[int, ...]:
            if isinstance(wire, Connection):
                return 0, ranks.get(wire.producer, 0), ranks[wire.consumer]
            return 1, wire.code, ranks[wire.consumer], not wire.down

        return sorted(wires, key=place)

    def __contains__(self, name: str) -> bool:
        return name in self._ranks

    def __getitem__(self, name: str) -> Thing:
        thing = self._gizmos.get(name) or self._balls.get(name)
        if thing is None:
            raise EditError(f"nothing is named {name}", "use the name of a gizmo or a ball")
        return thing

    def __iter__(self) -> Iterator[Thing]:
        """The gizmos, then the balls."""
        return itertools.chain(self.gizmos.values(), self.balls.values())

    def thing_at(self, x: float, y: float) -> Thing | None:
        """The ball on top at this point, or else the gizmo."""
        near = self.balls_in((x, y, x, y))
        under = [ball for ball in near if math.hypot(ball.x - x, ball.y - y) <= BALL_RADIUS]
        return max(under, key=lambda ball: self._ranks[ball.name]) if under else self.gizmo_at(x, y)

    def fresh_names(self, prefix: str) -> Iterator[str]:
        """Names that are not in use: the prefix and a rising number."""
        for number in itertools.count(self._last_numbers.get(prefix, 1)):
            if f"{prefix}{number}" not in self._ranks:
                break
        self._last_numbers[prefix] = number  # the next search starts here
        names = (f"{prefix}{later}" for later in itertools.count(number))
        return (name for name in names if name not in self._ranks)

    def fresh_name(self, prefix: str) -> str:
        return next(self.fresh_names(prefix))

    def rank(self, name: str) -> int:
        """A number that sorts things into the board's order."""
        return self._ranks[name]

    def _sort(self) -> None:
        if not self._in_order:
            rank = self._ranks.__getitem__
            self._gizmos = {name: self._gizmos[name] for name in sorted(self._gizmos, key=rank)}
            self._balls = {name: self._balls[name] for name in sorted(self._balls, key=rank)}
            self._in_order = True
