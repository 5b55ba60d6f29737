"""Opening a board in the window, for playing or for building."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import printable, sentence
from gizmocade.desktop.gizmoball import help_texts
from gizmocade.desktop.gizmoball.files import recent
from gizmocade.desktop.gizmoball.files.problems import ProblemsDialog
from gizmocade.desktop.shell.file_dialogs import ask_to_open
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import Suggested, ask
from gizmocade.gizmoball.boards import templates
from gizmocade.gizmoball.fileformat.problems import Reading
from gizmocade.gizmoball.fileformat.reader import read_board
from gizmocade.gizmoball.model.board import Board

_OURS, _OTHERS = "*.txt *.giz *.gizmo", "*.pb *.fb *.xml"
SAVED_TYPES = f"Boards ({_OURS});;All files (*)"
FILE_TYPES = f"Boards ({_OURS} {_OTHERS});;All files (*)"
PLAYABLE_TYPES = f"Boards and replays ({_OURS} {_OTHERS} *.json);;All files (*)"

Stamp = tuple[int, int]
"""A file's size and the time of its last change, which tell whether someone has written to it."""


class Opened(NamedTuple):
    """A board, and where it came from."""

    board: Board
    name: str
    path: Path | None = None
    """None for a new board and for a bundled one."""
    dropped: Sequence[str] = ()
    """What the file has, and would not have once the board is saved to it."""
    stamp: Stamp | None = None

    @classmethod
    def blank(cls) -> "Opened":
        return cls(Board(), "Untitled")

    @classmethod
    def read_from(cls, reading: Reading, path: Path) -> "Opened":
        return cls.in_file(reading.board, path)._replace(dropped=reading.dropped)

    @classmethod
    def in_file(cls, board: Board, path: Path) -> "Opened":
        return cls(board, printable(path.name), path.absolute(), stamp=stamp_of(path))


def new_board(arcade: Window) -> Opened | None:
    """Ask what to start from."""
    starts: dict[str, Callable[[], Board]] = {
        Suggested("Empty board"): Board,
        "Empty pinball table": templates.empty_table,
        "Starter table": templates.starter_table,
    }
    question = "What shall it start from?\n\nThe starter table is ready to play and to take apart."
    make = starts.get(ask(arcade, question, (*starts, "Cancel"), about=help_texts.NEW_BOARD))
    return Opened(make(), "Untitled") if make else None


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def open_file(arcade: Window, path: Path | None = None) -> Opened | None:
    """Read a board and show what is wrong with it. None if it cannot or should not be opened.

    With no path, ask for one.
    """
    if not (path := path or ask_to_open(arcade, "Open a board", _folder(arcade), FILE_TYPES)):
        return None
    try:
        reading = read_board(path)
    except GizmocadeError as error:
        ask(arcade, sentence(error))
        return None
    opened = Opened.read_from(reading, path)
    if reading.problems and not ProblemsDialog(arcade, opened.name, reading).agreed():
        return None
    recent.remember(arcade.store, path.absolute())
    return opened


def ask_for_file(arcade: Window) -> Path | None:
    return ask_to_open(arcade, "Open a board or a replay", _folder(arcade), PLAYABLE_TYPES)


def _folder(arcade: Window) -> Path:
    return recent.usual_folder(arcade.store)
