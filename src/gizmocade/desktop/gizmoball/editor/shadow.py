"""A second copy of the board on a thread of its own, for work that must not hold up an edit."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer

from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.gizmoball.board import Board
from gizmocade.gizmoball.change import Change

Result = TypeVar("Result")

SWITCH_INTERVAL = 0.0002  # s that the window waits for a job to let go of Python; 5 ms as a rule
SMALL_BOARD = 1000  # things; its jobs are over too soon to be in the way
STANDSTILL_MS = 12
LONGEST_STANDSTILL = 0.3  # s, for when the window is itself waiting for the job


class Shadow(QObject):
    """Follows a document's steps, and runs jobs on what they lead to, one at a time.

    Python runs one thread at a time, so a job would halve the window's speed. Instead it stands
    still during each edit, and until that has been painted.
    """

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._board = document.board.copy()
        self._missed: list[Change] = []
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="shadow board")
        self._may_work = threading.Event()
        self._may_work.set()
        self._timer = QTimer(self, singleShot=True, interval=STANDSTILL_MS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._may_work.set)
        document.stepped.connect(self._note)
        document.changing.connect(self.stand_still)
        sys.setswitchinterval(min(sys.getswitchinterval(), SWITCH_INTERVAL))

    def run(self, job: Callable[[Board], Result]) -> Future[Result]:
        """Queue a job, which must leave the board as it finds it."""
        missed, self._missed = self._missed, []

        def catch_up_and_work() -> Result:
            board = self._board
            if board.gizmo_count + board.ball_count > SMALL_BOARD:
                sys.setprofile(self._give_way)  # which this thread then calls at every call
            try:
                for change in missed:
                    board.redo(change)
                return job(board)
            finally:
                sys.setprofile(None)  # from Python 3.12 on, it slows the other threads too

        return self._thread.submit(catch_up_and_work)

    def stand_still(self) -> None:
        """The window has something to show."""
        if not self._timer.isActive():  # or a long drag would starve the job
            self._may_work.clear()
            self._timer.start()

    def close(self) -> None:
        """Finish the jobs that are queued."""
        self._may_work.set()
        self._thread.shutdown()

    def _note(self, change: Change) -> None:
        self._missed.append(change)

    def _give_way(self, *_: object) -> None:
        if not (self._may_work.is_set() or self._may_work.wait(LONGEST_STANDSTILL)):
            self._may_work.set()
