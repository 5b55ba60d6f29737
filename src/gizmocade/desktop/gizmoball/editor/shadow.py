"""A second copy of the board on a thread of its own, for work that must not hold up an edit."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.gizmoball.board import Board
from gizmocade.gizmoball.change import Change

Result = TypeVar("Result")

# The window waits this long each time Qt calls into Python while a job runs. Python's usual 5 ms
# would add up to several frames.
SWITCH_INTERVAL = 0.0002  # s


class Shadow:
    """Follows a document's steps, and runs jobs on what they lead to, one at a time."""

    def __init__(self, document: Document) -> None:
        self._board = document.board.copy()
        self._missed: list[Change] = []
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="shadow board")
        document.stepped.connect(self._note)
        sys.setswitchinterval(min(sys.getswitchinterval(), SWITCH_INTERVAL))

    def run(self, job: Callable[[Board], Result]) -> Future[Result]:
        """Queue a job, which must leave the board as it finds it."""
        missed, self._missed = self._missed, []

        def catch_up_and_work() -> Result:
            for change in missed:
                self._board.redo(change)
            return job(self._board)

        return self._thread.submit(catch_up_and_work)

    def close(self) -> None:
        """Finish the jobs that are queued."""
        self._thread.shutdown()

    def _note(self, change: Change) -> None:
        self._missed.append(change)
