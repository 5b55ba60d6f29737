"""A board: gizmos, balls, connections and settings, always in a state that can be run."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from gizmocade.core.text import counted
from gizmocade.gizmoball.edits import Add, Configure, Edit
from gizmocade.gizmoball.model import placement_checks
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.layout import Grid
from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.model.parts import (
    BALL_RADIUS,
    Ball,
    Box,
    Connection,
    Gizmo,
    KeyConnection,
    Settings,
    Thing,
    Wire,
)
from gizmocade.gizmoball.model.value_checks import EditError, OverlapError

__all__ = ["Board", "Edit"]

SomeWire = TypeVar("SomeWire", bound=Wire)


class Board:
    """The design of a table or a machine. Every change to it is a checked edit."""

    def __init__(self) -> None:
        self._settings = Settings()
        self._gizmos: dict[str, Gizmo] = {}
        self._balls: dict[str, Ball] = {}
        self._wires: dict[str, set[Wire]] = {}  # under the name of each end
        self._grid = Grid()
        self._grid.grow(self.width, self.height)
        # Things keep the order that they came in. Undoing a delete leaves the sorting for later.
        self._ranks: dict[str, int] = {}
        self._top_rank = 0
        self._in_order = True
        self._last_numbers: dict[str, int] = {}

    # What is on it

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
        """Connections of both kinds, in no order."""
        return set().union(*self._wires.values())

    def wires_of(self, name: str) -> frozenset[Wire]:
        """The connections from and to a gizmo, or from the outer walls."""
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

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Board)
            and (self.settings, [*self], self._wires) == (other.settings, [*other], other._wires)
        )  # fmt: skip

    def __repr__(self) -> str:
        contents = f"{counted(self.gizmo_count, 'gizmo')}, {counted(self.ball_count, 'ball')}"
        return f"<Board {self.width}x{self.height}: {contents}>"

    def copy(self) -> "Board":
        twin = Board()
        things = {thing.name: thing for thing in self}
        settings = (twin.settings, self.settings)
        twin.redo(Change({}, things, set(), self.wires, settings, {}, self._ranks))
        return twin

    __copy__ = copy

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

    def new_ranks(self, names: Iterable[str]) -> dict[str, int]:
        """Ranks that put these names after everything else."""
        return dict(zip(names, itertools.count(self._top_rank + 1)))

    # What is where

    def gizmos_in(self, box: Box) -> list[Gizmo]:
        """The gizmos whose boxes overlap a box."""
        return self._grid.gizmos_in(box)

    def balls_in(self, box: Box) -> list[Ball]:
        """The balls whose boxes overlap a box."""
        return self._grid.balls_in(box)

    def loose_balls_in(self, box: Box) -> list[Ball]:
        """Likewise, without those that are held."""
        balls = self._grid.balls_in(box, skip_absorbers=True)
        if len(balls) > 1:  # one look around is cheaper than asking after each
            left, top, right, bottom = box
            far = 2 * BALL_RADIUS
            near = self.gizmos_in((left - far, top - far, right + far, bottom + far))
            if not any(gizmo.kind.holds_balls for gizmo in near):
                return balls
        return [ball for ball in balls if not self.holder(ball)]

    def gizmo_at(self, x: float, y: float) -> Gizmo | None:
        """The gizmo whose box has this point."""
        return self._grid.gizmo_at(math.floor(x), math.floor(y))

    def thing_at(self, x: float, y: float) -> Thing | None:
        """The ball on top at this point, or else the gizmo."""
        near = self.balls_in((x, y, x, y))
        under = [ball for ball in near if math.hypot(ball.x - x, ball.y - y) <= BALL_RADIUS]
        return max(under, key=lambda ball: self._ranks[ball.name]) if under else self.gizmo_at(x, y)

    def absorber_under(self, ball: Ball) -> Gizmo | None:
        """The absorber that a ball is in or across: the nearest, if there are several."""
        if (around := self.gizmo_at(ball.x, ball.y)) and around.kind.holds_balls:
            return around
        near = [gizmo for gizmo in self.gizmos_in(ball.box) if gizmo.kind.holds_balls]
        nearest = min(near, key=ball.gap_to) if near else None
        return nearest if nearest and ball.gap_to(nearest) < -SLACK else None

    def holder(self, ball: Ball) -> Gizmo | None:
        """The absorber that holds a ball. One that is moving upward is a shot, and is not held."""
        return None if ball.vy < 0 else self.absorber_under(ball)

    def held_by(self, absorber: Gizmo) -> list[Ball]:
        return [ball for ball in self.balls_in(absorber.box) if self.holder(ball) == absorber]

    # Changing it

    def apply(self, edit: Edit) -> Change:
        """Carry out all of an edit, or raise `EditError` and leave the board as it was."""
        change = edit.plan(self)
        placement_checks.check_plan(self, change)
        self._commit(change)
        try:
            placement_checks.check_balls(self, change)
        except EditError:
            self.undo(change)
            raise
        return change

    def add(self, *parts: Thing | Wire) -> None:
        """Add gizmos, balls and connections, in one edit."""
        things = [part for part in parts if isinstance(part, Thing)]
        self.apply(Add(things, [part for part in parts if not isinstance(part, Thing)]))

    def configure(self, **settings: Any) -> None:
        """Change some of the `Settings`, in one edit."""
        self.apply(Configure(self._settings._replace(**settings)))

    def refusal(self, edit: Edit) -> EditError | None:
        """Why an edit would be refused, or None if it would not be."""
        try:
            self.undo(self.apply(edit))
        except EditError as error:
            return error
        return None

    def undo(self, change: Change) -> None:
        """Take back the latest change."""
        self._commit(change.inverse())

    def redo(self, change: Change) -> None:
        """Repeat the change that was taken back last."""
        self._commit(change)

    def _commit(self, change: Change) -> None:
        if change.settings:
            self._grid.grow(change.settings[1].width, change.settings[1].height)
        self._swap_cells(change)
        if change.settings:
            self._settings = change.settings[1]
        for name in change.old_ranks:
            del self._ranks[name]
            if not self._gizmos.pop(name, None):
                del self._balls[name]
        for name, thing in change.after.items():
            if rank := change.new_ranks.get(name):
                self._ranks[name] = rank
                self._in_order &= rank > self._top_rank
                self._top_rank = max(self._top_rank, rank)
            if isinstance(thing, Ball):
                self._balls[name] = thing
                self._grid.add_ball(thing)
            else:
                self._gizmos[name] = thing
        self._swap_wires(change)

    def _swap_cells(self, change: Change) -> None:
        """Hand over the cells of the gizmos. If any would overlap, hand them back and raise."""
        grid = self._grid
        old = [thing for thing in change.before.values() if isinstance(thing, Gizmo)]
        new = [thing for thing in change.after.values() if isinstance(thing, Gizmo)]
        grid.release(old)
        for count, gizmo in enumerate(new):
            if other := grid.claim(gizmo):
                grid.release(new[:count])
                for former in old:
                    grid.claim(former)
                raise OverlapError(gizmo, other)
        for thing in change.before.values():
            if isinstance(thing, Ball):
                grid.remove_ball(thing)

    def _swap_wires(self, change: Change) -> None:
        for wire in change.disconnected:
            for name in set(wire.ends):
                self._wires[name].remove(wire)
                if not self._wires[name]:
                    del self._wires[name]
        for wire in change.connected:
            for name in wire.ends:
                self._wires.setdefault(name, set()).add(wire)

    def _sort(self) -> None:
        if not self._in_order:
            rank = self._ranks.__getitem__
            self._gizmos = {name: self._gizmos[name] for name in sorted(self._gizmos, key=rank)}
            self._balls = {name: self._balls[name] for name in sorted(self._balls, key=rank)}
            self._in_order = True
