"""Keeping a draft of the board for as long as it has unsaved changes."""

from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.desktop.gizmoball.editor.shadow import Shadow
from gizmocade.desktop.gizmoball.files import drafts
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.gizmoball.board import Board
from gizmocade.storage import Store

DELAY_MS = 300  # from an edit to its draft; the edits in between share one write


class Autosave(QObject):
    """Writes on the shadow's thread, so that neither a large board nor a slow disk is felt."""

    troubled = Signal(str)

    def __init__(
        self, document: Document, shadow: Shadow, folder: Path, claim: drafts.Claim | None = None
    ) -> None:
        super().__init__()
        self._document, self._shadow = document, shadow
        self._claim = claim or drafts.Claim(folder)
        self._store = Store(folder)  # only ever used on the shadow's thread
        self._writing: Future[None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._write_when_free)
        document.stepped.connect(self._schedule)
        document.filed.connect(self.write)

    def write(self) -> Future[None]:
        """Bring the draft up to date now."""
        self._timer.stop()
        source = self._document.source if self._document.unsaved else None
        self._writing = self._shadow.run(lambda board: self._keep(board, source))
        return self._writing

    def close(self) -> None:
        """The work is saved or given up, and the draft goes."""
        self._timer.stop()
        self._shadow.run(lambda board: self._keep(board, None))
        self._shadow.run(lambda _: self._store.close()).result()
        self._claim.release()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _write_when_free(self) -> None:
        if self._writing and not self._writing.done():
            self._timer.start()
        else:
            self.write()

    def _keep(self, board: Board, source: Opened | None) -> None:
        if source:
            self._store.save(self._claim.slot, drafts.record(board, source))
        else:
            self._store.discard(self._claim.slot)
        for notice in self._store.take_notices():
            self.troubled.emit(notice)
