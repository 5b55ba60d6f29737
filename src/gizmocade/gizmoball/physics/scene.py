"""Writing a board into the engine's scene."""

import math
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model import kinds
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.limits import MAX_BALLS
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Connection, Gizmo, Settings
from gizmocade.gizmoball.physics.colliders import pattern_of
from gizmocade.gizmoball.physics.kernels import records, starting, state
from gizmocade.gizmoball.physics.kernels.state import NONE, WALLS, Behaviour, ShapeCode
from gizmocade.gizmoball.physics.kernels.tuning import CROWDED, NARROW_CELL, REACH, WIDE_CELL
from gizmocade.gizmoball.physics.memory import Memory, Tables
from gizmocade.gizmoball.physics.part_records import write_parts

Records = NDArray[np.void]


class BuiltScene(NamedTuple):
    """A board as the engine reads it: the `Memory` of each run starts from these."""

    world: bytes
    tables: Tables


def build_scene(board: Board, indices: dict[str, int], wires: Sequence[Connection]) -> BuiltScene:
    """`indices` numbers the gizmos in order, then the four outer walls, then the parts."""
    first_wall, first_part = board.gizmo_count, board.gizmo_count + WALLS
    gizmos = np.zeros(first_part + board.part_count, records.dtype_of(state.Gizmo))
    _write_gizmos(gizmos[:first_wall], list(board.gizmos.values()))
    _write_walls(gizmos[first_wall:first_part], board.settings)
    write_parts(gizmos[first_part:], list(board.parts.values()))
    gizmos["index"] = np.arange(len(gizmos))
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
    _write_settings(world, board.settings)
    _size_grid(world, gizmos)

    tables = Tables(state.Scene, world)
    tables["owners"][:] = owners
    _write_links(tables["links"], gizmos, indices, wires)
    _write_balls(tables["serves"], board, indices, len(absorbers) > 0)
    tables["gizmos"].view(np.uint8)[:] = gizmos.view(np.uint8)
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
    world["has_friction"] = settings.mu > 0 or settings.mu2 > 0
    world["step_length"] = 1 / (TICKS_PER_SECOND * steps_per_tick(settings))
    world["lives"] = settings.lives or 0


def _size_grid(world: np.void, gizmos: Records) -> None:
    """Say how many cells there are, and at most how many entries for solids they need."""
    widths, heights = gizmos["right"] - gizmos["left"], gizmos["bottom"] - gizmos["top"]
    world["has_narrow_cells"] = world["capacity"] > CROWDED
    for size in (WIDE_CELL, NARROW_CELL) if world["has_narrow_cells"] else (WIDE_CELL,):
        columns, rows = (int((world[side] + 0.5) / size) + 3 for side in ("width", "height"))
        world["cell_count"] += columns * rows + 1
        across, down = (((side + 2 * REACH) / size).astype(int) + 2 for side in (widths, heights))
        world["solid_room"] += across @ down
    world["nearby_room"] = 128  # over twice as many balls as fit in nine wide cells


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


def _write_walls(table: Records, settings: Settings) -> None:
    width, height = settings.width, settings.height
    table["x1"] = table["left"] = -1, width, -1, -1
    table["y1"] = table["top"] = -1, -1, -1, height
    table["x2"] = table["right"] = 0, width + 1, width + 1, width + 1
    table["y2"] = table["bottom"] = height + 1, height + 1, 0, height + 1
    table["shape_code"] = ShapeCode.BOX
    table["bounce"] = settings.wall_bounce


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
    serves["absorber"] = NONE
    if absorbs:
        under = map(board.absorber_under, balls)
        serves["absorber"] = [indices[absorber.name] if absorber else NONE for absorber in under]
