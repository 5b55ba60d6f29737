"""Symmetry mode: what is done on one side of an upright line is done on the other.

A thing's *twin* is whatever stands where its mirror image would, so a file needs no record of it.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from gizmocade.desktop.gizmoball.editor.geometry import arranging
from gizmocade.gizmoball.model.board import Board, Edit
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.keys import key_code
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Gizmo, Thing
from gizmocade.gizmoball.model.pinball.figures import Curve
from gizmocade.gizmoball.model.pinball.free_kinds import FLIPPER
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import Outline, Role
from gizmocade.gizmoball.model.wires import KeyConnection, Wire

_KEY_ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM,./", "[]", ("Left", "Right"))
_MIRRORED_KEYS = {
    key_code(key): key_code(other)
    for row in _KEY_ROWS
    for key, other in zip(row, reversed(row), strict=True)
}
DIGITS = 4  # to which twins agree


def with_mirrored_key(wire: KeyConnection) -> KeyConnection:
    """The key in the same place under the other hand, or the same key if there is none."""
    code = _MIRRORED_KEYS.get(wire.code) or wire.code
    return KeyConnection(code, wire.down, wire.consumer, wire.action)


def mirrored_keys(things: Iterable[Thing], wires: Iterable[Wire]) -> dict[Wire, Wire]:
    """The keys that change hands as some things are mirrored: those of their pinball flippers."""
    flippers = {each.name for each in things if isinstance(each, Part) and each.kind is FLIPPER}
    keys = (wire for wire in wires if isinstance(wire, KeyConnection))
    return {key: with_mirrored_key(key) for key in keys if key.consumer in flippers}


def usual_axis(board: Board) -> float:
    """Between the lowest pair of flippers, which a launch lane puts off centre, or the middle."""
    flippers = sorted((p for p in board.parts.values() if p.kind is FLIPPER), key=lambda p: -p.y)
    match flippers:
        case [one, other, *_] if one.y == other.y and one.swing * other.swing < 0:
            return round((one.x + other.x) / 2, DIGITS)
    return board.width / 2


class Symmetric(NamedTuple):
    """An edit, and the same for the twins of all that it adds, alters, deletes and wires."""

    edit: Edit
    axis: float

    def plan(self, board: Board) -> Change:
        change = self.edit.plan(board)
        twins = _Twins(board, self.axis, change)
        before, after = dict(change.before), dict(change.after)
        old_ranks, new_ranks = dict(change.old_ranks), dict(change.new_ranks)
        disconnected = set(change.disconnected)
        for name, old in change.before.items():
            if (twin := twins.of(old)) and twin.name not in before:
                before[twin.name] = twin
                if new := change.after.get(name):
                    after[twin.name] = _following(twin, old, new, self.axis)
                else:
                    old_ranks[twin.name] = board.rank(twin.name)
                    disconnected |= board.wires_of(twin.name)
        for rank, image in enumerate(twins.missing(), max(new_ranks.values(), default=0) + 1):
            after[image.name], new_ranks[image.name] = image, rank
        disconnected.update(filter(board.has_wire, twins.wires(change.disconnected)))
        connected = {*change.connected, *board.new_wires(twins.wires(change.connected), after)}
        return Change(before, after, disconnected, connected, change.settings, old_ranks, new_ranks)


class _Twins:
    def __init__(self, board: Board, axis: float, change: Change) -> None:
        self._board, self._axis, self._change = board, axis, change
        self._new_names: dict[str, str] = {}

    @cached_property
    def _parts(self) -> dict[object, Part]:
        return {_shape(part): part for part in self._board.parts.values()}

    def of(self, thing: Thing) -> Thing | None:
        """A ball has none, and nor has what is its own image."""
        image = arranging.mirror_image(thing, self._axis)
        twin: Thing | None = None
        if isinstance(image, Part):
            twin = self._parts.get(_shape(image))
        elif isinstance(image, Gizmo):
            there = self._board.gizmo_at(image.x, image.y)
            twin = there if there and (there.kind, there.box) == (image.kind, image.box) else None
        return twin if twin and twin.name != thing.name else None

    def missing(self) -> Iterator[Thing]:
        """The images of what is added. Rules alone get none, nor does a paste across the axis."""
        after, axis = self._change.after, self._axis
        added = [after[name] for name in self._change.new_ranks]
        added = [thing for thing in added if not isinstance(thing, Ball)]
        parts = [thing for thing in added if isinstance(thing, Part)]
        shown = [part for part in parts if not part.kind.is_hidden]
        if len(parts) == len(added) and not shown:
            return
        if len(parts) > 1 and shown and (box := arranging.bounds(parts))[0] < axis < box[2]:
            return
        cells = {thing.box for thing in added if isinstance(thing, Gizmo)}
        supplies: dict[str, Iterator[str]] = {}
        for thing in added:
            image = arranging.mirror_image(thing, axis)
            if isinstance(image, Part) and isinstance(thing, Part):
                if _shape(image) == _shape(thing):
                    continue
            elif image.box in cells:
                continue
            if not self.of(thing) and not isinstance(image, Ball):
                prefix = image.kind.prefix if isinstance(image, Gizmo) else image.name
                prefix = prefix.rstrip("0123456789")
                names = supplies.setdefault(prefix, self._board.fresh_names(prefix))
                name = self._new_names[thing.name] = next(n for n in names if n not in after)
                yield image._replace(name=name)

    def wires(self, wires: Iterable[Wire]) -> Iterator[Wire]:
        """The images of wires. An end with no twin stays, so both sides can feed one rule."""
        keyed = {wire.consumer for wire in wires if isinstance(wire, KeyConnection)}
        for wire in wires:
            image = wire.renamed({end: self._name_of_twin(end) for end in wire.ends})
            if not isinstance(image, KeyConnection):
                yield image
            elif image.consumer not in keyed:
                yield with_mirrored_key(image)

    def _name_of_twin(self, name: str) -> str:
        if name == OUTER_WALLS or name not in self._board:
            return self._new_names.get(name, name)
        twin = self.of(self._board[name])
        return twin.name if twin else name


def _following(twin: Thing, old: Thing, new: Thing, axis: float) -> Thing:
    """A twin takes only the values that changed, so it keeps a label or a colour of its own."""
    was, now, own = old.own_parameters, new.own_parameters, twin.own_parameters
    kept = {name: own.get(name) for name in own | now if was.get(name) == now.get(name)}
    color = twin.color if new.color == old.color else new.color
    image = arranging.mirror_image(new, axis)._replace(name=twin.name, color=color)
    return image.with_parameters(**kept)


@lru_cache(16384)
def _shape(part: Part) -> tuple[Any, ...]:
    """Equal for parts that look the same, whichever end they were drawn from."""
    kind, figure = part.kind, part.figures[0]
    points = [(round(x, DIGITS), round(y, DIGITS)) for x, y in part.points]
    numbers = [
        round(number, DIGITS) % 360 if dimension.role is Role.ANGLE else round(number, DIGITS)
        for dimension, number in zip(kind.dimensions, part.geometry, strict=False)
        if dimension.role in (Role.ANGLE, Role.LENGTH)
    ]
    if kind.outline is Outline.ARC and isinstance(figure, Curve) and figure.sweep == 360:
        numbers = numbers[:1]
    return kind, *(points if kind.handed else sorted(points)), *numbers
