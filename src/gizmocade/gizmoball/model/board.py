"""A board: gizmos, balls, wires and settings, always in a state that can be run."""

from collections.abc import Collection, Iterable, Mapping, MutableMapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from gizmocade.core.text import counted
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.colors import with_color_digits
from gizmocade.gizmoball.model.contents import Contents
from gizmocade.gizmoball.model.layout import Layout, Rows
from gizmocade.gizmoball.model.overlay import Overlay
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Gizmo, Settings, Thing
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.placement_checks import check_change
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection, Wire

if TYPE_CHECKING:
    from datetime import datetime

    from gizmocade.gizmoball.model.moment import Moment


class Edit(Protocol):
    """Something to do to a board. The edits are in `gizmocade.gizmoball.edits`."""

    def plan(self, board: "Board") -> Change:
        """The change that is asked for, which has yet to be checked. The board is left alone."""


class SavedGame(NamedTuple):
    """A game in progress."""

    table: "Board"
    """The board that it is a game of."""
    moment: "Moment"
    date: "datetime"
    nudge_wait: float = 0.0
    """Seconds before the table can be nudged again."""
    line: int = 0
    """Where its lines begin, if it was read from a file."""


class Board(Contents):
    """The design of a table or a machine. Every change to it is a checked edit."""

    _top_rank = 0
    saved_game: SavedGame | None = None
    """The game that this board shows a moment of, and carries on. A change to the board ends it."""

    @property
    def table(self) -> "Board":
        """The board that is played: this one, or the one that its saved game began on."""
        return self.saved_game.table if self.saved_game else self

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Board)
            and (self.settings, [*self], self._wires) == (other.settings, [*other], other._wires)
        )  # fmt: skip

    def __repr__(self) -> str:
        contents = f"{counted(self.gizmo_count, 'gizmo')}, {counted(self.ball_count, 'ball')}"
        contents += f", {counted(self.part_count, 'part')}" if self.part_count else ""
        return f"<Board {self.width}x{self.height}: {contents}>"

    def copy(self) -> "Board":
        twin = Board()
        things = {thing.name: thing for thing in self}
        settings = (twin.settings, self.settings)
        twin._commit(Change({}, things, set(), self.wires, settings, {}, self._ranks), self._rows)
        twin.saved_game = self.saved_game
        return twin

    __copy__ = copy

    def trial(self) -> "Board":
        """A copy to try edits on. It costs nothing to make, but lasts only until this changes."""
        trial = Board.__new__(Board)
        vars(trial).update(vars(self), _last_numbers=self._last_numbers.copy())
        Layout.__init__(trial, self)
        trial._gizmos, trial._balls = Overlay(self._gizmos), Overlay(self._balls)
        trial._wires, trial._ranks = Overlay(self._wires), Overlay(self._ranks)
        trial._parts = Overlay(self._parts)
        return trial

    def refusal(self, edit: Edit) -> EditError | None:
        """Why an edit would be refused, or None if it would not be."""
        try:
            check_change(self, edit.plan(self))
        except EditError as error:
            return error
        return None

    def plan_adding(self, things: Collection[Thing], wires: Collection[Wire]) -> Change:
        """The change that puts new things after all others, and adds the wires that are new."""
        after: dict[str, Thing] = {}
        ranks = {}
        for rank, thing in enumerate(things, self._top_rank + 1):
            if thing.name in after:
                raise EditError(f"two things are named {thing.name}", "rename one", thing)
            after[thing.name] = with_color_digits(thing) if thing.color else thing
            ranks[thing.name] = rank
        new_wires = self.new_wires(wires, after) if wires else frozenset()
        return Change(after=after, connected=new_wires, new_ranks=ranks)

    def new_wires(self, wires: Iterable[Wire], coming: Mapping[str, Thing]) -> set[Wire]:
        """Those that it lacks, as it would hold them. They may involve things that are `coming`."""
        return {held for wire in wires if not self.has_wire(held := self.as_held(wire, coming))}

    def as_held(self, wire: Wire, coming: Mapping[str, Thing]) -> Wire:
        """A wire without any name that it need not give, so that it has only one spelling."""
        if len(wire) == len(wire._fields):
            return wire
        event = wire.event if isinstance(wire, Connection) else None
        if wire.action:
            end = coming.get(wire.consumer) or self._end(wire.consumer)
            if isinstance(end, Gizmo | Part) and [wire.action] == [*end.kind.actions][:1]:
                wire = wire._replace(action=None)
        if event:
            end = coming.get(wire.ends[0]) or self._end(wire.ends[0])
            if [event] == ([*end.kind.events][:1] if isinstance(end, Gizmo | Part) else ["hit"]):
                wire = wire._replace(event=None)
        return wire

    def _end(self, name: str) -> Thing | None:
        return self[name] if name != OUTER_WALLS and name in self else None

    def plan_settings(self, settings: Settings) -> Change:
        """The change to other settings, with the spaces of their text tidied."""
        title, description = (" ".join(t.split()) for t in (settings.title, settings.description))
        settings = settings._replace(title=title, description=description)
        return Change(settings=None if settings == self.settings else (self.settings, settings))

    def apply(self, edit: Edit) -> Change:
        """Carry out all of an edit, or raise `EditError` and leave the board as it was."""
        change = edit.plan(self)
        self._commit(change, check_change(self, change))
        return change

    def add(self, *parts: Thing | Wire) -> None:
        """Add gizmos, parts, balls and wires, in one edit."""
        things = [part for part in parts if isinstance(part, Thing)]
        change = self.plan_adding(things, [part for part in parts if not isinstance(part, Thing)])
        self._commit(change, check_change(self, change))

    def configure(self, **settings: Any) -> None:
        """Change some of the `Settings`, in one edit."""
        change = self.plan_settings(self._settings._replace(**settings))
        self._commit(change, check_change(self, change))

    def undo(self, change: Change) -> None:
        """Take back the latest change."""
        self.redo(change.inverse())

    def redo(self, change: Change) -> None:
        """Repeat the change that was taken back last."""
        self._commit(change, self.rows_after(change))

    def _table_for(self, thing: Thing) -> MutableMapping[str, Any]:
        if isinstance(thing, Ball):
            return self._balls
        return self._gizmos if isinstance(thing, Gizmo) else self._parts

    def _commit(self, change: Change, rows: Rows) -> None:
        """The one place where a board changes. Nothing here can fail."""
        self._rearrange(change, rows)
        self.saved_game = None if self.saved_game and any(change) else self.saved_game
        before, after, disconnected, connected, settings, old_ranks, new_ranks = change
        if settings:
            self._settings = settings[1]
        for name in old_ranks:
            del self._ranks[name]
            del self._table_for(before[name])[name]
        for name, thing in after.items():
            if rank := new_ranks.get(name):
                self._ranks[name] = rank
                if rank > self._top_rank:
                    self._top_rank = rank
                else:
                    self._in_order = False
            if isinstance(thing, Gizmo):
                self._gizmos[name] = thing
            else:
                self._table_for(thing)[name] = thing
        for wire in disconnected:
            for name in set(wire.ends):
                wires = self._wires.setdefault(name, set())
                wires.remove(wire)
                if not wires:
                    del self._wires[name]
        for wire in connected:
            for name in wire.ends:
                self._wires.setdefault(name, set()).add(wire)
