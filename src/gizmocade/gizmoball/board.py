"""A board: gizmos, balls, connections and settings, always in a state that can be run."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from gizmocade.gizmoball import checks
from gizmocade.gizmoball.change import Change
from gizmocade.gizmoball.checks import EditError
from gizmocade.gizmoball.grid import Grid
from gizmocade.gizmoball.limits import MAX_BALLS, SLACK
from gizmocade.gizmoball.parts import (
    BALL_RADIUS,
    OUTER_WALLS,
    Ball,
    Box,
    Connection,
    Gizmo,
    KeyConnection,
    Settings,
    Thing,
    Wire,
)
from gizmocade.text import counted


class Edit(Protocol):
    """Something to do to a board. They are all in `edits`."""

    def plan(self, board: "Board") -> Change:
        """The change that is asked for, which the board has yet to check."""


class Board:
    """The design of a table or a machine. Only `apply`, `undo` and `redo` change it."""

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
        """In the order of their producers, the walls first, and then of their consumers."""
        rank = self._ranks.get
        found = [wire for wire in self.wires if isinstance(wire, Connection)]
        return sorted(found, key=lambda wire: (rank(wire.producer, 0), rank(wire.consumer, 0)))

    @property
    def key_connections(self) -> list[KeyConnection]:
        """In the order of their keys, and then of their consumers."""
        found = [wire for wire in self.wires if isinstance(wire, KeyConnection)]
        return sorted(found, key=lambda key: (key.code, self._ranks[key.consumer], not key.down))

    @property
    def wires(self) -> set[Wire]:
        """Connections of both kinds, in no order."""
        return set().union(*self._wires.values())

    def wires_of(self, name: str) -> frozenset[Wire]:
        """The connections from and to a gizmo, or from the outer walls."""
        return frozenset(self._wires.get(name, ()))

    def has_wire(self, wire: Wire) -> bool:
        return wire in self._wires.get(wire.consumer, ())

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
        return list(self._grid.balls_in(box))

    def gizmo_at(self, x: float, y: float) -> Gizmo | None:
        """The gizmo whose box has this point."""
        left, top = math.floor(x), math.floor(y)
        return next(iter(self.gizmos_in((left, top, left + 1, top + 1))), None)

    def thing_at(self, x: float, y: float) -> Thing | None:
        """The ball on top at this point, or else the gizmo."""
        near = self.balls_in((x, y, x, y))
        under = [ball for ball in near if math.hypot(ball.x - x, ball.y - y) <= BALL_RADIUS]
        return max(under, key=lambda ball: self._ranks[ball.name]) if under else self.gizmo_at(x, y)

    def absorber_under(self, ball: Ball) -> Gizmo | None:
        """The absorber that a ball is in or across: the nearest, if there are several."""
        near = [gizmo for gizmo in self.gizmos_in(ball.box) if gizmo.kind.holds_balls]
        nearest = min(near, key=lambda gizmo: _gap(ball, gizmo), default=None)
        return nearest if nearest and _gap(ball, nearest) < -SLACK else None

    def holder(self, ball: Ball) -> Gizmo | None:
        """The absorber that holds a ball. One that is moving upward is a shot, and is not held."""
        return None if ball.vy < 0 else self.absorber_under(ball)

    def held_by(self, absorber: Gizmo) -> list[Ball]:
        return [ball for ball in self.balls_in(absorber.box) if self.holder(ball) == absorber]

    # Changing it

    def apply(self, edit: Edit) -> Change:
        """Carry out all of an edit, or raise `EditError` and leave the board as it was."""
        change = edit.plan(self)
        self._check_values(change)
        self._commit(change)
        try:
            for ball in self._balls_affected(change):
                self.check_room(ball)
        except EditError:
            self.undo(change)
            raise
        return change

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

    def check_room(self, ball: Ball) -> None:
        """Raise `EditError` unless a ball is held, or is on the board and overlaps nothing."""
        box = left, top, right, bottom = ball.box
        near = self.gizmos_in(box)
        if near and self.holder(ball):
            return
        if min(left, top, self.width - right, self.height - bottom) < -SLACK:
            raise self._outside(ball, self._settings)
        for gizmo in near:
            if not gizmo.kind.holds_balls and _gap(ball, gizmo) < -SLACK:
                raise _overlap(ball, gizmo)
        for other in self._grid.balls_in(box):
            gap = math.hypot(other.x - ball.x, other.y - ball.y) - 2 * BALL_RADIUS
            if gap < -SLACK and other.name != ball.name and not self.holder(other):
                raise _overlap(ball, other)

    def _check_values(self, change: Change) -> None:
        settings = self._settings
        if change.settings:
            settings = change.settings[1]
            checks.check_settings(settings)
            self._check_shrinking(change, settings)
        for name in change.new_ranks:
            checks.check_name(name)
            if name in self._ranks and name not in change.old_ranks:
                raise EditError(f"{self[name]} already has that name", "choose another", self[name])
        balls = 0
        for thing in change.after.values():
            if isinstance(thing, Ball):
                checks.check_ball(thing)
                balls += 1
                continue
            checks.check_gizmo(thing)
            left, top, right, bottom = thing.box
            if left < 0 or top < 0 or right > settings.width or bottom > settings.height:
                raise self._outside(thing, settings)
        if (
            balls
            and balls + len(self._balls) - sum(map(self._balls.__contains__, change.before))
            > MAX_BALLS
        ):
            raise EditError("there are too many balls", f"the limit is {MAX_BALLS:,}")
        for wire in change.connected:
            self._check_wire(wire, change)

    def _check_shrinking(self, change: Change, settings: Settings) -> None:
        beyond_right = (settings.width, 0, self.width, self.height)
        beyond_bottom = (0, settings.height, self.width, self.height)
        cut: dict[str, Thing] = {}
        for strip in (beyond_right, beyond_bottom):
            if strip[0] < strip[2] and strip[1] < strip[3]:
                loose = [ball for ball in self.balls_in(strip) if not self.holder(ball)]
                things: list[Thing] = [*self.gizmos_in(strip), *loose]
                cut |= {thing.name: thing for thing in things if thing.name not in change.before}
        if cut:
            first, *others = cut.values()
            what = f"{first} and {counted(len(others), 'other')}" if others else first
            reason = f"a {settings.width}x{settings.height} board has no room for {what}"
            raise EditError(reason, "move or delete what is outside first", first, *others)

    def _check_wire(self, wire: Wire, change: Change) -> None:
        if isinstance(wire, KeyConnection):
            checks.check_key_code(wire.code)
        if wire.consumer == OUTER_WALLS:
            raise EditError("the outer walls have no action to trigger", "connect to a gizmo")
        for name in wire.ends:
            if name != OUTER_WALLS and isinstance(
                end := change.after.get(name) or self[name], Ball
            ):
                raise EditError(f"{end} cannot be connected", "connect gizmos", end)

    def _balls_affected(self, change: Change) -> Iterable[Ball]:
        """The balls that came or moved, or are near a gizmo that came or an absorber that went."""
        if len(self._balls) <= len(change.after):
            return self._balls.values()
        found: dict[str, Ball] = {}
        gone = [g for g in change.before.values() if isinstance(g, Gizmo) and g.kind.holds_balls]
        for thing in (*change.after.values(), *gone):
            for ball in [thing] if isinstance(thing, Ball) else self._grid.balls_in(thing.box):
                found[ball.name] = ball
        return found.values()

    def _outside(self, thing: Thing, settings: Settings) -> EditError:
        reason = f"{_placed(thing)} is outside the {settings.width}x{settings.height} board"
        return EditError(reason, "move it inside or make the board larger", thing)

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
                raise _overlap(gizmo, other)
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


def _gap(ball: Ball, gizmo: Gizmo) -> float:
    shape = gizmo.shape
    return shape.distance(ball.x, ball.y) - BALL_RADIUS if shape else math.inf


def _placed(thing: Thing) -> str:
    return f"{thing} at ({thing.x:g}, {thing.y:g})"


def _overlap(thing: Thing, other: Thing) -> EditError:
    return EditError(
        f"{_placed(thing)} overlaps {_placed(other)}", "move one of them", thing, other
    )
