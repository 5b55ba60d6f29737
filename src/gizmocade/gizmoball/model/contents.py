"""What is on a board, and every question about it. `Board` adds the ways to change it."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from typing import Any, TypeVar

from gizmocade.gizmoball.model.layout import Layout
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Gizmo, Settings, Thing
from gizmocade.gizmoball.model.pinball.free_kinds import FLIPPER, PLUNGER
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_kinds import GROUP
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection, KeyConnection, Wire

SomeWire = TypeVar("SomeWire", bound=Wire)


class Contents(Layout):
    """Settings, gizmos, parts, balls and wires, by name and in order as well as by place."""

    def __init__(self) -> None:
        super().__init__()
        self._settings = Settings()
        self._gizmos: MutableMapping[str, Gizmo] = {}
        self._parts: MutableMapping[str, Part] = {}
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
    def parts(self) -> Mapping[str, Part]:
        """The free parts and rule parts by name, in order."""
        self._sort()
        return self._parts

    @property
    def balls(self) -> Mapping[str, Ball]:
        """The balls by name, in order."""
        self._sort()
        return self._balls

    @property
    def gizmo_count(self) -> int:
        return len(self._gizmos)

    @property
    def part_count(self) -> int:
        return len(self._parts)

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
        """Connections by producer, the walls first; then key connections by key.

        The wires of one event or key come in the order in which they act.
        """
        ranks, parts = self._ranks, self._parts
        has_parts = bool(parts)

        def rank_with_parts(name: str, default: int) -> int:
            """They come after all the gizmos, as they do in a saved file."""
            return ranks.get(name, default) + 2**62 * (name in parts)

        rank = rank_with_parts if has_parts else ranks.get

        def place(wire: Wire) -> tuple[Any, ...]:
            named = (wire.action or "") if has_parts else ""
            if isinstance(wire, Connection):
                event = (wire.event or "") if has_parts else ""
                return 0, rank(wire.producer, 0), event, rank(wire.consumer, 0), named
            return 1, wire.code, rank(wire.consumer, 0), not wire.down, named

        return sorted(wires, key=place)

    def wired(self, name: str) -> Gizmo | Part:
        """The gizmo or part at one end of a wire of this board."""
        return self._gizmos.get(name) or self._parts[name]

    def event_of(self, wire: Connection) -> str:
        """What a connection listens for, whether it names it or not."""
        if wire.producer == OUTER_WALLS:
            return "hit"
        return wire.event or next(iter(self.wired(wire.producer).kind.events))

    def joins_group(self, wire: Connection) -> bool:
        """Whether it only makes its producer a member, and so carries no trigger."""
        return self.wired(wire.consumer).kind is GROUP and not wire.action

    def is_held(self, key: KeyConnection) -> bool:
        """Whether a key works its part for as long as it is down, whichever edge the wire names."""
        return not key.action and self.wired(key.consumer).kind in (FLIPPER, PLUNGER)

    def action_of(self, wire: Wire) -> str:
        """What a wire asks for, whether it names it or not."""
        return wire.action or next(iter(self.wired(wire.consumer).kind.actions))

    def members(self, group: str) -> list[Part]:
        """The lamps and drop targets of a group from left to right, then from the bottom up."""
        if self.wired(group).kind is not GROUP:
            return []
        wires = [wire for wire in self.wires_of(group) if isinstance(wire, Connection)]
        found = [self._parts[w.producer] for w in wires if w.consumer == group and not w.action]
        return sorted(found, key=lambda part: (part.x, -part.y, self._ranks[part.name]))

    def ramp_of(self, ball: Ball) -> Part | None:
        """The ramp that a ball starts on: the first that it fits, if it is on that layer."""
        ramps = self.ramps_under(ball) if ball.layer == "ramp" else []
        fitting = [ramp for ramp in ramps if self.is_clear_of(ball, ramp)]
        return min(fitting, key=lambda ramp: self._ranks[ramp.name], default=None)

    def __contains__(self, name: str) -> bool:
        return name in self._ranks

    def __getitem__(self, name: str) -> Thing:
        thing = self._gizmos.get(name) or self._balls.get(name) or self._parts.get(name)
        if thing is None:
            raise EditError(f"nothing is named {name}", "use the name of a gizmo, a part or a ball")
        return thing

    def __iter__(self) -> Iterator[Thing]:
        """The gizmos, then the parts, then the balls."""
        return itertools.chain(self.gizmos.values(), self.parts.values(), self.balls.values())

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
            self._parts = {name: self._parts[name] for name in sorted(self._parts, key=rank)}
            self._balls = {name: self._balls[name] for name in sorted(self._balls, key=rank)}
            self._in_order = True
