"""Keeping the panel up to date with a game."""

import math
import time
import weakref
from collections.abc import Callable, Set
from typing import TYPE_CHECKING, NamedTuple

from gizmocade.core.storage import Store
from gizmocade.desktop.gizmoball.render.moving_layer import MovingLayer
from gizmocade.desktop.gizmoball.stage import messages
from gizmocade.desktop.gizmoball.stage.announcer import Announcer
from gizmocade.desktop.gizmoball.stage.panel.legend import legend_of
from gizmocade.desktop.gizmoball.stage.panel.sections import PLACES, Display, Gauges, Keys, Ranks
from gizmocade.desktop.gizmoball.stage.panel.widget import Panel
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parameters import POINTS
from gizmocade.gizmoball.session.scores import high_scores, ranking_of

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.session import Session

GAUGE_SECONDS = 0.08  # faster than this, numbers cannot be read
OVERLOAD_SECONDS = 1.0  # that the notice stays


class Standing(NamedTuple):
    """How a game or a replay stands."""

    session: "Session | None"
    moving: MovingLayer | None
    held_keys: Set[int]
    place: int = 0
    paused: bool = False
    cut_short: bool = False
    with_pad: bool = False


class Readout:
    """Until there is a game, it shows the board as it will start."""

    def __init__(self, panel: Panel, board: Board, store: Store) -> None:
        self._panel = panel
        self._board = board
        self._store = store
        self._legend = legend_of(board)
        self._ranking = ranking_of(board) if board.settings.lives else None
        self._scored = (
            bool(self._ranking)
            or any(gizmo.points for gizmo in board.gizmos.values())
            or any(POINTS in p.kind.parameters and p.value_of(POINTS) for p in board.parts.values())
        )
        self._announcer = Announcer()
        self._followed: Callable[[], MovingLayer | None] = lambda: None  # weakly, as it is large
        self._standing: tuple[int, bool] | None = None
        self._gauged_at = self._overloaded_at = -math.inf

    def show(self, standing: Standing, ticker: Ticker) -> None:
        game, moving, held_keys, place, paused, cut_short, with_pad = standing
        now = time.monotonic()
        if cut_short or ticker.overloaded:
            self._overloaded_at = now
        self._panel.show_keys(Keys(self._legend, frozenset(held_keys), with_pad))
        self._show_ranks((place, bool(game and game.practice)))
        if game and moving and self._panel.speaks:
            if moving is not self._followed():  # another game, or another place in it
                self._announcer, self._followed = Announcer(), weakref.ref(moving)
            self._panel.show_speech(self._announcer.speech(game.simulation))
        if ticker.running and now - self._gauged_at < GAUGE_SECONDS:
            return
        self._gauged_at = now
        lives = self._board.settings.lives
        seconds, score, left, speed, balls = 0.0, 0, lives, 0.0, self._board.ball_count
        if game and moving:
            simulation, speeds = game.simulation, moving.history.speeds
            seconds, score, left = simulation.time, simulation.score, simulation.lives
            speed, balls = float(speeds.max(initial=0)), len(speeds)
        if self._scored:
            self._panel.show_display(Display("Score", f"{score:,}", lives, left or 0))
        else:
            self._panel.show_display(Display("Time", messages.clock(seconds)))
        overloaded = now - self._overloaded_at < OVERLOAD_SECONDS
        pace = messages.pace_words(ticker.speed, paused=paused, overloaded=overloaded)
        self._panel.show_gauges(Gauges(speed, balls, seconds, "" if game and game.over else pace))

    def _show_ranks(self, standing: tuple[int, bool]) -> None:
        if self._ranking and standing != self._standing:
            place, practice = self._standing = standing
            scores = high_scores(self._store, self._ranking, PLACES)
            self._panel.show_ranks(Ranks(scores, place, "Practice: not ranked" if practice else ""))
