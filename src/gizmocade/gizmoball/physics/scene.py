"""Writing a board into the engine's scene."""

import math
from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model import kinds
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.limits import MAX_BALLS
from gizmocade.gizmoball.model.parameters import KICKING
from gizmocade.gizmoball.model.parts import BALL_RADIUS, OUTER_WALLS, Ball, Gizmo, Settings
from gizmocade.gizmoball.model.wires import Connection
from gizmocade.gizmoball.physics.colliders import pattern_of
from gizmocade.gizmoball.physics.kernels import records, starting, state
from gizmocade.gizmoball.physics.kernels.state import (
    EVERY_LAYER,
    EVERY_RAMP,
    NONE,
    TABLE,
    WALLS,
    Behaviour,
    ShapeCode,
)
from gizmocade.gizmoball.physics.kernels.tuning import (
    CROWDED,
    NARROW_CELL,
    OVERHANG,
    SWING,
    SWING_SPEED,
    WIDE_CELL,
)
from gizmocade.gizmoball.physics.memory import Memory, Tables
from gizmocade.gizmoball.physics.part_records import part_records
from gizmocade.gizmoball.physics.pinball.wiring import Wiring

Records = NDArray[np.void]
Some = TypeVar("Some", Gizmo, Ball)

_MOST_ENTRIES = 2**24  # for solids in cells, beyond the few that each is sure to need


class BuiltScene(NamedTuple):
    """A board as the engine reads it: the `Memory` of each run starts from these."""

    world: bytes
    tables: Tables


def build_scene(
    board: Board, indices: dict[str, int], wires: Sequence[Connection], wiring: Wiring
) -> BuiltScene:
    """`indices` numbers the gizmos in order, then the four outer walls, then the parts."""
    first_wall, first_part = board.gizmo_count, board.gizmo_count + WALLS
    grid_gizmos = list(board.gizmos.values())
    pieces, piece_profiles = part_records(list(board.parts.values()), first_part, board.settings)
    gizmos = np.zeros(first_part + len(pieces), records.dtype_of(state.Gizmo))
    _write_gizmos(gizmos[:first_wall], grid_gizmos)
    _write_walls(gizmos[first_wall:first_part], board.settings)
    gizmos[first_part:] = pieces
    gizmos["index"] = np.arange(len(gizmos))
    gizmos["owner"][:first_part] = np.arange(first_part)
    profiles = _grid_profiles(gizmos, grid_gizmos)
    gizmos["profile"][first_part:] = len(profiles) + np.arange(len(pieces))
    flippers, absorbers, spawners = (
        np.flatnonzero(gizmos["behaviour"] == behaviour.value)
        for behaviour in (Behaviour.FLIPPER, Behaviour.ABSORBER, Behaviour.SPAWNER)
    )
    owners = np.concatenate([flippers, absorbers, spawners])
    gizmos["mechanism"] = NONE
    gizmos["mechanism"][owners] = np.arange(len(owners))

    world = np.zeros(1, records.dtype_of(state.World))[0]
    world["gizmo_count"], world["mechanism_count"] = len(gizmos), len(owners)
    world["flipper_count"], world["spawner_count"] = len(flippers), len(spawners)
    world["link_count"], world["serve_count"] = len(wires), board.ball_count
    world["capacity"] = MAX_BALLS if len(spawners) else board.ball_count
    world["profile_count"] = len(profiles) + len(pieces)
    world["has_crossings"] = (pieces["shape_code"] >= ShapeCode.LINE.value).any()
    wiring.size(world)
    _write_settings(world, board.settings)
    _size_grid(world, gizmos, layers=len({TABLE, *pieces["layer"].tolist()} - {EVERY_RAMP}))

    tables = Tables(state.Scene, world)
    tables["owners"][:] = owners
    tables["profiles"][: len(profiles)], tables["profiles"][len(profiles) :] = (
        profiles,
        piece_profiles,
    )
    _write_links(tables["links"], gizmos, indices, wires)
    _write_balls(tables["serves"], board, indices, len(absorbers) > 0)
    tables["gizmos"].view(np.uint8)[:] = gizmos.view(np.uint8)
    wiring.write(tables)
    scene = BuiltScene(world.tobytes(), tables)
    memory = Memory(*scene)
    starting.set_up(memory.handle)
    return scene


def steps_per_tick(settings: Settings) -> int:
    """Usually 1. More where friction is so strong that a falling ball feels it within a tick."""
    rate = settings.mu + math.sqrt(abs(settings.gravity) * settings.mu2)  # per second
    return max(1, math.ceil(4 * rate / TICKS_PER_SECOND))


def _write_settings(world: np.void, settings: Settings) -> None:
    for name in ("width", "height", "gravity", "mu", "mu2"):
        world[name] = getattr(settings, name)
    world["radius"] = settings.ball_radius
    world["has_friction"] = settings.mu > 0 or settings.mu2 > 0
    world["steps_per_tick"] = steps_per_tick(settings)
    world["step_length"] = 1 / (TICKS_PER_SECOND * steps_per_tick(settings))
    world["lives"] = settings.lives or 0


def _size_grid(world: np.void, gizmos: Records, layers: int) -> None:
    """Say how large the cells are, how many, and at most how many entries for solids they need."""
    widths, heights = gizmos["right"] - gizmos["left"], gizmos["bottom"] - gizmos["top"]
    world["has_narrow_cells"] = world["capacity"] > CROWDED
    reach, scale = world["radius"] + OVERHANG, max(world["radius"] / BALL_RADIUS, 1.0)
    while True:
        world["wide_cell"], world["narrow_cell"] = sizes = WIDE_CELL * scale, NARROW_CELL * scale
        world["cell_count"] = world["solid_room"] = 0
        for size in sizes if world["has_narrow_cells"] else sizes[:1]:
            columns, rows = (int((world[side] + 0.5) / size) + 3 for side in ("width", "height"))
            world["cell_count"] += columns * rows + 1
            across, down = (
                ((side + 2 * reach) / size).astype(int) + 2 for side in (widths, heights)
            )
            world["solid_room"] += across @ down
        if world["solid_room"] < _MOST_ENTRIES + 8 * len(gizmos):
            break
        scale *= 2  # for thousands of huge parts
    # Over twice as many balls as fit in nine wide cells.
    most = 128 * layers * (scale * BALL_RADIUS / world["radius"]) ** 2
    world["nearby_room"] = min(most, MAX_BALLS + 16)


def _write_gizmos(table: Records, gizmos: list[Gizmo]) -> None:
    """Copy a pattern for each gizmo, and shift it into place."""
    if not gizmos:
        return
    patterns: dict[tuple[kinds.Kind, int, tuple[int, int], float | None], int] = {}
    looks = map(attrgetter("kind", "turns", "stretch", "bounce"), gizmos)
    chosen = [patterns.setdefault(look, len(patterns)) for look in looks]
    raw = f"V{table.itemsize}"  # whole records are copied far faster than field by field
    rows = np.concatenate([pattern_of(*look).view(raw) for look in patterns])
    rows.take(chosen, out=table.view(raw), mode="clip")
    x, y, table["points"] = (
        np.fromiter(map(attrgetter(name), gizmos), np.int32, len(gizmos))
        for name in ("x", "y", "points")
    )
    for field in ("x1", "x2", "left", "right"):
        table[field] += x
    for field in ("y1", "y2", "top", "bottom"):
        table[field] += y


def _grid_profiles(table: Records, gizmos: list[Gizmo]) -> Records:
    """The profile that standard gizmos share, and one for each that kicks."""
    kickers = _with_parameters(gizmos, Gizmo)
    table["profile"][[index for index, _ in kickers]] = 1 + np.arange(len(kickers))
    profiles = np.zeros(1 + len(kickers), records.dtype_of(state.Profile))
    profiles["swing"], profiles["up_speed"], profiles["down_speed"] = (
        SWING,
        SWING_SPEED,
        SWING_SPEED,
    )
    for parameter in KICKING:
        profiles[parameter.name][1:] = [gizmo.value_of(parameter) for _, gizmo in kickers]
    return profiles


def _with_parameters(things: Collection[Some], plain: type[Some]) -> list[tuple[int, Some]]:
    """The gizmos or balls that have parameters beyond their fields, with their indices."""
    if {*map(type, things)} <= {plain}:
        return []
    return [(index, thing) for index, thing in enumerate(things) if type(thing) is not plain]


def _write_walls(table: Records, settings: Settings) -> None:
    width, height = settings.width, settings.height
    table["x1"] = table["left"] = -1, width, -1, -1
    table["y1"] = table["top"] = -1, -1, -1, height
    table["x2"] = table["right"] = 0, width + 1, width + 1, width + 1
    table["y2"] = table["bottom"] = height + 1, height + 1, 0, height + 1
    table["shape_code"] = ShapeCode.BOX
    table["bounce"] = settings.wall_bounce
    table["layer"] = EVERY_LAYER


def _write_links(
    links: Records, table: Records, indices: dict[str, int], wires: Sequence[Connection]
) -> None:
    producers = np.array([indices[wire.producer] for wire in wires], dtype=int)
    consumers = np.array([indices[wire.consumer] for wire in wires], dtype=int)
    links[:] = consumers[np.lexsort((consumers, producers))]
    counts = np.bincount(producers, minlength=len(table))
    table["end_link"] = counts.cumsum()
    table["first_link"] = table["end_link"] - counts
    walls = indices[OUTER_WALLS]
    for field in ("first_link", "end_link"):  # the four walls are one producer
        table[field][walls : walls + WALLS] = table[field][walls]


def _write_balls(serves: Records, board: Board, indices: dict[str, int], absorbs: bool) -> None:
    balls = board.balls.values()
    for name in ("x", "y", "vx", "vy"):
        serves[name] = list(map(attrgetter(name), balls))
    serves["mass"] = 1.0
    for index, ball in _with_parameters(balls, Ball):
        ramp = board.ramp_of(ball)
        serves["mass"][index] = ball.mass
        serves["layer"][index] = indices[ramp.name] if ramp else TABLE
    serves["absorber"] = NONE
    if absorbs:
        under = map(board.absorber_under, balls)
        serves["absorber"] = [indices[absorber.name] if absorber else NONE for absorber in under]
