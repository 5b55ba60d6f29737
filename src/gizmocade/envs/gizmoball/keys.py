"""A board's keys as actions."""

from numbers import Integral

import numpy as np

from gizmocade.envs.batch.arguments import ArgumentError, refusal
from gizmocade.envs.batch.records import Array
from gizmocade.envs.gizmoball.kernels.records import MOST_KEYS_AT_ONCE, NO_KEY
from gizmocade.envs.gizmoball.run import OpenSimulation
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.keys import key_name
from gizmocade.gizmoball.physics.simulation import code_of


def key_codes(board: Board, chosen: object) -> list[int]:
    """Those that a program has chosen by name or by code, or else all the board's, in order."""
    wired = sorted({wire.code for wire in board.key_connections})
    if chosen is None:
        return wired
    if not isinstance(chosen, list | tuple) or not all(
        isinstance(key, str | Integral) for key in chosen
    ):
        raise refusal("keys", 'a list such as ["Left", "Right"]', chosen)
    codes = list(dict.fromkeys(int(code_of(key)) for key in chosen))
    if strays := set(codes).difference(wired):
        names = ", ".join(map(key_name, wired)) or "none"
        raise ArgumentError(f"the board does not use {key_name(min(strays))}; its keys are {names}")
    return codes


def chords_of(keys: int) -> Array:
    """For each action, the keys that it holds. A key always has the same column."""
    if not 0 < keys <= MOST_KEYS_AT_ONCE:
        return np.arange(NO_KEY, keys).reshape(-1, 1)
    columns = np.arange(keys)
    return np.where(np.arange(2**keys)[:, None] >> columns & 1, columns, NO_KEY)


def wires_of(start: OpenSimulation, codes: list[int]) -> Array:
    """Who listens to each key, packed as `stepping.step` takes it."""
    lists = [start.listeners(code, down) for code in codes for down in (False, True)]
    bounds = np.cumsum([len(lists) + 1, *map(len, lists)])
    return np.array([*bounds, *(listener for each in lists for listener in each)], np.int64)
