"""The engine's records of a board's parts: one for each, and then any further pieces of them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.limits import MAX_PARTS, MAX_RAMPS, SLACK
from gizmocade.gizmoball.model.parts import Settings
from gizmocade.gizmoball.model.pinball import free_kinds as kinds
from gizmocade.gizmoball.model.pinball import paths
from gizmocade.gizmoball.model.pinball.figures import Bar, Curve, Stroke, box_of_all, capsule
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.physics.kernels import records, state
from gizmocade.gizmoball.physics.kernels.state import EVERY_RAMP, TABLE, Behaviour, ShapeCode

Fields = dict[str, Any]
"""Those of a `state.Gizmo` and of its `state.Profile`, which share no name. Others are 0."""

_BEHAVIOURS = {
    **dict.fromkeys((kinds.WALL, kinds.ARC, kinds.POST), Behaviour.BUMPER),
    kinds.FLIPPER: Behaviour.FLIPPER,
    kinds.DRAIN: Behaviour.SINK,
    kinds.PLUNGER: Behaviour.PLUNGER,
    kinds.DROP_TARGET: Behaviour.DROP_TARGET,
    kinds.GATE: Behaviour.GATE,
    kinds.SENSOR: Behaviour.SENSOR,
    kinds.SAUCER: Behaviour.SAUCER,
    kinds.SPINNER: Behaviour.SPINNER,
    kinds.RAMP: Behaviour.RAMP,
}
"""The kinds that a ball meets."""
_PARAMETERS = p.POINTS, p.BOUNCE, p.KICK, p.THRESHOLD, p.UP_SPEED, p.DOWN_SPEED, p.GRIP
_BOTH = records.dtype_of(state.Gizmo), records.dtype_of(state.Profile)
_ROW = np.dtype([(name, each[name]) for each in _BOTH for name in each.names or ()])
_BLANK: Fields = dict.fromkeys(_ROW.names or (), 0)


def part_records(
    parts: list[Part], first: int, settings: Settings
) -> tuple[NDArray[np.void], NDArray[np.void]]:
    """The gizmos and their profiles, row for row, where the first is to have the index `first`."""
    blocks = [
        _ramp_rows(part, settings) if part.kind is kinds.RAMP else _plain_rows(part)
        for part in parts
    ]
    rows = _placed(blocks, first)
    gizmos, profiles = _table(state.Gizmo, rows), _table(state.Profile, rows)
    for sides, size in ((("left", "right"), settings.width), (("top", "bottom"), settings.height)):
        for side in sides:
            gizmos[side] = gizmos[side].clip(-2, size + 2)
    return gizmos, profiles


def _placed(blocks: list[bytes], first: int) -> NDArray[np.void]:
    """Each block's first row and then all the others, with the indices that this gives them."""
    rows = np.frombuffer(bytearray().join(blocks), _ROW)
    counts = np.array([*map(len, blocks)], int) // _ROW.itemsize
    numbers, starts = np.arange(len(blocks)), counts.cumsum() - counts
    rows["owner"] = np.repeat(first + numbers, counts)
    of_ramp = rows["behaviour"] == Behaviour.RAMP
    rows["slopes"] = of_ramp * np.repeat(first + len(blocks) + starts - numbers, counts)
    rows["layer"] = np.where(of_ramp & (rows["layer"] != TABLE), rows["owner"], rows["layer"])
    return rows.take(np.concatenate([starts, np.delete(np.arange(len(rows)), starts)]))


def _table(record: type, rows: NDArray[np.void]) -> NDArray[np.void]:
    table = np.zeros(len(rows), records.dtype_of(record))
    for name in table.dtype.names or ():
        table[name] = rows[name]
    return table


# The editor sets up a run after every edit, and most parts are then as they were.
@lru_cache(MAX_PARTS)
def _plain_rows(part: Part) -> bytes:
    return _packed(part, _pieces(part))


@lru_cache(MAX_RAMPS)
def _ramp_rows(ramp: Part, settings: Settings) -> bytes:
    return _packed(ramp, [{}, *_ramp(ramp, settings)])


def _packed(part: Part, pieces: list[Fields]) -> bytes:
    shared = _BLANK | {
        each.name: part.value_of(each) for each in _PARAMETERS if each in part.kind.parameters
    }
    shared["behaviour"] = _BEHAVIOURS.get(part.kind, Behaviour.BUMPER)
    shared["layer"] = TABLE if part.layer == "table" else EVERY_RAMP
    return np.array([tuple((shared | piece).values()) for piece in pieces], _ROW).tobytes()


def _pieces(part: Part) -> list[Fields]:
    """The shape of a part's own record, and then of each further one."""
    if part.kind not in _BEHAVIOURS:
        return [{}]
    figure = part.figures[0]
    if isinstance(figure, Curve):
        return _solid(figure)
    assert isinstance(figure, Bar)
    line = _bar(figure._replace(radius1=0, radius2=0), ShapeCode.LINE) if figure.length else {}
    match _BEHAVIOURS[part.kind]:
        case Behaviour.FLIPPER:
            return [_flipper(part, figure)]
        case Behaviour.SENSOR | Behaviour.SAUCER:
            return [_arc(Curve(figure.x1, figure.y1, figure.radius1, 0, 360, 0), ShapeCode.CIRCLE)]
        case Behaviour.SPINNER:
            return [line]
        case Behaviour.GATE:
            return [_bar(figure, ShapeCode.GATE), line]
    return _solid(figure)


def _solid(stroke: Stroke) -> list[Fields]:
    if isinstance(stroke, Bar):
        return [_bar(stroke, ShapeCode.BAR if stroke.length else ShapeCode.BOX)]
    ends = (capsule(end, end, stroke.reach) for end in stroke.ends if stroke.sweep < 360)
    return [_arc(stroke, ShapeCode.ARC), *(_bar(end, ShapeCode.BOX) for end in ends)]


def _bar(bar: Bar, code: ShapeCode) -> Fields:
    fields = {"shape_code": code, "x1": bar.x1, "y1": bar.y1, "x2": bar.x2, "y2": bar.y2}
    fields |= {"radius": bar.radius1, "end_radius": bar.radius2, **_box(bar)}
    if length := bar.length:
        taper = (bar.radius1 - bar.radius2) / length
        fields |= {"dx": (bar.x2 - bar.x1) / length, "dy": (bar.y2 - bar.y1) / length}
        fields |= {"length": length, "sin": taper, "cos": math.sqrt(1 - taper * taper)}
    return fields


def _arc(arc: Curve, code: ShapeCode) -> Fields:
    middle, half = math.radians(arc.start + arc.sweep / 2), math.radians(arc.sweep / 2)
    fields = {"shape_code": code, "x1": arc.x, "y1": arc.y, "radius": arc.reach, **_box(arc)}
    fields |= {"length": arc.radius, "dx": math.cos(middle), "dy": math.sin(middle)}
    return fields | {"sin": math.sin(half), "cos": math.cos(half)}


def _box(*strokes: Stroke) -> Fields:
    left, top, right, bottom = box_of_all(stroke.box for stroke in strokes)
    low = {"left": math.floor(left), "top": math.floor(top)}
    return low | {"right": math.ceil(right), "bottom": math.ceil(bottom)}


def _flipper(part: Part, bar: Bar) -> Fields:
    x, y, length, rest, _ = part.geometry
    swept = Curve(x, y, length, rest + min(part.swing, 0), abs(part.swing), bar.radius2)
    swing = {"swing": abs(part.swing), "direction": math.copysign(1, part.swing)}
    return _bar(bar, ShapeCode.TAPER) | swing | _box(bar, swept)


def _ramp(ramp: Part, settings: Settings) -> Iterator[Fields]:
    """The tops of its two slopes, its mouths from each side, and its rails."""
    width, height = ramp.geometry[:2]
    span, ends = width / 2 + paths.RAIL_THICKNESS / 2, paths.slopes(ramp.figures)
    sloped = True, ramp.value_of(p.EXIT) == "slope"
    for slope, is_sloped in zip(ends, sloped, strict=True):
        pull = is_sloped * abs(settings.gravity) * height / slope.length
        top = _bar(_across(slope, 1, span), ShapeCode.LINE)
        yield top | {"pull": pull, "depth": slope.length}
    room = width / 2 - settings.ball_radius + SLACK / 2
    for is_far, slope in enumerate(ends):
        yield _bar(_across(slope, 0, -span), ShapeCode.MOUTH) | {"is_far": is_far}
        if sloped[is_far] and room > SLACK / 4:
            way_in = _bar(_across(slope, 0, room), ShapeCode.MOUTH)
            yield way_in | {"is_far": is_far, "layer": TABLE}
    for rail in ramp.solids:
        yield from _solid(rail)


def _across(slope: Bar, share: float, reach: float) -> Bar:
    """A line across a slope, whose front is downhill unless its reach is negative."""
    dx, dy = slope.x2 - slope.x1, slope.y2 - slope.y1
    x, y, scale = slope.x1 + share * dx, slope.y1 + share * dy, reach / slope.length
    return capsule((x - scale * dy, y + scale * dx), (x + scale * dy, y - scale * dx), 0.0)
