"""Where a ball will go, from the real engine, kept up to date while the board changes."""

import math
import time

from PySide6.QtCore import QObject, QPointF, QTimer, Signal
from PySide6.QtGui import QPolygonF

from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.shell.warmup import Warmup
from gizmocade.gizmoball.model.board import Board, Edit
from gizmocade.gizmoball.model.parts import Ball

SECONDS = 4
PIECES = 12  # that the path is cut into, to fade
UNFELT_MS = 5  # a forecast that takes no longer follows every change at once
AFTER_STEP, AFTER_POINTING = 1.5, 8  # the stillness that a longer one waits for, over its length


class Forecast(QObject):
    """Follows the ball that was selected last, so that other things can be moved into its way.

    On a large board a forecast would hold up the next edit, so it waits for a gap between edits.
    """

    changed = Signal()

    def __init__(self, state: EditorState, engine: Warmup) -> None:
        super().__init__(state)
        self.strokes: list[QPolygonF] = []
        self._state, self._engine = state, engine
        self._enabled = True
        self._followed: str | None = None
        self._ghost_edit: Edit | None = None
        self._took_ms = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._update)
        engine.finished.connect(self._outdate)
        state.document.changed.connect(self._outdate)
        state.selected.connect(self._follow_selection)
        state.previewed.connect(self._follow_ghosts)
        self._outdate()

    def enable(self, enabled: bool) -> None:
        self._enabled = enabled
        self._outdate()

    def _follow_selection(self) -> None:
        if isinstance(ball := self._state.only, Ball) and ball.name != self._followed:
            self._followed = ball.name
            self._outdate()

    def _follow_ghosts(self) -> None:
        if self._state.preview.edit != self._ghost_edit:
            self._ghost_edit = self._state.preview.edit
            self._outdate()

    def _outdate(self) -> None:
        # The pointer may change things again at any moment. A key or a click takes a while.
        pointing = self._state.gesture or self._state.preview.ghosts
        stillness = self._took_ms * (AFTER_POINTING if pointing else AFTER_STEP)
        self._timer.start(round(stillness) if self._took_ms > UNFELT_MS else 0)

    def _ball(self) -> str | None:
        board, preview = self._state.board, self._state.preview
        ghost = next(iter(preview.ghosts)) if preview.edit else None
        if isinstance(ghost, Ball):
            return ghost.name
        name = self._followed
        if not (name and name in board and isinstance(board[name], Ball)):
            self._followed = next(iter(board.balls)) if board.ball_count else None
        return self._followed

    def _update(self) -> None:
        self._follow_selection()
        self._timer.stop()
        began = time.perf_counter()
        ball = self._ball() if self._enabled and self._engine.ready else None
        strokes = _trace(self._state.board, ball, self._state.preview.edit) if ball else []
        self._took_ms = (time.perf_counter() - began) * 1000
        if strokes or self.strokes:
            self.strokes = strokes
            self.changed.emit()


def _trace(board: Board, ball: str, ghosts: Edit | None) -> list[QPolygonF]:
    # This imports numba, which the warm-up has loaded by now.
    from gizmocade.gizmoball.physics.trace import trace

    if ghosts:
        board = board.trial()
        board.apply(ghosts)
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
