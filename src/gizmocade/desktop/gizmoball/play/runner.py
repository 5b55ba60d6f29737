"""Running a game in real time, with its sounds and its moving picture, and keeping it."""

import math
import time
from collections.abc import Hashable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.playback import changed_speed
from gizmocade.desktop.gizmoball import KERNELS
from gizmocade.desktop.gizmoball.render.moving_layer import MovingLayer
from gizmocade.desktop.gizmoball.stage import sounds
from gizmocade.desktop.gizmoball.stage.readout import Standing
from gizmocade.desktop.gizmoball.stage.widget import EFFORT, FADE_SECONDS, SEEK_EFFORT
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session.kept import Kept
from gizmocade.gizmoball.session.players import last_names
from gizmocade.gizmoball.session.summary import Summary

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.game import Game
    from gizmocade.gizmoball.session.keeper import Keeper
    from gizmocade.gizmoball.session.session import Events

SAVE_SECONDS = 1.5  # of real time
HANDOVER_TICKS = 120  # that the game waits for the next player to reach the keys


class GameRunner(QObject):
    """Ticks a game in real time. `game` and `moving` are None until the engine is ready."""

    changed = Signal()
    """The game has started, paused, resumed, ended or been moved to another of its ticks."""
    failed = Signal(GizmocadeError)
    """A kept or saved game cannot go on."""
    branched = Signal()
    """Play goes on as practice, and the ranked game as it stood before is among the kept."""
    ticked = Signal(object)
    """With the `Events` of a tick that has been played."""

    def __init__(
        self, board: Board, kept: Kept | None, summary: Summary, arcade: Window, parent: QObject
    ) -> None:
        """The first game is the kept one, or the board's saved one. Both wait for the player."""
        super().__init__(parent)
        self.game: Game | None = None
        self.keeper: Keeper | None = None
        self.moving: MovingLayer | None = None
        self.paused = self.is_on_offer = bool(kept or board.saved_game)
        self.player_count = kept.record.summary.players if kept else 1
        """For the next game."""
        self.is_kept = True
        """Whether a game that is left can be continued."""
        self.places: list[int] = []
        """Each player's among the high scores, from 1, once the game has ended. 0 is none."""
        self.handover: Events | None = None
        """The last tick of a turn, while the game waits for the next player."""
        self.last_up = 0
        """Whose turn it was in the last tick."""
        self._handover_left = 0
        self.cut_short = False
        """Whether the last tick had more work than fits in one go."""
        self.ticker = Ticker(self._tick, self)
        self.warmup = warm_up(KERNELS)
        self.warmup.finished.connect(self.start)
        self._start, self._table, self._summary = kept or board, board.table, summary
        self._store, self._speaker = arcade.store, arcade.speaker
        self._sounds = sounds.Sounds(arcade.speaker)
        self._saved_at = -math.inf
        self._is_catching_up = False  # with the end of a kept game
        self._seeker = QTimer(self, singleShot=True, interval=0)
        self._seeker.timeout.connect(self._seek_further)
        # The codes of the board's keys that are down, by press: the two Shifts are one code.
        self._held: dict[Hashable, int] = {}

    @property
    def over(self) -> bool:
        return self.game is not None and self.game.session.over

    @property
    def is_rewound(self) -> bool:
        timeline = self.game and self.game.timeline
        return bool(timeline and timeline.position < timeline.length and not self._is_catching_up)

    @property
    def points_at_stake(self) -> int:
        """The score of a game that has yet to end, unless it is still all in its file."""
        if self.game:
            end = self.game.timeline.end
            return 0 if end.over or not end.ticks else end.best_score
        return 0 if isinstance(self._start, Board) else self._start.record.summary.points

    @property
    def standing(self) -> Standing:
        session, held = (self.game.session, self.game.held_keys) if self.game else (None, set())
        return Standing(session, self.moving, held, self.places, self.paused, self.cut_short)

    def start(self) -> None:
        """Begin the game, if the engine is ready."""
        if not self.warmup.ready:
            return
        from gizmocade.gizmoball.session.keeper import Keeper  # imports numba

        names = last_names(self._store, self.player_count)
        try:
            self.keeper = Keeper(self._store, self._summary, self._start, SEEK_EFFORT, names)
        except GizmocadeError as error:
            self.failed.emit(error)
            return
        self.keeper.keeps_unfinished = self.is_kept
        self.game, self.places, self._held = self.keeper.game, [], {}
        self._saved_at, self._is_catching_up = time.monotonic(), True
        self._show_position()
        (self.pause if self.paused else self.resume)()

    def restart(self) -> None:
        """Begin a new game at the table's start. It waits if the player had paused the last."""
        self.paused &= not (self.over or self.is_on_offer)
        if self.keeper:
            self.keeper.finish()
        self._start, self.is_on_offer = self._table, False
        self.start()

    def keep(self) -> None:
        if self.keeper:
            (self.keeper.keep if self.paused else self.keeper.keep_soon)()

    def close(self) -> None:
        self.warmup.finished.disconnect(self.start)
        self.ticker.pause()
        self._seeker.stop()
        # Megabytes, which should not wait for the collector.
        self.game = self.keeper = self.moving = None

    def pause(self) -> None:
        for press in list(self._held):
            self.release(press)
        if self.keeper and not self.paused:
            self.keeper.keep_soon()
        self.paused, self.handover = True, None
        self.ticker.pause()
        self.changed.emit()

    def resume(self) -> None:
        self.paused = self.is_on_offer = False
        if self.game:
            self._speaker.prepare()
            self.ticker.resume()
        self.changed.emit()

    def toggle_pause(self) -> None:
        (self.restart if self.over else self.resume if self.paused else self.pause)()

    def step(self) -> None:
        """Pause one tick further on: a recorded one if there is one."""
        if self.is_rewound:
            self.move(1)
            return
        self.pause()
        if self.game and self.keeper and not self.over:
            self.is_on_offer = False
            self.ticker.step()
            self.keeper.keep_soon()

    def move(self, ticks: int) -> None:
        if self.game:
            timeline = self.game.timeline
            self.seek((timeline.position if timeline.goal is None else timeline.goal) + ticks)

    def seek(self, tick: int) -> None:
        """Pause at another tick of this game. Nothing is lost until it is played on from there."""
        self.pause()
        if self.game and not self._is_catching_up:
            self.game.timeline.seek(tick)
            self._show_position()

    def change_speed(self, notches: int) -> None:
        self.ticker.speed = changed_speed(self.ticker.speed, notches)
        self.ticker.frame.emit()

    def press(self, press: Hashable, code: int) -> None:
        """`press` tells this key from any other that is down."""
        if self.game:
            self._held[press] = code
            self.game.press(code)

    def release(self, press: Hashable) -> None:
        code = self._held.pop(press, None)
        if self.game and code is not None and code not in self._held.values():
            self.game.release(code)

    def nudge(self, direction: str | None = None) -> None:
        if self.game and not (self.paused or self.handover):
            self.game.nudge(direction)

    def _seek_further(self) -> None:
        if self.game and self.game.timeline.goal is not None:
            self.game.timeline.work()
            self._show_position()

    def _show_position(self) -> None:
        assert self.game
        session, self.handover = self.game.session, None
        # After the end, only the picture runs on.
        simulation = session.simulation.copy() if session.over else session.simulation
        self.moving = MovingLayer(session.board, simulation)
        if self.game.timeline.goal is None:
            self._is_catching_up = False
        else:
            self._seeker.start()
        self.changed.emit()

    def _hand_over(self, last: "Events") -> None:
        self._show_position()
        if not self.paused:
            self.handover, self._handover_left = last, HANDOVER_TICKS
            self.changed.emit()

    def _wait_for_player(self) -> None:
        self._handover_left -= 1
        if not self._handover_left:
            self.handover = None
            self.changed.emit()

    def _tick(self) -> None:
        game, keeper, moving = self.game, self.keeper, self.moving
        if not (game and keeper and moving) or game.timeline.goal is not None:
            return
        if self.over:
            moving.history.simulation.step(effort=EFFORT)
            moving.record()
            if moving.history.time - game.simulation.time > FADE_SECONDS:
                self.pause()
            return
        if self.handover:
            self._wait_for_player()
            return
        pace = 0 if self.paused else self.ticker.speed
        if (self.is_rewound or pace < 1) and keeper.branch():
            self.branched.emit()
        self.last_up = game.session.up
        events = game.tick(pace, effort=EFFORT)
        self.cut_short, self.places = events is None, []
        if events:
            self.ticked.emit(events)
        if events and events.turn_passed:
            self._hand_over(events)
        else:
            moving.record()
            self._sounds.hear(moving.history, pace)
        if events is None:
            return
        keeper.played()
        if events.nudged:
            self._speaker.play(sounds.NUDGE)
        if game.session.over:
            moving.history.simulation = game.simulation.copy()
            self.places = keeper.finish()
            self._speaker.play(sounds.NEW_RECORD if 1 in self.places else sounds.GAME_OVER)
            self.changed.emit()
        elif (now := time.monotonic()) - self._saved_at > SAVE_SECONDS:
            self._saved_at = now
            keeper.keep_soon()
