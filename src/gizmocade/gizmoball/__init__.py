"""Gizmoball, a pinball sandbox: load or build a board, run it, press keys and read what happens.

What is named here is the public API. Only `Simulation` and `Hit` import numba, on first use.
"""

from typing import TYPE_CHECKING

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball import edits
from gizmocade.gizmoball.api import BoardWarning, load, parse, save
from gizmocade.gizmoball.boards import bundled_names
from gizmocade.gizmoball.fileformat.problems import BoardError
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.keys import key_code
from gizmocade.gizmoball.model.kinds import (
    ABSORBER,
    CIRCLE,
    LEFT_FLIPPER,
    PORTAL,
    RIGHT_FLIPPER,
    SINK,
    SPAWNER,
    SQUARE,
    TRIANGLE,
)
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Connection, Gizmo, KeyConnection
from gizmocade.gizmoball.model.value_checks import EditError

if TYPE_CHECKING:
    from gizmocade.gizmoball.physics.simulation import Hit, Simulation

__all__ = [
    "ABSORBER",
    "CIRCLE",
    "LEFT_FLIPPER",
    "OUTER_WALLS",
    "PORTAL",
    "RIGHT_FLIPPER",
    "SINK",
    "SPAWNER",
    "SQUARE",
    "TRIANGLE",
    "Ball",
    "Board",
    "BoardError",
    "BoardWarning",
    "Connection",
    "EditError",
    "Gizmo",
    "GizmocadeError",
    "Hit",
    "KeyConnection",
    "Simulation",
    "bundled_names",
    "edits",
    "format_board",
    "key_code",
    "load",
    "parse",
    "save",
]


def __getattr__(name: str) -> object:
    if name not in ("Hit", "Simulation"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from gizmocade.gizmoball.physics import simulation

    return getattr(simulation, name)


def __dir__() -> list[str]:
    return __all__
