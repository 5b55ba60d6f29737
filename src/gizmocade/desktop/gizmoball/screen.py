"""What all of Gizmoball's screens have in common."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from gizmocade.desktop.gizmoball.files.opening import Opened, ask_for_file
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session.kept import Kept


class GizmoballScreen(Screen):
    """Opens a file that is dropped on it, and can make way for another screen."""

    def __init__(self, arcade: Window, title: str) -> None:
        super().__init__(arcade, title)
        self.dismissed = False
        self.setAcceptDrops(True)

    def open(self, path: Path | None = None) -> None:
        """Open a file, which with no path is asked for. By default the screen below does it."""
        if path := path or ask_for_file(self.arcade):
            self.dismiss()
            self.open_below(path)

    def play_on(self, opened: Opened, kept: Kept) -> None:
        """Continue a game. It is asked only of screens that lead to replays."""
        raise NotImplementedError

    def dismiss(self) -> None:
        """Close it, now that `may_close` has agreed."""
        self.dismissed = True
        self.arcade.back()

    def open_below(self, path: Path) -> None:
        """Once dismissed, leave a file to the screen that is now on top."""
        if isinstance(top := self.arcade.top, GizmoballScreen):
            top.open(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_file_in(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _file_in(event.mimeData()):
            event.accept()
            # Not yet: the program that it came from waits until this returns.
            QTimer.singleShot(0, self, partial(self.open, path))


class Editor(GizmoballScreen):
    """As much of build mode as run mode knows."""

    def take_game(self, paused: Board) -> None:
        """Make a paused game the design, as one step."""
        raise NotImplementedError


def _file_in(dragged: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()), None)
