"""Keeping a draft of the board for as long as it has unsaved changes."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from gizmocade.core.storage import Store
from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.desktop.gizmoball.files import drafts
from gizmocade.gizmoball.fileformat.writer import board_lines

DELAY_MS = 300  # from an edit to its draft; the edits in between share one
LINES_AT_ONCE = 250  # about a millisecond of work for parts, and less for gizmos


class DraftWriter(QObject):
    """Stores a document's draft, with the text made between events and written on a thread.

    So neither a large board nor a slow disk holds up an edit.
    """

    troubled = Signal(str)

    def __init__(self, document: Document, folder: Path, claim: drafts.DraftClaim | None) -> None:
        super().__init__(document)
        self._document = document
        self._claim = claim or drafts.DraftClaim(folder)
        self._store = Store(folder)  # only ever used on the writer's thread
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._lines: Iterator[str] = iter(())
        self._pieces: list[str] = []
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._delay.timeout.connect(self._begin)
        self._idle = QTimer(self, interval=0)
        self._idle.timeout.connect(self._add_piece)
        document.stepped.connect(self._schedule)
        document.filed.connect(self._begin_afresh)

    def flush(self) -> None:
        """Write a draft that is due at once, and wait until it is on disk."""
        if self._delay.isActive() or self._idle.isActive():
            self._delay.stop()
            self._begin_afresh()
        while self._idle.isActive():
            self._add_piece()
        self._writer.submit(lambda: None).result()

    def close(self) -> None:
        """The work is saved or given up, and the draft goes."""
        self._delay.stop()
        self._idle.stop()
        self._writer.submit(self._keep, None)
        self._writer.submit(self._store.close)
        self._writer.shutdown()
        self._claim.release()

    def _schedule(self) -> None:
        if not self._delay.isActive():
            self._delay.start()

    def _begin_afresh(self) -> None:
        self._idle.stop()
        self._begin()

    def _begin(self) -> None:
        if self._idle.isActive():  # the last draft comes first, or steady work would get none
            self._delay.start()
        elif self._document.unsaved:
            self._lines, self._pieces = board_lines(self._document.as_kept()), []
            self._idle.start()
        else:
            self._writer.submit(self._keep, None)

    def _add_piece(self) -> None:
        if piece := "".join(islice(self._lines, LINES_AT_ONCE)):
            self._pieces.append(piece)
        else:
            self._idle.stop()
            draft = drafts.record("".join(self._pieces), self._document.source)
            self._writer.submit(self._keep, draft)

    def _keep(self, draft: dict[str, object] | None) -> None:
        if draft:
            self._store.save(self._claim.slot, draft)
        else:
            self._store.discard(self._claim.slot)
        for notice in self._store.take_notices():
            self.troubled.emit(notice)
