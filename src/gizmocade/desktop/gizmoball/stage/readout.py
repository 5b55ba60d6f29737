"""Keeping the panel up to date with a game."""

import math
import time
import weakref
from collections.abc import Callable, Sequence, Set
from typing import TYPE_CHECKING, NamedTuple

from gizmocade.core.storage import Store
from gizmocade.core.text import counted
from gizmocade.desktop.gizmoball.instruments.dock import Dock
from gizmocade.desktop.gizmoball.render.moving_layer import MovingLayer
from gizmocade.desktop.gizmoball.stage import messages
from gizmocade.desktop.gizmoball.stage.announcer import Announcer
from gizmocade.desktop.gizmoball.stage.panel.legend import legend_of
from gizmocade.desktop.gizmoball.stage.panel.sections import (
    PLACES,
    Display,
    Gauges,
    Keys,
    Ranks,
    Seats,
)
from gizmocade.desktop.gizmoball.stage.panel.widget import Panel
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session.scores import has_score, high_scores, ranking_of

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.session import Session

GAUGE_SECONDS = 0.08  # faster than this, numbers cannot be read
SPEECH_TICKS = 4
OVERLOAD_SECONDS = 1.0  # that the notice stays


class Standing(NamedTuple):
    """How a game or a replay stands."""

    session: "Session | None"
    moving: MovingLayer | None
    held_keys: Set[int]
    places: Sequence[int] = ()
    paused: bool = False
    cut_short: bool = False
    with_pad: bool = False


class Readout:
    """Feeds a game to the panel. Until there is one, it shows the board as it will start."""

    def __init__(self, panel: Panel, dock: Dock, board: Board, store: Store) -> None:
        self._panel, self._dock = panel, dock
        self._board = board
        self._store = store
        self._legend = legend_of(board)
        self._ranking = ranking_of(board) if board.settings.lives else None
        self._scored = has_score(board)
        self._announcer = Announcer(board)
        self._followed: Callable[[], MovingLayer | None] = lambda: None  # weakly, as it is large
        self._standing: tuple[tuple[int, ...], bool] | None = None
        self._gauges_turn = False
        self._spoke_at = self._gauged_at = self._overloaded_at = -math.inf

    def show(self, standing: Standing, ticker: Ticker) -> None:
        game, moving, held_keys, places, paused, cut_short, with_pad = standing
        now = time.monotonic()
        if cut_short or ticker.overloaded:
            self._overloaded_at = now
        before = self._panel.keys, self._panel.speech
        self._panel.show_keys(Keys(self._legend, frozenset(held_keys), with_pad))
        self._show_ranks((tuple(places), bool(game and game.practice)))
        if game and moving and self._panel.speaks:
            if moving is not self._followed():  # another game, or another place in it
                self._announcer, self._followed = Announcer(self._board), weakref.ref(moving)
                self._spoke_at = -math.inf  # the ticks stand still while a turn is handed over
            if not ticker.running or game.over or abs(game.ticks - self._spoke_at) >= SPEECH_TICKS:
                self._spoke_at = game.ticks
                self._panel.show_speech(self._announcer.speech(game.simulation))
        if game and (seats := self._panel.seats) and seats.up != game.up:
            self._show_display(game)
        # The numbers can wait a little for a frame that has no other section to draw.
        is_busy = before != (self._panel.keys, self._panel.speech)
        if ticker.running and now - self._gauged_at < GAUGE_SECONDS * (1 if is_busy else 0.5):
            return
        # They take turns, so that no frame has both to draw.
        self._gauged_at, self._gauges_turn = now, not self._gauges_turn
        if game and (self._dock.has_graphs or self._dock.has_log):
            self._show_dock(
                game, messages.pace_words(ticker.speed, paused=paused, overloaded=False)
            )
        if self._gauges_turn or not ticker.running:
            overloaded = now - self._overloaded_at < OVERLOAD_SECONDS
            pace = messages.pace_words(ticker.speed, paused=paused, overloaded=overloaded)
            self._show_gauges(game, moving, "" if game and game.over else pace)
        if not (self._gauges_turn and ticker.running):
            self._show_display(game)

    def forget_ranks(self) -> None:
        """They have changed in the store."""
        self._standing = None

    def _show_dock(self, game: "Session", pace: str) -> None:
        simulation = game.simulation
        words = [pace, counted(simulation.score, "point") * self._scored] * self._panel.isHidden()
        self._dock.remark = "  ·  ".join(filter(None, [*words, f"{simulation.time:,.2f} s"]))
        self._dock.update()

    def _show_display(self, game: "Session | None") -> None:
        lives = self._board.settings.lives
        if not self._scored:
            display = Display("Time", messages.clock(game.simulation.time if game else 0))
        elif game:
            run, caption = game.simulation, game.names[game.up] if game.turns else "Score"
            self._panel.show_seats(Seats(game.players, game.up, game.over) if game.turns else None)
            display = Display(caption, f"{run.score:,}", lives, run.lives or 0)
        else:
            display = Display("Score", "0", lives, lives or 0)
        self._panel.show_display(display)

    def _show_gauges(self, game: "Session | None", moving: MovingLayer | None, pace: str) -> None:
        gauges = Gauges(balls=self._board.ball_count, pace=pace)
        if game and moving:
            history = moving.history
            balls = int((history.on_table | history.on_ramp).sum())
            gauges = Gauges(float(history.speeds.max(initial=0)), balls, game.simulation.time, pace)
        self._panel.show_gauges(gauges)

    def _show_ranks(self, standing: tuple[tuple[int, ...], bool]) -> None:
        if self._ranking and standing != self._standing:
            places, practice = self._standing = standing
            scores = high_scores(self._store, self._ranking, PLACES)
            self._panel.show_ranks(Ranks(scores, places, "Practice: not ranked" * practice))
