"""Gizmoball, a pinball sandbox: load or build a board, run it, press keys and read what happens.

What is named here is the public API. Only what runs a board imports numba, on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball import edits
from gizmocade.gizmoball.api import BoardWarning, load, parse, save
from gizmocade.gizmoball.boards import bundled_names
from gizmocade.gizmoball.fileformat.problems import BoardError
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.colors import NAMED_COLORS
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
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Gizmo
from gizmocade.gizmoball.model.pinball.free_kinds import (
    ARC,
    DISC,
    DRAIN,
    DROP_TARGET,
    FLIPPER,
    GATE,
    PLUNGER,
    POLYGON,
    POST,
    RAMP,
    SAUCER,
    SENSOR,
    SPINNER,
    STRIPE,
    TEXT,
    WALL,
)
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_kinds import AWARD, COUNTER, GAME, GROUP, LAMP, TIMER
from gizmocade.gizmoball.model.ramp_advice import ramp_advice
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection, KeyConnection
from gizmocade.gizmoball.model.wiring_advice import idle_part_advice, wiring_advice

if TYPE_CHECKING:
    from gizmocade.gizmoball.physics.readings import Hit
    from gizmocade.gizmoball.physics.simulation import Simulation
    from gizmocade.gizmoball.session.game import Game
    from gizmocade.gizmoball.session.inputs import Input
    from gizmocade.gizmoball.session.replay import Replay
    from gizmocade.gizmoball.session.replay_file import load_replay, save_replay
    from gizmocade.gizmoball.session.scores import ranking_of
    from gizmocade.gizmoball.session.session import Session

_LAZY = {
    "Game": "session.game",
    "Hit": "physics.readings",
    "Input": "session.inputs",
    "Replay": "session.replay",
    "Session": "session.session",
    "Simulation": "physics.simulation",
    "load_replay": "session.replay_file",
    "ranking_of": "session.scores",
    "save_replay": "session.replay_file",
}

__all__ = [
    "ABSORBER",
    "ARC",
    "AWARD",
    "CIRCLE",
    "COUNTER",
    "DISC",
    "DRAIN",
    "DROP_TARGET",
    "FLIPPER",
    "GAME",
    "GATE",
    "GROUP",
    "LAMP",
    "LEFT_FLIPPER",
    "NAMED_COLORS",
    "OUTER_WALLS",
    "PLUNGER",
    "POLYGON",
    "PORTAL",
    "POST",
    "RAMP",
    "RIGHT_FLIPPER",
    "SAUCER",
    "SENSOR",
    "SINK",
    "SPAWNER",
    "SPINNER",
    "SQUARE",
    "STRIPE",
    "TEXT",
    "TIMER",
    "TRIANGLE",
    "WALL",
    "Ball",
    "Board",
    "BoardError",
    "BoardWarning",
    "Connection",
    "EditError",
    "Game",
    "Gizmo",
    "GizmocadeError",
    "Hit",
    "Input",
    "KeyConnection",
    "Part",
    "Replay",
    "Session",
    "Simulation",
    "bundled_names",
    "edits",
    "format_board",
    "idle_part_advice",
    "key_code",
    "load",
    "load_replay",
    "parse",
    "ramp_advice",
    "ranking_of",
    "save",
    "save_replay",
    "wiring_advice",
]


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__
