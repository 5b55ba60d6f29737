"""Where a ball will go, from the real engine, kept up to date while the board changes."""

import contextlib
import math
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QPolygonF

from gizmocade.desktop.gizmoball.editor.shadow import Shadow
from gizmocade.desktop.gizmoball.editor.workbench.bench import Bench
from gizmocade.desktop.warmup import Warmup
from gizmocade.gizmoball.board import Board, Edit
from gizmocade.gizmoball.change import Change
from gizmocade.gizmoball.parts import Ball

SECONDS = 4
PIECES = 12  # that the path is cut into, to fade


class Forecast(QObject):
    """Follows the ball that was selected last, so that other things can be moved into its way."""

    changed = Signal()
    _computed = Signal(object)

    def __init__(self, bench: Bench, shadow: Shadow, engine: Warmup) -> None:
        super().__init__()
        self.strokes: list[QPolygonF] = []
        self._bench, self._shadow, self._engine = bench, shadow, engine
        self._enabled = True
        self._followed: str | None = None
        self._ghost_edit: Edit | None = None
        self._outdated = False
        self._computing = False
        # One forecast serves all that a single event changes.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._begin)
        self._computed.connect(self._end, Qt.ConnectionType.QueuedConnection)
        engine.finished.connect(self._outdate)
        bench.document.changed.connect(self._outdate)
        bench.selected.connect(self._follow_selection)
        bench.previewed.connect(self._follow_ghosts)
        self._outdate()

    @property
    def settled(self) -> bool:
        """Whether `strokes` are those of the board as it is now."""
        return not (self._outdated or self._computing)

    def enable(self, enabled: bool) -> None:
        self._enabled = enabled
        self._outdate()

    def close(self) -> None:
        self._enabled = False
        self._timer.stop()

    def _follow_selection(self) -> None:
        if isinstance(ball := self._bench.only, Ball) and ball.name != self._followed:
            self._followed = ball.name
            self._outdate()

    def _follow_ghosts(self) -> None:
        if self._bench.preview.edit != self._ghost_edit:
            self._ghost_edit = self._bench.preview.edit
            self._outdate()

    def _outdate(self) -> None:
        self._outdated = True
        if not self._computing:
            self._timer.start()

    def _ball(self) -> str | None:
        board, preview = self._bench.board, self._bench.preview
        ghost = next(iter(preview.ghosts)) if preview.edit else None
        if isinstance(ghost, Ball):
            return ghost.name
        name = self._followed
        if not (name and name in board and isinstance(board[name], Ball)):
            self._followed = next(iter(board.balls)) if board.ball_count else None
        return self._followed

    def _begin(self) -> None:
        self._outdated = False
        self._follow_selection()
        if not (self._enabled and self._engine.ready and (ball := self._ball())):
            self._show([])
            return
        self._computing = True
        job = partial(_trace, ball, self._bench.document.attempted, self._bench.preview.edit)
        self._shadow.run(job).add_done_callback(self._computed.emit)

    def _end(self, done: Future[list[QPolygonF]]) -> None:
        self._computing = False
        if self._outdated:
            self._timer.start()
        self._show(done.result())

    def _show(self, strokes: list[QPolygonF]) -> None:
        if strokes or self.strokes:
            self.strokes = strokes
            self.changed.emit()


def _trace(ball: str, attempted: Change, ghosts: Edit | None, board: Board) -> list[QPolygonF]:
    from gizmocade.gizmoball.trace import trace  # numba, which the warm-up has loaded by now

    with contextlib.ExitStack() as afterwards:
        board.redo(attempted)
        afterwards.callback(board.undo, attempted)
        if ghosts:
            afterwards.callback(board.undo, board.apply(ghosts))
        return _strokes(trace(board, ball, SECONDS).tolist())


def _strokes(path: list[list[float]]) -> list[QPolygonF]:
    longest = len(path) // PIECES + 2
    strokes: list[list[QPointF]] = [[]]
    for x, y in path:
        if math.isnan(x):  # a jump
            strokes.append([])
            continue
        strokes[-1].append(QPointF(x, y))
        if len(strokes[-1]) == longest:
            strokes.append([QPointF(x, y)])
    return [QPolygonF(stroke) for stroke in strokes if len(stroke) > 1]
