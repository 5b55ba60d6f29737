"""What the gallery, run mode and build mode have in common."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from gizmocade.desktop.gizmoball.gallery import recovery
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window


class GizmoballScreen(Screen):
    """Opens a file that is dropped on it, and offers back what a crash left unsaved."""

    def __init__(self, arcade: Window, title: str) -> None:
        super().__init__(arcade, title)
        self.setAcceptDrops(True)

    def open(self, path: Path | None = None) -> None:
        """Open a board's file, which with no path is asked for."""
        raise NotImplementedError

    def shown(self) -> None:
        recovery.offer_drafts(self.arcade)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_file_in(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _file_in(event.mimeData()):
            event.accept()
            # Not yet: the program that it came from waits until this returns.
            QTimer.singleShot(0, self, partial(self.open, path))


def _file_in(dragged: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()), None)
