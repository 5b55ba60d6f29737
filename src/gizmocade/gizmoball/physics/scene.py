"""Writing a board into the engine's world."""

import math
from collections.abc import Sequence
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model import kinds
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.limits import MAX_BALLS
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Connection, Gizmo, Settings
from gizmocade.gizmoball.physics.colliders import pattern_of
from gizmocade.gizmoball.physics.kernels import records, state
from gizmocade.gizmoball.physics.kernels.state import MAX_LINKS, NONE, WALLS, Behaviour, ShapeCode

Records = NDArray[np.void]


def build_world(board: Board, indices: dict[str, int], wires: Sequence[Connection]) -> Records:
    """A world, as an array of one record. `indices` numbers the gizmos in order, then the walls."""
    worlds = records.allocate(state.World)
    world = worlds[0]
    _write_settings(world, board.settings)
    count = world["gizmo_count"] = board.gizmo_count + WALLS
    table = world["gizmos"][:count]
    _write_gizmos(table[:-WALLS], list(board.gizmos.values()))
    _write_walls(table[-WALLS:], board.settings)
    table["index"] = np.arange(count)
    world["lit"][:count] = -math.inf

    flippers = np.flatnonzero(table["behaviour"] == Behaviour.FLIPPER)
    world["flipper_count"] = len(flippers)
    world["flippers"][: len(flippers)] = flippers
    table["leaf"][flippers] = np.arange(len(flippers))

    _write_links(world, table, indices, wires)
    _write_balls(world, board, indices, (table["behaviour"] == Behaviour.ABSORBER).any())
    spawns = (table["behaviour"] == Behaviour.SPAWNER).any()
    world["capacity"] = MAX_BALLS if spawns else board.ball_count
    return worlds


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
    table["form"] = ShapeCode.BOX
    table["bounce"] = settings.wall_bounce


def _write_links(
    world: np.void, table: Records, indices: dict[str, int], wires: Sequence[Connection]
) -> None:
    if len(wires) > MAX_LINKS:
        raise GizmocadeError(f"the board has more than {MAX_LINKS:,} connections; remove some")
    producers = np.array([indices[wire.producer] for wire in wires], dtype=int)
    consumers = np.array([indices[wire.consumer] for wire in wires], dtype=int)
    world["links"][: len(wires)] = consumers[np.lexsort((consumers, producers))]
    counts = np.bincount(producers, minlength=len(table))
    table["end_link"] = counts.cumsum()
    table["first_link"] = table["end_link"] - counts
    for field in ("first_link", "end_link"):  # the four walls are one producer
        table[field][-WALLS:] = table[field][indices[OUTER_WALLS]]


def _write_balls(world: np.void, board: Board, indices: dict[str, int], absorbs: bool) -> None:
    balls = board.balls.values()
    world["serve_count"] = world["to_serve"] = world["next_id"] = len(balls)
    serves = world["serves"][: len(balls)]
    for name in ("x", "y", "vx", "vy"):
        serves[name] = list(map(attrgetter(name), balls))
    serves["waiting"] = True
    serves["absorber"] = NONE
    if absorbs:
        under = map(board.absorber_under, balls)
        serves["absorber"] = [indices[absorber.name] if absorber else NONE for absorber in under]
