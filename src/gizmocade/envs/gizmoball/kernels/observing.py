"""A world as a row of numbers."""

from typing import Any

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.envs.batch.compiling import shared
from gizmocade.envs.batch.records import Array
from gizmocade.envs.gizmoball.kernels.records import NO_KEY
from gizmocade.gizmoball.physics.kernels import loop
from gizmocade.gizmoball.physics.kernels.state import TABLE, BallState, World, world_at

THERE, X, Y, VX, VY, HELD, ON_RAMP = range(BALL_SIZE := 7)
UNIT_SPEED = 50.0  # L/s
LIMIT = 5.0
"""Of every number, either way."""


@shared
def observe(setup: Any, game: Any, address: int, keys: Array, shown: Array, row: Array) -> None:
    """The balls, the action's `keys`, the flippers, the `shown` parts and the lives."""
    world = world_at(address)
    for place in range(len(row)):
        row[place] = 0
    for number in range(loop.observe(address)):
        _add_ball(world, number, row, setup["balls"] * BALL_SIZE)
    place = setup["balls"] * BALL_SIZE
    for number in range(len(keys)):
        if keys[number] != NO_KEY:
            ticks = game["steps"] * setup["ticks"] - game["held_since"][number]
            row[place + 2 * keys[number]] = 1
            row[place + 2 * keys[number] + 1] = min(ticks / TICKS_PER_SECOND, LIMIT)
    place += 2 * setup["keys"]
    for number in range(world.flipper_count):
        swing = world.profiles[world.gizmos[world.owners[number]].profile].swing
        row[place + number] = world.seen_angles[number] / swing
    place += world.flipper_count
    for number in range(len(shown)):
        part = world.part_states[shown[number]]
        row[place + number] = part.down + (part.light > 0) - 0.5 * (part.light > 1)
    row[len(row) - 1] = min(world.lives / setup["lives"], LIMIT)


@shared
def _add_ball(world: World, number: int, row: Array, end: int) -> None:
    """Keep the balls in order: the free ones before the held ones, and the lowest first."""
    ball, seen = world.balls[world.seen_slots[number]], world.seen[number]
    held, y, at = ball.state == BallState.HELD, 2 * seen.y / world.height - 1, 0
    while at < end and row[at + THERE] and row[at + Y] - 4 * row[at + HELD] >= y - 4 * held:
        at += BALL_SIZE
    if at == end:
        return
    for place in range(end - 1, at + BALL_SIZE - 1, -1):
        row[place] = row[place - BALL_SIZE]
    row[at + THERE], row[at + X], row[at + Y] = 1, 2 * seen.x / world.width - 1, y
    row[at + VX] = max(-LIMIT, min(seen.vx / UNIT_SPEED, LIMIT))
    row[at + VY] = max(-LIMIT, min(seen.vy / UNIT_SPEED, LIMIT))
    row[at + HELD], row[at + ON_RAMP] = held, not held and ball.layer != TABLE
