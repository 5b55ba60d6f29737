"""Opening a board in the window, for playing or for building."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QFileDialog

from gizmocade.desktop.gizmoball.files import recent
from gizmocade.desktop.gizmoball.files.problems import ProblemsDialog
from gizmocade.desktop.gizmoball.wording import sentence
from gizmocade.desktop.widgets import ask
from gizmocade.errors import GizmocadeError
from gizmocade.gizmoball import bundled
from gizmocade.gizmoball.board import Board
from gizmocade.gizmoball.fileformat.problems import Reading
from gizmocade.text import printable

if TYPE_CHECKING:
    from gizmocade.desktop.window import Window

FILE_TYPES = "Boards (*.txt *.giz *.gizmo);;All files (*)"

Stamp = tuple[int, int]
"""A file's size and the time of its last change, which tell whether someone has written to it."""


class Opened(NamedTuple):
    """A board, and where it came from."""

    board: Board
    name: str
    path: Path | None = None
    """None for a new board and for a bundled one."""
    dropped: Sequence[str] = ()
    """What the file has and the board has not."""
    stamp: Stamp | None = None

    @classmethod
    def blank(cls) -> "Opened":
        return cls(Board(), "Untitled")

    @classmethod
    def of(cls, reading: Reading, file_or_name: str | os.PathLike[str]) -> "Opened":
        if not bundled.is_file(file_or_name):
            return cls(reading.board, os.fspath(file_or_name).lower())
        return cls.in_file(reading.board, Path(file_or_name))._replace(dropped=reading.dropped)

    @classmethod
    def in_file(cls, board: Board, path: Path) -> "Opened":
        return cls(board, printable(path.name), path.absolute(), stamp=stamp_of(path))


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def open_board(arcade: "Window", file_or_name: str | os.PathLike[str]) -> Opened | None:
    """Read a board and show what is wrong with it. None if it cannot or should not be opened."""
    try:
        reading = bundled.open_board(file_or_name)
    except GizmocadeError as error:
        ask(arcade, sentence(error))
        return None
    opened = Opened.of(reading, file_or_name)
    if reading.problems and not ProblemsDialog(arcade, opened.name, reading).agreed():
        return None
    if opened.path:
        recent.remember(arcade.store, opened.path)
    return opened


def choose_board(arcade: "Window") -> Opened | None:
    """Ask for a file, and open it."""
    folder = str(recent.usual_folder(arcade.store))
    chosen, _ = QFileDialog.getOpenFileName(arcade, "Open a board", folder, FILE_TYPES)
    return open_board(arcade, chosen) if chosen else None


def dropped_file(dragged: QMimeData) -> Path | None:
    """The file that is being dragged onto the window, if it is one."""
    return next((Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()), None)
