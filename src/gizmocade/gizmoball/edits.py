"""Everything that can be done to a board, by a line of a file or by a gesture in the editor.

An edit is a value to pass to `Board.apply`. Each takes any number of things, and happens wholly
or not at all.
"""

import math
from collections.abc import Callable, Collection, Sequence
from functools import reduce
from typing import NamedTuple

from gizmocade.gizmoball.model.board import Board, Edit
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.colors import with_color_digits
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Settings, Thing
from gizmocade.gizmoball.model.pinball.figures import centre_of
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.terms import NO_TERMS, Terms
from gizmocade.gizmoball.model.value_checks import STANDARD_NAME, EditError
from gizmocade.gizmoball.model.wires import Wire


class Add(NamedTuple):
    """Place new gizmos, parts and balls, with wires that may involve them."""

    things: Collection[Thing]
    wires: Collection[Wire] = ()

    def plan(self, board: Board) -> Change:
        return board.plan_adding(self.things, self.wires)


class Replace(NamedTuple):
    """Give things new values under the same names: a place, size, velocity, colour and so on."""

    things: Collection[Thing]

    def plan(self, board: Board) -> Change:
        after = {each.name: with_color_digits(each) if each.color else each for each in self.things}
        before = _named(board, after)
        for name, old in before.items():
            if old[0] is not after[name][0] and _sort(old) != _sort(after[name]):
                raise EditError(f"{old} cannot become {after[name]}", "delete it first", old)
        return Change(before, after)


class Move(NamedTuple):
    """Shift things together, by whole cells if there is a gizmo among them."""

    names: Collection[str]
    dx: float
    dy: float

    def plan(self, board: Board) -> Change:
        before = _named(board, self.names)
        dx, dy = self.dx, self.dy
        if dx % 1 == 0 and dy % 1 == 0:
            dx, dy = int(dx), int(dy)
        elif gizmo := next((old for old in before.values() if isinstance(old, Gizmo)), None):
            raise EditError(f"{gizmo} would not be on a cell", "move it by whole cells", gizmo)
        return Change(before, {name: old.moved(dx, dy) for name, old in before.items()})


class Rotate(NamedTuple):
    """Turn each gizmo or part clockwise about its own centre, by quarter turns."""

    names: Collection[str]
    turns: int = 1

    def plan(self, board: Board) -> Change:
        before = _named(board, self.names)
        after: dict[str, Thing] = {}
        for name, old in before.items():
            if isinstance(old, Part):
                after[name] = old.turned(90 * self.turns, *centre_of(old.box))
                continue
            if isinstance(old, Ball) or not old.kind.rotates:
                raise EditError(f"{old} cannot be rotated", "rotate only bumpers and flippers", old)
            after[name] = old._replace(turns=(old.turns + self.turns) % 4)
        return Change(before, after)


class Turn(NamedTuple):
    """Turn parts and balls as one shape, clockwise about a point, by any angle."""

    names: Collection[str]
    degrees: float
    x: float
    y: float

    def plan(self, board: Board) -> Change:
        if not math.isfinite(self.degrees):
            raise EditError(f"nothing can turn by {self.degrees} degrees", "use a finite number")
        before = _off_the_grid(board, self.names, "turned about a point")
        return Change(before, {name: old.turned(*self[1:]) for name, old in before.items()})


class Mirror(NamedTuple):
    """Swap left for right among parts and balls, in the upright line at `x`."""

    names: Collection[str]
    x: float

    def plan(self, board: Board) -> Change:
        before = _off_the_grid(board, self.names, "mirrored in a line")
        return Change(before, {name: old.mirrored(self.x) for name, old in before.items()})


class Delete(NamedTuple):
    """Remove things, and their wires with them."""

    names: Collection[str]

    def plan(self, board: Board) -> Change:
        before = _named(board, self.names)
        wires = {wire for name in before for wire in board.wires_of(name)}
        ranks = {name: board.rank(name) for name in before}
        settings = _setting(board, lambda terms: terms.without(before))
        return Change(before, disconnected=wires, settings=settings, old_ranks=ranks)


class Rename(NamedTuple):
    """Give a thing a name that every Gizmoball program can read. Its wires follow."""

    old: str
    new: str

    def plan(self, board: Board) -> Change:
        old, new = self
        thing, wires, rank = board[old], board.wires_of(old), board.rank(old)
        if new == old:
            return Change()
        if not STANDARD_NAME.fullmatch(new):
            raise EditError(f"{new!r} cannot be a name", "use the letters A to Z, digits and _")
        return Change(
            before={old: thing},
            after={new: thing._replace(name=new)},
            disconnected=wires,
            connected={wire.renamed({old: new}) for wire in wires},
            settings=_setting(board, lambda terms: terms.renamed({old: new})),
            old_ranks={old: rank},
            new_ranks={new: rank},
        )


class Connect(NamedTuple):
    """Add wires. One that is there already counts once."""

    wires: Collection[Wire]

    def plan(self, board: Board) -> Change:
        return Change(connected=board.new_wires(self.wires, {}))


class Disconnect(NamedTuple):
    """Remove wires."""

    wires: Collection[Wire]

    def plan(self, board: Board) -> Change:
        wires = (board.as_held(wire, {}) for wire in self.wires)
        going, terms = set(filter(board.has_wire, wires)), board.settings.terms
        cut = [
            ends
            for ends in terms.bin_wires
            if all(wire.ends != ends for wire in board.wires_of(ends[1]) - going)
        ]
        settings = _setting(board, lambda terms: terms.without(wires=cut))
        return Change(disconnected=going, settings=settings)


class Configure(NamedTuple):
    """Change the settings. A size that would cut things off is refused, and they are named."""

    settings: Settings

    def plan(self, board: Board) -> Change:
        return board.plan_settings(self.settings)


class Become(NamedTuple):
    """Take on everything from another board, such as a paused game."""

    other: Board

    def plan(self, board: Board) -> Change:
        before = {thing.name: thing for thing in board}
        after = {thing.name: thing for thing in self.other}
        wires, other_wires = board.wires, self.other.wires
        return Change(
            before,
            after,
            disconnected=wires - other_wires,
            connected=other_wires - wires,
            settings=board.plan_settings(self.other.settings).settings,
            old_ranks={name: board.rank(name) for name in before},
            new_ranks={name: self.other.rank(name) for name in after},
        )


class Batch(NamedTuple):
    """Several edits as one. Each is checked on the board as those before it leave it."""

    edits: Sequence[Edit]

    def plan(self, board: Board) -> Change:
        trial = board.trial()
        changes = [trial.apply(edit) for edit in self.edits]
        return reduce(Change.then, changes) if changes else Change()


def _setting(board: Board, follow: Callable[[Terms], Terms]) -> tuple[Settings, Settings] | None:
    """The change of settings by which a challenge follows the things that it names."""
    old = board.settings
    if old.terms == NO_TERMS or (terms := follow(old.terms)) == old.terms:
        return None
    return old, old._replace(terms=terms)


def _sort(thing: Thing) -> object:
    """What a thing must stay, for its wires to keep their meaning."""
    return thing.kind if isinstance(thing, Part) else isinstance(thing, Ball)


def _off_the_grid(board: Board, names: Collection[str], done: str) -> dict[str, Part | Ball]:
    found = {}
    for name, thing in _named(board, names).items():
        if isinstance(thing, Gizmo):
            raise EditError(f"{thing} cannot be {done}", "choose only parts and balls", thing)
        found[name] = thing
    return found


def _named(board: Board, names: Collection[str]) -> dict[str, Thing]:
    # A lone name is a collection of letters, which may well name other things.
    return {name: board[name] for name in ([names] if isinstance(names, str) else names)}
