"""A trained agent as a bot, for `match` and for a seat in the window."""

import sys
from contextlib import redirect_stdout

import numpy as np

from gizmocade.envs.batch.arguments import (
    ArgumentError,
    checked_actions,
    number_in,
    one_of,
    refusal,
)
from gizmocade.envs.batch.records import Array
from gizmocade.envs.lightbike.observations import (
    BLOCKED,
    HEADINGS,
    OBSERVATIONS,
    TURNS,
    Policy,
    observe,
)
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.maps.arena import LONGEST_SIDE, Map
from gizmocade.lightbike.maps.lineup import most_open
from gizmocade.lightbike.players.protocol import ANSWERS, read_positions

_MOST_TRACED = 500  # cells, in looking for the way that a bike has come


def play_as_bot(
    policy: Policy, observation: str = "view", shape: tuple[int, int] | None = None
) -> None:
    """Answer the positions on standard input, with a function from an observation to an action.

    `shape` is that of the observations in training, to which a smaller map's grid is padded.
    What the policy prints goes to standard error.
    """
    if not callable(policy):
        raise refusal("the policy", "a function from an observation to an action", policy)
    one_of(observation, OBSERVATIONS, "observation")
    shape = None if shape is None else _checked_shape(shape)
    before, answers = None, sys.stdout.buffer
    for position in read_positions(sys.stdin.buffer):
        heading = heading_in(position, before)
        seen = observe(position, heading, observation)
        if shape and observation == "grid":
            seen = _padded(seen, shape)
        with redirect_stdout(sys.stderr):
            (action,) = checked_actions(policy(seen), (), len(TURNS))
            sys.stdout.flush()  # before the move, so that it falls in this turn
        answers.write(ANSWERS[HEADINGS[(HEADINGS.index(heading) + TURNS[action]) % 4]])
        answers.flush()
        before = position


def heading_in(position: Map, before: Map | None) -> Heading:
    """The way that the first bike faces, which the protocol does not say.

    The window does not wait for a bot, so the bike may have come several cells since `before`.
    Its way is taken to be the longest through the cells that have been filled since.
    """
    here = position.starts[0]
    if before and (before.width, before.height) == (position.width, position.height):
        ways: list[tuple[Cell, ...]] = [(before.starts[0],)]
        last_move = None
        for traced, way in enumerate(ways):  # the shortest first
            if traced == _MOST_TRACED:
                break
            for heading in Heading:
                if (cell := heading.step(way[-1])) == here:
                    last_move = heading
                elif before.is_open(cell) and not position.is_open(cell) and cell not in way:
                    ways += [] if cell in before.starts else [(*way, cell)]
        if last_move:
            return last_move
    return most_open(position, here, position.starts)


def _checked_shape(shape: object) -> tuple[int, int]:
    if not isinstance(shape, tuple | list) or len(shape) != 2:
        raise refusal("shape", "the observations' height and width", shape)
    height, width = (number_in(n, range(1, LONGEST_SIDE + 1), "a side of shape") for n in shape)
    return height, width


def _padded(grid: Array, shape: tuple[int, int]) -> Array:
    (height, width), (rows, columns) = grid.shape, shape
    if height > rows or width > columns:
        raise ArgumentError(f"the map is {width}×{height}, but the agent sees {columns}×{rows}")
    return np.pad(grid, ((0, rows - height), (0, columns - width)), constant_values=BLOCKED)
